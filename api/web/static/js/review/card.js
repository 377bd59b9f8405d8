// All that a curator needs to judge one claim.
import { askOne } from "../lib/api.js";
import { action } from "../lib/controls.js";
import { badge, meter } from "../lib/display.js";
import { h, joined } from "../lib/dom.js";
import { count, moment } from "../lib/format.js";
import { PAGE_INFO, paged } from "../lib/paging.js";
import { isA, plainly, verb } from "../lib/wording.js";
import { duplicatesOf, statusBadge } from "../parts/claim.js";
import { conceptLink, conceptSummary, trail } from "../parts/concept.js";
import { ACTIONS } from "../parts/decisions.js";
import { EVIDENCE, evidenceQuote } from "../parts/evidence.js";

const SENTENCES = `query($id: ID!, $after: String) { relation(id: $id) { evidence(first: 20, after: $after) { nodes { ${EVIDENCE} } ${PAGE_INFO} } } }`;
const DUPLICATES_SHOWN = 3;

export const objection = ({ objections }, kind) => objections.find((found) => found.kind === kind);

/** The card with each concept called what its sentences call it: "a village", though "small town" is listed first. */
export function asWorded(card) {
  const named = (role) => {
    const said = card.evidence.nodes.map((found) => found[`${role}Span`]?.text.toLowerCase() ?? "");
    const used = card[role].lemmas.filter((lemma) => said.some((words) => words.includes(lemma.toLowerCase())));
    return { ...card[role], label: used.toSorted((a, b) => b.length - a.length)[0] ?? card[role].label };
  };
  return { ...card, subject: named("subject"), object: named("object") };
}

function facts(card) {
  const [last] = card.status === "CANDIDATE" ? [] : card.history.nodes;
  const told = [
    card.confidence !== null && h("span", meter(card.confidence), " likely"),
    card.supported && count(card.support, "sentence"),
    last && `${ACTIONS[last.action]} by ${last.author}, ${moment(last.at)}${last.note ? `: “${last.note}”` : ""}`,
  ];
  const unsupported = !card.supported && badge("No sentence supports it", "caution");
  return h(
    "div.row.small.soft",
    card.status !== "CANDIDATE" && statusBadge(card),
    unsupported,
    h("span", joined(told, " · ")),
  );
}

function duplicates(concept, merge) {
  const button = (other) =>
    action("button.small.merge", "Same thing: merge", () => merge(concept, other), {
      "aria-label": `Same thing: merge into ${other.label}`,
    });
  const entry = (other) => h("li.row", conceptSummary(other, conceptLink(other)), merge && button(other));
  const entries = concept.nearDuplicates.slice(0, DUPLICATES_SHOWN).map(entry);
  return h(
    "section.notice.caution",
    h("h3", `“${concept.label}” would be new. Is it one of these? `, merge && h("kbd", { "aria-hidden": true }, "M")),
    h("ul.list", entries),
  );
}

function sentences({ id, evidence: { nodes, totalCount } }) {
  const showAll = async () => {
    const fetchPage = async (after) => (await askOne(SENTENCES, { id, after })).evidence;
    const all = await paged(fetchPage, (found) => h("div.stack", found.map(evidenceQuote)));
    area.replaceWith(all);
    all.focus({ preventScroll: true });
  };
  const more =
    totalCount > nodes.length && h("div.row", action("button.small", `Show all ${totalCount} mentions`, showAll));
  const area = h("div.stack", nodes.map(evidenceQuote), more);
  return area;
}

function presentPlace({ parents }) {
  const links = joined(
    parents.map((parent) => conceptLink(parent)),
    ", ",
  );
  return links.length > 0 && h("div.place", h("h3", "Now under"), h("p.small", links));
}

function proposedPlace({ subject, type, object, status }) {
  const last = [h("strong", object.label), ...(isA(type) ? [h("mark.subject", subject.label)] : [])];
  return h(
    "div.place",
    h("h3", isA(type) && ["CANDIDATE", "REJECTED"].includes(status) ? "Where it would sit" : "In the taxonomy"),
    trail(object.pathToRoot, last),
  );
}

function meaning(card, role) {
  const concept = card[role];
  if (concept.origin === "NAME") return null;
  return h(
    `div.meaning.${role}`,
    conceptSummary(concept, conceptLink(concept)),
    role === "subject" ? presentPlace(concept) : proposedPlace(card),
  );
}

/** `merge(concept, into)` is absent for someone who may not. */
export function cardView(card, merge) {
  const { subject, type, object } = card;
  return h(
    "article.stack",
    { "data-relation": card.id },
    h(
      "div.stack.tight",
      facts(card),
      h(
        "h2.headline",
        h("mark.subject", subject.label),
        ` ${verb(type, object.label)} `,
        h("mark.object", object.label),
      ),
    ),
    h("div.meanings", meaning(card, "subject"), meaning(card, "object")),
    card.status !== "ACCEPTED" &&
      card.objections.map(({ kind, message }) =>
        h(kind === "UNSOUND" ? "p.notice.bad" : "p.notice.caution", `${plainly(message)}.`),
      ),
    duplicatesOf(card).map((concept) => duplicates(concept, merge)),
    sentences(card),
  );
}
