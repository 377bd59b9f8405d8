import { ask, askOne, missing } from "../lib/api.js";
import { figures, heading, panel } from "../lib/display.js";
import { h } from "../lib/dom.js";
import { percent } from "../lib/format.js";
import { PAGE_INFO, paged } from "../lib/paging.js";
import { loaded } from "../lib/states.js";
import { address, parameters } from "../lib/url.js";
import { viewer } from "../lib/viewer.js";
import { storedType, verb } from "../lib/wording.js";
import { CLAIM, claim, verdictControls } from "../parts/claim.js";
import { SPANS, documentLink, markedSentence } from "../parts/evidence.js";
import { PATTERN, patternSwitch, wording, wordingText } from "../parts/pattern.js";

const decided = (status) =>
  `${status.toLowerCase()}: candidates(filter: { pattern: $id, status: ${status} }) { totalCount }`;
const DETAILS = `query($id: ID!) {
  pattern(id: $id) { ${PATTERN} mergedFrom examples { totalCount } } ${["CANDIDATE", "ACCEPTED", "REJECTED"].map(decided).join(" ")}
}`;
const EXAMPLES = `query($id: ID!, $after: String) { pattern(id: $id) {
  examples(first: 15, after: $after) { nodes { ${SPANS} sentence document { id title } relation { ${CLAIM} } } ${PAGE_INFO} }
} }`;

const example = (found) =>
  h(
    "li.stack.tight",
    h("p.serif", markedSentence(found)),
    h(
      "div.row.apart.small",
      h(
        "p.grow",
        found.relation && [claim(found.relation), " · "],
        h("span.soft", documentLink(found.document, found.start)),
      ),
      found.relation && verdictControls(found.relation),
    ),
  );

export default async function patternScreen(refresh) {
  const { id = "" } = parameters();
  const { pattern, candidate, accepted, rejected } = await ask(DETAILS, { id });
  if (!pattern) throw missing("pattern in the model that is in use");
  const page = async (after) => (await askOne(EXAMPLES, { id, after })).examples;
  const examples = loaded(() =>
    paged(
      page,
      (found) => h("ul.list", found.map(example)),
      h("p.soft", "It matches no sentence of the present documents."),
    ),
  );
  const actions = [
    h("span", pattern.enabled ? "In use" : "Switched off"),
    viewer.curates && patternSwitch(pattern, refresh),
    candidate.totalCount > 0 && h("a.button", { href: address("", { pattern: id }) }, "Review its claims"),
  ];
  const merged = pattern.mergedFrom.length
    ? h(
        "ul.row.wordings",
        pattern.mergedFrom.map((text) => h("li", wording({ ...pattern, text }))),
      )
    : h("p.soft", "It was not merged from other wordings.");
  return [
    heading(wordingText(pattern.text), `A pattern that finds “${verb(storedType(pattern.type))}”.`, actions),
    h(
      "div.panel",
      figures({
        Support: pattern.support,
        Precision: pattern.precision === null ? "–" : percent(pattern.precision),
        Matches: pattern.examples.totalCount,
        "To review": candidate.totalCount,
        Accepted: accepted.totalCount,
        Rejected: rejected.totalCount,
      }),
    ),
    panel("Merged from", [
      merged,
      h("details.small", h("summary", "With its grammatical tags"), h("code", pattern.text)),
    ]),
    panel("Examples", examples),
  ];
}
