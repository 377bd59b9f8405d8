// A whole text, with the claims that each paragraph makes in its margin.
import { h } from "../lib/dom.js";
import { marked, shifted } from "../lib/marks.js";
import { paged } from "../lib/paging.js";
import { claim } from "./claim.js";
import { argumentSpans, markArgument } from "./evidence.js";

const BLOCKS_AT_ONCE = 400;
const NOTES_SHOWN = 2;
// A blank line, or a line's end before or after a heading, before a list item, or after a whole sentence.
const BREAK = /(\n\s*\n|\n(?=## |- )|\n(?<=(?:^## .*|[.!?])\r?\n))/m;
const PREFIXES = { "## ": "h2", "- ": "p.item" };

/** Paragraphs, headings and list items, each with its place in code points. */
function blocksOf(text) {
  const blocks = [];
  let start = 0;
  for (const piece of text.split(BREAK)) {
    const end = start + [...piece].length;
    const prefix = Object.keys(PREFIXES).find((mark) => piece.startsWith(mark)) ?? "";
    if (piece.trim())
      blocks.push({
        selector: PREFIXES[prefix] ?? "p",
        text: piece.slice(prefix.length),
        start: start + prefix.length,
        end,
      });
    start = end;
  }
  return blocks;
}

/** What is still to decide comes first. A long list is folded, or it would tear the text apart. */
function margin(relations, note) {
  const sorted = relations.toSorted(
    (a, b) => (a.status === "KNOWN") - (b.status === "KNOWN") || b.confidence - a.confidence,
  );
  const folded = sorted.length > NOTES_SHOWN + 1 ? sorted.splice(NOTES_SHOWN) : [];
  return h(
    "ul.margin.small",
    sorted.map(note),
    folded.length > 0 && h("li", h("details", h("summary", `${folded.length} more`), h("ul", folded.map(note)))),
  );
}

function passage({ selector, text, start, end }, evidence, controls, sought) {
  const here = evidence.filter((found) => found.start < end && found.end > start);
  const spans = here.flatMap((found) => argumentSpans(found).map((span) => ({ ...span, relation: found.relation.id })));
  const marks = [];
  const wrap = (piece, covering) => {
    marks.push([markArgument(piece, covering), covering]);
    return marks.at(-1)[0];
  };
  const light = (id) => () => {
    for (const [mark, covering] of marks)
      mark.classList.toggle(
        "lit",
        covering.some(({ relation }) => relation === id),
      );
  };
  const note = (relation) => {
    const events = {
      onmouseenter: light(relation.id),
      onfocusin: light(relation.id),
      onmouseleave: light(null),
      onfocusout: light(null),
    };
    return h("li", events, h("p", claim(relation)), controls(relation));
  };
  const relations = [...new Map(here.map(({ relation }) => [relation.id, relation])).values()];
  return h(
    start <= sought && sought < end ? "div.passage.sought" : "div.passage",
    h(selector, { class: "serif" }, marked(text, shifted(spans, start), wrap)),
    relations.length > 0 && margin(relations, note),
  );
}

/** Each piece of `evidence` has its offsets and its `relation`. `sought` is an offset whose paragraph is to stand out. */
export function markedText(text, evidence, controls, sought = -1) {
  const blocks = blocksOf(text);
  const needed = blocks.findIndex(({ end }) => sought < end);
  const page = async (after) => {
    const endCursor = (after ?? Math.max(needed, 0)) + BLOCKS_AT_ONCE;
    const nodes = blocks.slice(after ?? 0, endCursor).map((block) => passage(block, evidence, controls, sought));
    return { nodes, pageInfo: { hasNextPage: endCursor < blocks.length, endCursor } };
  };
  return paged(page, (passages) => h("div.passages", passages), h("p.soft", "It has no text."));
}
