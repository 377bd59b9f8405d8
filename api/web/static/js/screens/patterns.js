import { askOne } from "../lib/api.js";
import { badge, heading, meter, table } from "../lib/display.js";
import { h } from "../lib/dom.js";
import { number } from "../lib/format.js";
import { listing } from "../lib/listing.js";
import { PAGE_INFO, paged } from "../lib/paging.js";
import { empty } from "../lib/states.js";
import { viewer } from "../lib/viewer.js";
import { COMMON_TYPES, storedType, typeChoices, verb } from "../lib/wording.js";
import { SPANS, excerpt } from "../parts/evidence.js";
import { PATTERN, patternLink, patternSwitch } from "../parts/pattern.js";

const PATTERNS = `query($type: String, $q: String, $enabled: Boolean, $order: PatternOrder!, $after: String) {
  patterns(type: $type, contains: $q, enabled: $enabled, order: $order, first: 50, after: $after) {
    nodes { ${PATTERN} kind examples(first: 1) { nodes { ${SPANS} sentence } } } ${PAGE_INFO}
  }
}`;

const KINDS = { dependency: "By grammar", surface: "Word for word" };

const described = (pattern) => [
  h("p.row", patternLink(pattern), KINDS[pattern.kind] && badge(KINDS[pattern.kind])),
  excerpt(pattern.examples),
];

export default function patterns() {
  const { results, search, menu } = listing(({ type, q, state, order }) => {
    const variables = {
      type,
      q,
      enabled: state ? state === "on" : null,
      order: order === "precision" ? "PRECISION" : "SUPPORT",
    };
    const columns = [
      { title: "Wording", cell: described },
      { title: "Finds", cell: (pattern) => h("span.unbroken", verb(storedType(pattern.type))) },
      { title: "Support", numeric: true, cell: ({ support }) => number(support) },
      { title: "Precision", numeric: true, cell: ({ precision }) => meter(precision) },
      {
        title: "In use",
        numeric: true,
        cell: (pattern) =>
          viewer.curates ? patternSwitch(pattern) : badge(pattern.enabled ? "On" : "Off", pattern.enabled && "good"),
      },
    ];
    return paged(
      (after) => askOne(PATTERNS, { ...variables, after }),
      (found) => table(columns, found),
      empty("No pattern matches", "Try other words, or another relation."),
    );
  });
  return [
    heading(
      "Patterns",
      "The wordings by which relations are found. Support is how many known relations a wording was learned from; precision is how often it is estimated to be right.",
    ),
    h(
      "div.row.fields",
      search("Search the patterns"),
      menu("Finds", "type", { "": "Any", ...typeChoices([...COMMON_TYPES, "other_name"]) }),
      menu("In use", "state", { "": "Any", on: "On", off: "Off" }),
      menu("Order", "order", { "": "Support", precision: "Precision" }),
    ),
    h("div.panel", results),
  ];
}
