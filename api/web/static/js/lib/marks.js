/**
 * Cut a text at the edges of some spans, and wrap each piece that they cover: `wrap(piece, coveringSpans)`.
 * The API's offsets count code points, which differ from a string's indices after any emoji or rare ideograph.
 */
export function marked(text, spans, wrap) {
  const points = [...text];
  const inside = spans.filter(({ start, end }) => start !== null && end > 0 && start < points.length);
  const edges = inside.flatMap(({ start, end }) => [Math.max(start, 0), Math.min(end, points.length)]);
  const cuts = [...new Set([0, ...edges, points.length])].sort((a, b) => a - b);
  return cuts.slice(1).map((end, index) => {
    const start = cuts[index];
    // The readers leave an object replacement character where they dropped something that they could not render.
    const piece = points.slice(start, end).join("").replaceAll("\ufffc", "[…]");
    const covering = inside.filter((span) => span.start <= start && end <= span.end);
    return covering.length ? wrap(piece, covering) : piece;
  });
}

export const shifted = (spans, by) =>
  spans.filter(({ start }) => start !== null).map((span) => ({ ...span, start: span.start - by, end: span.end - by }));
