import { dropZone } from "../documents/upload.js";
import { askOne } from "../lib/api.js";
import { heading, table } from "../lib/display.js";
import { fill, h } from "../lib/dom.js";
import { count, moment, number, shortened } from "../lib/format.js";
import { listing } from "../lib/listing.js";
import { PAGE_INFO, paged } from "../lib/paging.js";
import { empty } from "../lib/states.js";
import { viewer } from "../lib/viewer.js";
import { DOCUMENT_KINDS } from "../lib/wording.js";
import { documentLink } from "../parts/evidence.js";
import { jobPanel } from "../parts/jobs.js";

const DOCUMENTS = `query($source: String, $q: String, $after: String) {
  documents(source: $source, contains: $q, first: 50, after: $after) {
    nodes { id title kind source updated relations { totalCount } } ${PAGE_INFO}
  }
}`;

// A source is often a long path, of which the end says most.
const sourceName = (source) => shortened(source.split(/[\\/]/).findLast(Boolean) ?? source, 40);

const COLUMNS = [
  { title: "Title", cell: (found) => documentLink(found) },
  { title: "Kind", cell: ({ kind }) => h("span.soft", DOCUMENT_KINDS[kind]) },
  { title: "Source", cell: ({ source }) => h("span.soft.unbroken", { title: source }, sourceName(source)) },
  { title: "Relations", numeric: true, cell: ({ relations }) => number(relations.totalCount) },
  { title: "Updated", numeric: true, cell: ({ updated }) => h("span.soft", moment(updated)) },
];

export default async function documents() {
  const { results, search, menu } = listing(({ source, q }) => {
    const advice = viewer.curates
      ? "Drop a file above, and its relations will be in the queue in a moment."
      : "A curator can add some.";
    const nothing =
      source || q
        ? empty("No document matches", "Titles and file names are searched, not the text.")
        : empty("No documents yet", advice);
    return paged(
      (after) => askOne(DOCUMENTS, { source, q, after }),
      (found) => table(COLUMNS, found),
      nothing,
    );
  });
  const [total, sourceMenu] = [h("span"), h("div")];

  async function tally() {
    const sources = await askOne("{ sources { name documents } }");
    const options = Object.fromEntries(
      sources.map(({ name, documents: size }) => [name, `${sourceName(name)} (${number(size)})`]),
    );
    fill(
      total,
      `${count(
        sources.reduce((sum, source) => sum + source.documents, 0),
        "document",
      )} from ${count(sources.length, "source")}`,
    );
    fill(sourceMenu, menu("From", "source", { "": "Any source", ...options }));
  }

  const [jobs] = await Promise.all([jobPanel("Latest additions", ["ADD"], () => (results.reload(), tally())), tally()]);
  return [
    heading("Documents", total),
    viewer.curates && dropZone(jobs.look),
    jobs,
    h("div.row.fields", search("Search the titles"), sourceMenu),
    h("div.panel", results),
  ];
}
