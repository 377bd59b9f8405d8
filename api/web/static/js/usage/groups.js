// The cards and the controls that the screens of term clusters and of verb frames share.
import { askOne } from "../lib/api.js";
import { action, field, select } from "../lib/controls.js";
import { formDialog } from "../lib/dialog.js";
import { badge, meter } from "../lib/display.js";
import { fill, h, joined } from "../lib/dom.js";
import { count } from "../lib/format.js";
import { PAGE_INFO, everything, paged } from "../lib/paging.js";
import { loaded } from "../lib/states.js";
import { viewer } from "../lib/viewer.js";
import { NAMED, conceptLink } from "../parts/concept.js";
import { SPANS, documentLink, markedSentence } from "../parts/evidence.js";
import { groupButtons } from "./acts.js";

const MEMBER = "term isClass status";
export const GROUP = `id name status confidence hypernym { ${NAMED} } members(first: 40) { totalCount nodes { ${MEMBER} } }`;
export const STATUSES = { "": "To review", ACCEPTED: "Accepted", REJECTED: "Rejected", ANY: "Any" };
export const wantedStatus = (chosen) => (chosen === "ANY" ? null : chosen || "CANDIDATE");

const BADGES = { ACCEPTED: ["Accepted", "good"], REJECTED: ["Rejected", "bad"] };
const EXAMPLES = `evidence(first: 2) { nodes { ${SPANS} sentence document { id title } } }`;

/** `root` is the query's field for one group of this kind. */
const memberPage = (root, id, fields, first) => async (after) => {
  const query = `query($id: ID!, $after: String) { ${root}(id: $id) {
    members(first: ${first}, after: $after) { nodes { ${MEMBER} relation { subject { ${NAMED} definition } ${fields} } } ${PAGE_INFO} }
  } }`;
  return (await askOne(query, { id, after })).members;
};

function chip({ term, isClass, status }, group) {
  const words = isClass ? `class: ${term}` : term;
  if (status === "REJECTED") return h("li.badge", h("s", words), h("span.unseen", " (rejected)"));
  return status === "CANDIDATE" && group.status === "ACCEPTED"
    ? h("li.badge.caution", `${words} (new)`)
    : h("li.badge", words);
}

function example({ term, relation: { subject, evidence } }) {
  const quote = (found) =>
    h("p.small", markedSentence(found), " ", h("span.soft", documentLink(found.document, found.start)));
  return h(
    "li.stack.tight",
    h(
      "p",
      h("strong", conceptLink(subject, term)),
      subject.definition && h("span.soft.small", ` ${subject.definition}`),
    ),
    evidence.nodes.map(quote),
  );
}

function examples(root, id) {
  const area = h("div");
  const show = () => paged(memberPage(root, id, EXAMPLES, 20), (members) => h("ul.list", members.map(example)));
  return h(
    "details",
    { ontoggle: () => area.firstChild || fill(area, loaded(show)) },
    h("summary.small", "Senses and example sentences"),
    area,
  );
}

export function groupCard(root, group, details, changed) {
  const { id, name, status, confidence, hypernym, members } = group;
  const unshown = members.totalCount - members.nodes.length;
  const notes = [group.level && `Level ${group.level}`, hypernym && ["Common hypernym: ", conceptLink(hypernym)]];
  const allMembers = () => everything(memberPage(root, id, "", 500));
  return h(
    "article.panel.stack.tight",
    h(
      "div.row.apart",
      h(
        "div.row.grow",
        h("h2", status === "ACCEPTED" ? conceptLink({ id }, name) : name),
        BADGES[status] && badge(...BADGES[status]),
        meter(confidence),
        h("span.soft.small", joined(notes, " · ")),
      ),
      viewer.curates && h("div.row", groupButtons(group, allMembers, changed)),
    ),
    h(
      "ul.row",
      { "aria-label": "Members" },
      members.nodes.map((member) => chip(member, group)),
      unshown > 0 && h("li.soft.small", `and ${count(unshown, "other")}`),
    ),
    details,
    examples(root, id),
  );
}

/** `start` gets the form's values, and queues the job. */
export function learnButton(words, about, paper, extra, start) {
  const fields = () => [
    h("p", about),
    field("Method", select({ default: "Standard", paper }, "default", { name: "method" })),
    extra(),
  ];
  return viewer.curates && action("button.primary", words, () => formDialog(words, fields(), "Start", start));
}
