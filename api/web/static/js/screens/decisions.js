import { askOne } from "../lib/api.js";
import { heading } from "../lib/display.js";
import { h } from "../lib/dom.js";
import { listing } from "../lib/listing.js";
import { PAGE_INFO, paged } from "../lib/paging.js";
import { empty } from "../lib/states.js";
import { ACTIONS, DECISION, decisionList } from "../parts/decisions.js";

const DECISIONS = `query($author: String, $action: String, $after: String) {
  decisions(author: $author, action: $action, first: 50, after: $after) { nodes { ${DECISION} } ${PAGE_INFO} }
}`;

export default function decisions() {
  const { results, search, menu } = listing(({ author, action }) => {
    const nothing =
      author || action
        ? empty("No decision matches", "A curator’s name must be given in full.")
        : empty("No decisions yet", "Everything that curators do is recorded here.");
    return paged(
      (after) => askOne(DECISIONS, { author, action, after }),
      (found) => decisionList(found, results.reload),
      nothing,
    );
  });
  const kinds = Object.fromEntries(
    Object.entries(ACTIONS).map(([name, words]) => [name, words.replace(/ (on|to|from|of|into)$(?<!Switched on)/, "")]),
  );
  return [
    heading("Decisions", "Who decided what, newest first. Nothing here is ever erased: an undo is one more decision."),
    h("div.row.fields", search("Curator’s name", "author"), menu("Kind", "action", { "": "Any", ...kinds })),
    h("div.panel", results),
  ];
}
