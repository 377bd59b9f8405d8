import { action, field } from "../lib/controls.js";
import { formDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { shortened } from "../lib/format.js";
import { FILTERS, PRESETS, filtersIn } from "./filters.js";

const HINTS = { "Missing links": "Relations between concepts that the vocabulary already has" };

export async function editFilters(filters, apply) {
  const editable = Object.entries(FILTERS).filter(([, { control }]) => control);
  const fields = editable.map(async ([name, { label, control, words }]) => {
    const value = filters[name];
    return field(label, await control(name, value, value && (await words(value))));
  });
  const values = await formDialog("Filters", h("div.pairs", await Promise.all(fields)), "Apply", (given) => given);
  if (values) apply(filtersIn({ ...filters, ...values }));
}

function activeChip(name, filters, apply) {
  const words = h("span", "…");
  Promise.resolve(FILTERS[name].words(filters[name])).then((text) => words.replaceChildren(shortened(text, 50)));
  const remove = () => apply(filtersIn({ ...filters, [name]: "" }));
  return h(
    "button.chip.small.on",
    { onclick: remove },
    h("span.unseen", "Remove the filter"),
    words,
    h("span", { "aria-hidden": true }, "✕"),
  );
}

/** The presets, a chip for each other filter in force, and the button that edits them. */
export function filterBar(filters, apply) {
  const holds = (preset) => Object.entries(preset).every(([name, value]) => filters[name] === value);
  const current = Object.values(PRESETS).findLast(holds);
  const others = Object.keys(filters).filter((name) => !(name in current));
  const presetChip = ([words, preset]) => {
    const pressed = preset === current && (preset !== PRESETS.All || !others.length);
    return h(
      "button.chip.small",
      { "aria-pressed": pressed, title: HINTS[words], onclick: () => apply(preset) },
      words,
    );
  };
  return h(
    "div.row",
    { role: "group", "aria-label": "Filters" },
    Object.entries(PRESETS).map(presetChip),
    others.map((name) => activeChip(name, filters, apply)),
    action("button.plain.small", ["More filters", h("kbd", { "aria-hidden": true }, "F")], () =>
      editFilters(filters, apply),
    ),
  );
}
