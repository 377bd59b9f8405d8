// Entries of the decision log.
import { askOne } from "../lib/api.js";
import { action } from "../lib/controls.js";
import { formDialog } from "../lib/dialog.js";
import { badge } from "../lib/display.js";
import { h } from "../lib/dom.js";
import { count, moment } from "../lib/format.js";
import { undo } from "../lib/mutations.js";
import { PAGE_INFO, everything } from "../lib/paging.js";
import { viewer } from "../lib/viewer.js";
import { CLAIM, claim } from "./claim.js";
import { NAMED, conceptLink } from "./concept.js";
import { patternLink } from "./pattern.js";

export const DECISION = `number batch action target author at note undoneBy effects { slot key }
  relation { ${CLAIM} } concept { ${NAMED} } pattern { id text type }`;

export const ACTIONS = {
  accept: "Accepted",
  reject: "Rejected",
  correct: "Corrected",
  undo: "Undid a decision on",
  add_relation: "Added by hand",
  suppress: "Hid",
  add_concept: "Created",
  add_lemma: "Added a name to",
  remove_lemma: "Removed a name from",
  define: "Edited the definition of",
  describe: "Changed instance or class of",
  choose_sense: "Linked an entry to",
  merge: "Merged a concept into",
  split: "Split",
  restrict: "Changed the verb slots of",
  disable_pattern: "Switched off",
  enable_pattern: "Switched on",
  follow_vocabulary: "Moved decisions to a new vocabulary",
};

function target({ action: act, relation, concept, pattern, effects }) {
  if (relation) return claim(relation);
  if (pattern) return patternLink(pattern);
  if (!concept) return act !== "follow_vocabulary" && h("span.soft", "something that is no longer in the project");
  const lemma = act.endsWith("_lemma") && effects.find(({ slot }) => slot === "lemma")?.key.replace(/^.*?\|/, "");
  return h("span.claim", conceptLink(concept), lemma && `: “${lemma}”`);
}

async function undoBatch(batch, changed) {
  const query = `query($batch: Int, $after: String) {
    decisions(batch: $batch, first: 1000, after: $after) { nodes { number undoneBy } ${PAGE_INFO} }
  }`;
  const all = await everything((after) => askOne(query, { batch, after }));
  const numbers = all.filter(({ undoneBy }) => !undoneBy).map(({ number }) => number);
  const words = `Undo ${count(numbers.length, "decision")}`;
  await formDialog(`${words}?`, h("p", "They were made together, in one step."), words, () => undo(numbers, changed));
}

function entry(decision, leadsBatch, changed) {
  const { number, action: act, author, at, note, undoneBy } = decision;
  const undoable = viewer.curates && act !== "follow_vocabulary";
  const button =
    undoable &&
    action("button.small", "Undo", () => undo([number], changed), { "aria-label": `Undo decision ${number}` });
  return h(
    "li.row.apart",
    h(
      "div.grow",
      h("p", h("span.soft", `${ACTIONS[act] ?? act} `), target(decision)),
      note && h("p.small", `“${note}”`),
      h("p.soft.small", `${author} · ${moment(at)}`),
    ),
    undoneBy
      ? badge("Undone")
      : h(
          "div.row",
          undoable &&
            leadsBatch &&
            action("button.small", "Undo its whole group…", () => undoBatch(decision.batch, changed)),
          button,
        ),
  );
}

export function decisionList(decisions, changed) {
  const leaders = new Map(
    decisions
      .filter(({ undoneBy }) => !undoneBy)
      .toReversed()
      .map((one) => [one.batch, one]),
  );
  const leads = (decision) => decision.number > decision.batch && leaders.get(decision.batch) === decision;
  return h(
    "ul.list",
    decisions.map((decision) => entry(decision, leads(decision), changed)),
  );
}
