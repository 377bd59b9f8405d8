// A sentence, with the two ends of its claim marked.
import { h, joined } from "../lib/dom.js";
import { percent } from "../lib/format.js";
import { marked, shifted } from "../lib/marks.js";
import { address } from "../lib/url.js";
import { NAMED, conceptLink } from "./concept.js";
import { patternLink } from "./pattern.js";

const LEAD_LENGTH = 70;

export const SPANS = "start end method subjectSpan { text start end } objectSpan { text start end }";
export const EVIDENCE = `${SPANS} sentence page past document { id title } pattern { id text type precision } siblings { ${NAMED} }`;

export const documentName = ({ id, title }) => title ?? id.split(/[\\/]/).pop();
export const documentLink = (found, at) =>
  h("a.quiet", { href: address("document", { id: found.id, at }) }, documentName(found));

export const argumentSpans = ({ subjectSpan, objectSpan }) =>
  [subjectSpan && { ...subjectSpan, role: "subject" }, objectSpan && { ...objectSpan, role: "object" }].filter(Boolean);

export const markArgument = (piece, covering) => h(`mark.${covering[0].role}`, piece);

export const markedSentence = (evidence) =>
  marked(evidence.sentence, shifted(argumentSpans(evidence), evidence.start), markArgument);

export const FIRST_SENTENCE = `evidence(first: 1) { nodes { ${SPANS} sentence } }`;

/** Only a few lines of it are shown, so a long run-up to the first mark is cut. */
export function excerpt({ nodes: [first] }) {
  if (!first) return null;
  const [lead, ...rest] = markedSentence(first);
  const long = rest.length > 0 && lead.length > LEAD_LENGTH;
  return h(
    "p.soft.small.excerpt",
    long
      ? lead
          .slice(-LEAD_LENGTH)
          .replace(/^\S*\s/, "… ")
          .toWellFormed()
      : lead,
    rest,
  );
}

function reason({ method, pattern, siblings }) {
  if (method === "placement") {
    const like = joined(
      siblings.map((concept) => conceptLink(concept)),
      ", ",
    );
    return h("span", "Not stated outright: inferred", like.length > 0 && [" from its likeness to ", like]);
  }
  return (
    pattern &&
    h(
      "span",
      "Pattern ",
      patternLink(pattern),
      pattern.precision !== null && `, right ${percent(pattern.precision)} of the time`,
    )
  );
}

export function evidenceQuote(evidence) {
  const { start, page, past, document: found } = evidence;
  const source = h("span", documentLink(found, start), page && `, page ${page}`);
  return h(
    "figure.evidence",
    h("blockquote.serif", markedSentence(evidence)),
    h("figcaption.soft.small", joined([source, reason(evidence), past && "Tells of the past"], " · ")),
  );
}
