// A concept, wherever one is named.
import { badge } from "../lib/display.js";
import { h } from "../lib/dom.js";
import { shortened } from "../lib/format.js";
import { address } from "../lib/url.js";
import { PARTS_OF_SPEECH } from "../lib/wording.js";

export const NAMED = "id label origin";
export const CONCEPT = `${NAMED} lemmas pos definition instance trusted`;

export const conceptAddress = ({ id }) => address("concept", { id });

/** A proposed other name is not yet a concept, and has no page. */
export const conceptLink = (concept, words = concept.label) =>
  concept.origin === "NAME" ? h("strong", `“${words}”`) : h("a.quiet", { href: conceptAddress(concept) }, words);

export function conceptBadges({ origin, trusted, instance, pos }) {
  return [
    origin !== "BASE" && (trusted ? badge("Added", "good") : badge("New", "caution")),
    instance && badge("Instance"),
    pos !== "n" && badge(PARTS_OF_SPEECH[pos] ?? PARTS_OF_SPEECH.a),
  ];
}

export const definitionOf = ({ definition }, length) =>
  definition ? shortened(definition.replaceAll("\ufffc", "[…]"), length) : "No definition";

export function conceptSummary(concept, name = h("strong", concept.label)) {
  const others = concept.lemmas.filter((lemma) => lemma !== name.textContent);
  return h(
    "div.grow",
    h(
      "p.row.names",
      name,
      others.length > 0 && h("span.soft.small", shortened(others.join(", "), 70)),
      conceptBadges(concept),
    ),
    h("p.soft.small.excerpt", definitionOf(concept, 400)),
  );
}

/** From the root down. `ancestors` come nearest first; `last` is what stands below them. */
export const trail = (ancestors, last) =>
  h(
    "ol.trail.small",
    ancestors.toReversed().map((concept) => h("li.soft", conceptLink(concept))),
    last.map((item) => h("li", item)),
  );
