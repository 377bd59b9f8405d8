// How often curators agreed, at each level of confidence.
import { panel, portion, table } from "../lib/display.js";
import { h } from "../lib/dom.js";
import { number, percent } from "../lib/format.js";
import { empty } from "../lib/states.js";

export const BANDS = "minConfidence maxConfidence accepted rejected precision";
const FEW = 10;

const bar = ({ precision, minConfidence, maxConfidence }) =>
  h(
    "span.gauge",
    h("span.bar.wide", portion(precision)),
    h("span.promised", { style: { left: percent((minConfidence + maxConfidence) / 2) } }),
  );

const COLUMNS = [
  {
    title: "Confidence",
    cell: (band) => h("span.unbroken", `${Math.round(band.minConfidence * 100)}–${percent(band.maxConfidence)}`),
  },
  { title: "Share accepted", cell: bar },
  {
    title: "Precision",
    numeric: true,
    cell: ({ precision, accepted, rejected }) =>
      h(accepted + rejected < FEW ? "span.soft" : "strong", percent(precision)),
  },
  { title: "Decided", numeric: true, cell: ({ accepted, rejected }) => number(accepted + rejected) },
];

export function precisionPanel(bands) {
  const decided = bands.filter(({ precision }) => precision !== null).toReversed();
  const explanation = `Measured from curators’ own decisions. The tick marks what the model promised. A figure in grey rests on fewer than ${FEW}.`;
  const nothing = empty(
    "Nothing is measured yet",
    "Decide some claims, and this will show how far the confidence can be trusted.",
    { level: "h3" },
  );
  return panel(
    "Precision by confidence",
    decided.length ? [table(COLUMNS, decided), h("p.soft.small", explanation)] : nothing,
  );
}
