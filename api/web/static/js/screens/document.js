import { changes } from "../documents/changes.js";
import { editText, remove } from "../documents/editing.js";
import { askOne, missing } from "../lib/api.js";
import { action, segments } from "../lib/controls.js";
import { heading } from "../lib/display.js";
import { h, joined } from "../lib/dom.js";
import { count, moment } from "../lib/format.js";
import { PAGE_INFO, everything } from "../lib/paging.js";
import { loaded } from "../lib/states.js";
import { address, parameters, setParameters } from "../lib/url.js";
import { viewer } from "../lib/viewer.js";
import { DOCUMENT_KINDS } from "../lib/wording.js";
import { CLAIM, verdictControls } from "../parts/claim.js";
import { NAMED, conceptLink } from "../parts/concept.js";
import { SPANS, documentName } from "../parts/evidence.js";
import { markedText } from "../parts/marked-text.js";

const DOCUMENT = `query($id: ID!) { document(id: $id) {
  id title kind source updated text concept { ${NAMED} } relations { totalCount }
  versions(first: 100) { nodes { version added } }
} }`;
const EVIDENCE = `query($id: ID!, $after: String) { document(id: $id) {
  evidence(first: 1000, after: $after) { nodes { ${SPANS} relation { ${CLAIM} } } ${PAGE_INFO} }
} }`;

export default async function documentScreen(refresh) {
  const { id = "", at, view = "" } = parameters();
  const found = await askOne(DOCUMENT, { id });
  if (!found) throw missing("document");

  const body = loaded(async () => {
    if (parameters().view === "changes") return changes(id, found.versions.nodes);
    const evidence = await everything(async (after) => (await askOne(EVIDENCE, { id, after })).evidence);
    const text = await markedText(found.text, evidence, verdictControls, Number(at ?? -1));
    setTimeout(() => text.querySelector(".sought")?.scrollIntoView({ block: "center" }));
    return text;
  });

  async function edit() {
    if (!(await editText(found))) return;
    setParameters({ id, view: "changes" });
    refresh();
  }

  const { kind, concept, source, updated, relations } = found;
  const about = [
    h("span", DOCUMENT_KINDS[kind], concept && [" about ", conceptLink(concept)]),
    source,
    moment(updated),
    count(relations.totalCount, "relation"),
  ];
  const actions = [
    relations.totalCount > 0 && h("a.button", { href: address("", { document: id }) }, "Review its claims"),
    viewer.curates && kind !== "REDIRECT" && action("button", "Edit", edit),
    viewer.curates &&
      action("button.danger", "Remove", async () => (await remove(found)) && location.assign("./documents")),
  ];
  const views = segments(
    "View",
    { "": "Text", changes: "Changes" },
    view,
    (chosen) => (setParameters({ id, view: chosen }), body.reload()),
  );
  return [heading(documentName(found), joined(about, " · "), actions), h("div", views), h("div.panel", body)];
}
