// A relation as a sentence, its status, and the buttons that decide it.
import { ask } from "../lib/api.js";
import { action } from "../lib/controls.js";
import { formDialog } from "../lib/dialog.js";
import { badge, meter } from "../lib/display.js";
import { fill, h } from "../lib/dom.js";
import { keepingFocus } from "../lib/focus.js";
import { curate } from "../lib/mutations.js";
import { viewer } from "../lib/viewer.js";
import { STATUSES, verb } from "../lib/wording.js";
import { CONCEPT, NAMED, conceptLink, conceptSummary } from "./concept.js";

export const CLAIM = `id type status confidence subject { ${NAMED} } object { ${NAMED} }`;
export const VERDICTS = { ACCEPTED: "Accept", REJECTED: "Reject" };
const TONES = { ACCEPTED: "good", REJECTED: "bad", CANDIDATE: "caution" };

export const claimText = ({ subject, type, object }) => `${subject.label} ${verb(type, object.label)} ${object.label}`;

export const claim = ({ subject, type, object }) =>
  h("span.claim", conceptLink(subject), ` ${verb(type, object.label)} `, conceptLink(object));

export const statusBadge = ({ status }) => badge(STATUSES[status], TONES[status]);

/** The concepts that this relation's new concepts may only be other names for. */
export const duplicatesOf = ({ subject, object }) =>
  [subject, object].filter((concept) => !concept.trusted && concept.nearDuplicates?.length);

async function clearOfDuplicates(relation) {
  const end = `label trusted nearDuplicates { ${CONCEPT} }`;
  const found = await ask(`query($id: ID!) { relation(id: $id) { subject { ${end} } object { ${end} } } }`, {
    id: relation.id,
  });
  const [doubtful] = found.relation ? duplicatesOf(found.relation) : [];
  if (!doubtful) return true;
  const list = h(
    "ul.list",
    doubtful.nearDuplicates.map((other) => h("li", conceptSummary(other, conceptLink(other)))),
  );
  return formDialog(
    `“${doubtful.label}” may be in the vocabulary already`,
    list,
    "Accept it as a new concept",
    () => true,
  );
}

function controlsOf(relation, changed) {
  if (relation.status !== "CANDIDATE") return statusBadge(relation);
  const button = (selector, verdict) => {
    const decide = async () => {
      if (verdict === "ACCEPTED" && !(await clearOfDuplicates(relation))) return;
      await curate("decide", { ids: [relation.id], verdict }, `${STATUSES[verdict]}: ${claimText(relation)}.`, changed);
    };
    return action(selector, VERDICTS[verdict], decide, {
      "aria-label": `${VERDICTS[verdict]}: ${claimText(relation)}`,
    });
  };
  const buttons = viewer.curates
    ? [button("button.small", "ACCEPTED"), button("button.small.danger", "REJECTED")]
    : statusBadge(relation);
  return [meter(relation.confidence), buttons];
}

async function redrawControls(id) {
  const { relation } = await ask(`query($id: ID!) { relation(id: $id) { ${CLAIM} } }`, { id });
  for (const area of document.querySelectorAll(`[data-verdict="${CSS.escape(id)}"]`)) {
    keepingFocus(area, () => fill(area, relation && controlsOf(relation, () => redrawControls(id))));
  }
}

/** Accept and Reject for a candidate, to a curator; otherwise its status. By default only they are redrawn. */
export const verdictControls = (relation, changed = () => redrawControls(relation.id)) =>
  h("span.row.small", { "data-verdict": relation.id }, controlsOf(relation, changed));
