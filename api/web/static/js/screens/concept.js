import { editing } from "../concept/editing.js";
import { neighbourhood } from "../concept/neighbourhood.js";
import { relationGroups, tag } from "../concept/relations.js";
import { ask, askOne, missing } from "../lib/api.js";
import { action } from "../lib/controls.js";
import { heading, panel } from "../lib/display.js";
import { h } from "../lib/dom.js";
import { number } from "../lib/format.js";
import { PAGE_INFO, paged } from "../lib/paging.js";
import { loaded } from "../lib/states.js";
import { address, parameters } from "../lib/url.js";
import { viewer } from "../lib/viewer.js";
import { CLAIM, claim, verdictControls } from "../parts/claim.js";
import { CONCEPT, NAMED, conceptBadges, conceptLink, conceptSummary, definitionOf, trail } from "../parts/concept.js";
import { DECISION, decisionList } from "../parts/decisions.js";
import { FIRST_SENTENCE, documentLink, excerpt } from "../parts/evidence.js";

const RELATIONS = `relations(first: 1000, after: $after) { nodes { id type status object { ${NAMED} } } totalCount ${PAGE_INFO} }`;
const FROM_DOCUMENTS = `nearDuplicates { ${CONCEPT} } entries(first: 20) { nodes { id title } }`;
const CANDIDATES = `query($id: ID!) {
  outward: candidates(filter: { subject: $id }, first: 6) { totalCount nodes { ${CLAIM} ${FIRST_SENTENCE} } }
  inward: candidates(filter: { object: $id }, first: 6) { totalCount nodes { ${CLAIM} ${FIRST_SENTENCE} } }
}`;
const NONE = { totalCount: 0, nodes: [] };

const about = (id, fields, after) =>
  askOne(`query($id: ID!, $after: String) { concept(id: $id) { ${fields} } }`, { id, after });

function names(concept, edit) {
  const removable = edit && concept.lemmas.length > 1;
  const entry = (found) =>
    h(
      "li.row",
      documentLink(found),
      edit && action("button.plain.small", "About something else?", () => edit.chooseSense(found)),
    );
  const entries = concept.entries?.nodes ?? [];
  const lemmas = concept.lemmas.map((lemma) =>
    tag(lemma, `Remove the name ${lemma}`, removable && (() => edit.removeName(lemma))),
  );
  return h(
    "dl.facts",
    h("dt.soft.small", "Names"),
    h("dd", h("ul.tags", lemmas, edit && h("li", action("button.plain.small", "Add a name", edit.addName)))),
    concept.pathToRoot.length > 0 && [h("dt.soft.small", "Sits under"), h("dd", trail(concept.pathToRoot, []))],
    entries.length > 0 && [h("dt.soft.small", "Entry"), h("dd", h("ul", entries.map(entry)))],
  );
}

function toReview(id, { outward, inward }, changed) {
  const row = (relation) =>
    h(
      "li.entry",
      h("div.grow", h("p", claim(relation)), excerpt(relation.evidence)),
      verdictControls(relation, changed),
    );
  const link = (total, filter, words) =>
    total > 0 && h("a.button.small", { href: address("", filter) }, `Review ${number(total)} ${words}`);
  const links = [
    link(outward.totalCount, { about: id }, "about it"),
    link(inward.totalCount, { parent: id }, "under it"),
  ];
  const all = [...outward.nodes, ...inward.nodes];
  return all.length > 0 && panel("To review", h("ul.list", all.map(row)), links);
}

function history(id, changed) {
  const page = async (after) =>
    (await about(id, `history(first: 10, after: $after) { nodes { ${DECISION} } ${PAGE_INFO} }`, after)).history;
  return panel(
    "History",
    loaded(() =>
      paged(page, (found) => decisionList(found, changed), h("p.soft", "Nobody has decided anything about it yet.")),
    ),
  );
}

export default async function conceptScreen(refresh) {
  const fields = `${CONCEPT} examples pathToRoot { ${NAMED} } otherSenses { ${CONCEPT} } ${RELATIONS} ${viewer.reads ? FROM_DOCUMENTS : ""}`;
  const { id: asked = "" } = parameters();
  const candidates = viewer.reads ? ask(CANDIDATES, { id: asked }) : { outward: NONE, inward: NONE };
  const [concept, { outward, inward }] = await Promise.all([about(asked, fields), candidates]);
  if (!concept) throw missing("concept");
  const { id, relations, otherSenses } = concept;
  const edit = viewer.curates && editing(concept, refresh);

  const links = [
    ...relations.nodes,
    ...outward.nodes,
    ...inward.nodes.map((found) => ({ ...found, type: `inverse_${found.type}`, object: found.subject })),
  ];
  const unlisted = ({ totalCount, nodes }) => totalCount - nodes.length;
  const page = async (after) => (after ? (await about(id, RELATIONS, after)).relations : relations);
  const trusted = await paged(
    page,
    (found) => relationGroups(found, edit && edit.removeRelation),
    h("p.soft", "It has no accepted relation yet."),
  );
  const actions = edit && [
    action("button", "Edit definition", edit.define),
    concept.origin !== "BASE" &&
      action("button", concept.instance ? "Make it a class" : "Make it an instance", edit.flipInstance),
    action("button", "Merge", edit.merge),
    action("button", "Split", () => edit.split([...relations.nodes, ...outward.nodes])),
  ];
  const badges = conceptBadges(concept).filter(Boolean);
  const senses = h(
    "ul.list",
    otherSenses.map((other) => h("li", conceptSummary(other, conceptLink(other)))),
  );
  return [
    heading(concept.label, badges.length > 0 && h("span.row", badges), actions),
    h(
      "div.panel.stack",
      h(
        "div",
        h("p.serif", definitionOf(concept, Infinity)),
        concept.examples.slice(0, 2).map((example) => h("p.soft", `“${example}”`)),
      ),
      names(concept, edit),
    ),
    links.length > 0 &&
      panel(
        "Neighbourhood",
        neighbourhood(concept, links, [unlisted(outward), unlisted(inward) + unlisted(relations)]),
      ),
    toReview(id, { outward, inward }, refresh),
    panel("Relations", trusted, edit && action("button.small", "Add a relation", edit.addRelation)),
    h(
      "div.columns",
      viewer.reads && history(id, refresh),
      otherSenses.length > 0 && panel("Other senses of its names", senses),
    ),
  ];
}
