// The claims of one group.
import { badge, meter } from "../lib/display.js";
import { h } from "../lib/dom.js";
import { paged } from "../lib/paging.js";
import { viewer } from "../lib/viewer.js";
import { plainly } from "../lib/wording.js";
import { VERDICTS, claim, claimText, duplicatesOf } from "../parts/claim.js";
import { NAMED, definitionOf } from "../parts/concept.js";
import { FIRST_SENTENCE, excerpt } from "../parts/evidence.js";
import { DOUBTS, bulkBar } from "./bulk.js";
import { queuePage, queueSize } from "./queue.js";

const MEMBER = `id type confidence objections { message } subject { ${NAMED} ${DOUBTS} } object { ${NAMED} ${DOUBTS} }
  ${FIRST_SENTENCE}`;

function doubt(relation) {
  const [other] = duplicatesOf(relation)[0]?.nearDuplicates ?? [];
  if (other) return `May be the same as “${other.label}”: ${definitionOf(other, 110)}`;
  return relation.objections.length > 0 && plainly(relation.objections[0].message);
}

function memberRow(relation, tickable) {
  const warning = doubt(relation);
  return h(
    "li.entry",
    tickable &&
      h("input", { type: "checkbox", value: relation.id, checked: !warning, "aria-label": claimText(relation) }),
    h(
      "div.grow",
      h("p", claim(relation)),
      excerpt(relation.evidence),
      warning && h("p.small", badge("Check", "caution"), ` ${warning}`),
    ),
    meter(relation.confidence),
  );
}

export async function members({ filter, parent, sized, changed }) {
  const verdicts =
    viewer.curates && filter.status !== "KNOWN"
      ? Object.keys(VERDICTS).filter((verdict) => verdict !== filter.status)
      : [];
  const fetchPage = async (after) => {
    const page = await queuePage(MEMBER, { filter, first: 25, after });
    return { ...page, nodes: page.nodes.map((relation) => memberRow(relation, verdicts.length > 0)) };
  };
  const nothing = h("p.soft", "Nothing is left in this group.");
  const [list, total] = await Promise.all([paged(fetchPage, (rows) => h("ul.list", rows), nothing), queueSize(filter)]);
  sized(total);
  if (!verdicts.length || !total) return list;
  return h("div", bulkBar(list, verdicts, { filter, total, parent, changed }), list);
}
