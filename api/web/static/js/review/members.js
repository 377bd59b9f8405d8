// The claims of one group, and deciding many of them at once.
import { askOne } from "../lib/api.js";
import { action, checkbox } from "../lib/controls.js";
import { dialog, cancelButton, formDialog } from "../lib/dialog.js";
import { badge, meter } from "../lib/display.js";
import { h } from "../lib/dom.js";
import { count, number, shortened } from "../lib/format.js";
import { curate } from "../lib/mutations.js";
import { PAGE_INFO, everything, paged } from "../lib/paging.js";
import { viewer } from "../lib/viewer.js";
import { STATUSES, plainly } from "../lib/wording.js";
import { VERDICTS, claim, claimText, duplicatesOf } from "../parts/claim.js";
import { NAMED, definitionOf } from "../parts/concept.js";
import { SPANS, markedSentence } from "../parts/evidence.js";

const MOST_AT_ONCE = 10_000;
const DOUBTS = "trusted nearDuplicates { label definition }";
const MEMBER = `id type confidence objections { message } subject { ${NAMED} ${DOUBTS} } object { ${NAMED} ${DOUBTS} }
  evidence(first: 1) { nodes { ${SPANS} sentence } }`;

const pageOf = (filter, first, fields) => (after) =>
  askOne(
    `query($filter: CandidateFilter, $after: String) { candidates(filter: $filter, first: ${first}, after: $after) { nodes { ${fields} } ${PAGE_INFO} } }`,
    { filter, after },
  );

function doubt(relation) {
  const [other] = duplicatesOf(relation)[0]?.nearDuplicates ?? [];
  if (other) return `May be the same as “${other.label}”: ${definitionOf(other, 110)}`;
  return relation.objections.length > 0 && plainly(relation.objections[0].message);
}

function memberRow(relation, tickable) {
  const warning = doubt(relation);
  const [evidence] = relation.evidence.nodes;
  return h(
    "li.member",
    tickable && h("input", { type: "checkbox", value: relation.id, checked: !warning, "aria-label": claimText(relation) }),
    h("div.grow", h("p", claim(relation)), evidence && h("p.soft.small.excerpt", markedSentence(evidence)), warning && h("p.small", badge("Check", "caution"), ` ${warning}`)),
    meter(relation.confidence),
  );
}

async function decideAll(ids, verdict, filter, changed) {
  const given = { ids, verdict, skipProblems: true, reverse: Boolean(filter.status) && filter.status !== "CANDIDATE" };
  const { skipped } = await curate("decide", given, ({ decisions }) => `${STATUSES[verdict]} ${count(decisions.length, "claim")}.`, changed);
  if (!skipped.length) return;
  const reasons = h("ul.list.options.small", { tabindex: 0 }, skipped.slice(0, 200).map(({ reason }) => h("li", shortened(plainly(reason), 400))));
  dialog(`${count(skipped.length, "claim was", "claims were")} left undecided`, (close) => [reasons, h("div.row.end", cancelButton(close, "Close"))]);
}

/** The ids are fixed before the question is asked, so nothing that arrives later is decided unseen. */
async function decideGroup(verdict, total, filter, changed) {
  const fields = verdict === "ACCEPTED" ? `id subject { ${DOUBTS} } object { ${DOUBTS} }` : "id";
  const all = await everything(pageOf(filter, 500, fields), MOST_AT_ONCE);
  const ids = all.filter((relation) => !relation.subject || !duplicatesOf(relation).length).map(({ id }) => id);
  const notes = [
    h("p", "This includes claims that you have not seen. It can be undone."),
    total > MOST_AT_ONCE && h("p", `These are the ${number(MOST_AT_ONCE)} most likely of ${number(total)}.`),
    ids.length < all.length && h("p.notice.caution", `${number(all.length - ids.length)} more would add a concept that looks like an existing one. They stay in the queue.`),
  ];
  const words = `${VERDICTS[verdict]} ${count(ids.length, "claim")}`;
  await formDialog(`${words}?`, notes, words, () => decideAll(ids, verdict, filter, changed), { danger: verdict === "REJECTED" });
}

export async function members(filter, sized, changed) {
  const verdicts = viewer.curates && filter.status !== "KNOWN" ? Object.keys(VERDICTS).filter((verdict) => verdict !== filter.status) : [];
  const fetchPage = async (after) => {
    const page = await pageOf(filter, 25, MEMBER)(after);
    return { ...page, nodes: page.nodes.map((relation) => memberRow(relation, verdicts.length > 0)) };
  };
  const show = (rows) => (queueMicrotask(() => recount()), h("ul.list", rows));
  const ticked = () => [...list.querySelectorAll("input:checked")].map(({ value }) => value);
  let recount = () => {};
  const [list, { totalCount }] = await Promise.all([
    paged(fetchPage, show, h("p.soft", "Nothing is left in this group.")),
    askOne("query($filter: CandidateFilter) { candidates(filter: $filter) { totalCount } }", { filter }),
  ]);
  sized(totalCount);
  if (!verdicts.length || !totalCount) return list;

  const some = verdicts.map((verdict) => action(verdict === "ACCEPTED" ? "button.primary" : "button.danger", "", () => decideAll(ticked(), verdict, filter, changed)));
  const whole = verdicts.map((verdict) => action("button.plain", `${VERDICTS[verdict]} the whole group…`, () => decideGroup(verdict, totalCount, filter, changed)));
  recount = () => {
    for (const [place, button] of some.entries()) {
      button.textContent = `${VERDICTS[verdicts[place]]} ${number(ticked().length)} ticked`;
      button.disabled = !ticked().length;
    }
  };
  recount();
  const tickAll = checkbox("Tick all", { onchange: ({ target }) => list.querySelectorAll("input").forEach((box) => (box.checked = target.checked)) });
  return h("div.members", { onchange: recount }, h("div.row.bulk", tickAll, some, h("span.grow"), whole), list);
}
