import { h } from "./dom.js";
import { number, percent } from "./format.js";

export function heading(title, about, actions) {
  document.title = `${title} · Wordgraft`;
  return h(
    "header.row.apart",
    h("div.grow", h("h1", title), about && h("p.soft", about)),
    actions && h("div.row", actions),
  );
}

export const panel = (title, content, actions) =>
  h("section.panel.stack", h("div.row.apart", h("h2", title), actions && h("div.row", actions)), content);

export const badge = (words, tone) => h(tone ? `span.badge.${tone}` : "span.badge", words);

export const portion = (share, selector = "span") => h(selector, { style: { width: `${share * 100}%` } });

export const meter = (share) =>
  share === null ? h("span.soft", "–") : h("span.meter", h("span.bar", portion(share)), h("span", percent(share)));

/** `values` maps names to numbers or elements. */
export const figures = (values) =>
  h(
    "dl.figures",
    Object.entries(values).map(([name, value]) =>
      h("div", h("dt", name), h("dd", typeof value === "number" ? number(value) : value)),
    ),
  );

/** A column is { title, cell(item), numeric, quiet }; a quiet one has a title only for screen readers. */
export function table(columns, items) {
  const shown = columns.filter(Boolean);
  const kind = (column) => ({ class: column.numeric || column.quiet ? "numeric" : null });
  const titles = shown.map((column) =>
    h("th", { scope: "col", ...kind(column) }, h(column.quiet ? "span.unseen" : "span", column.title)),
  );
  const rows = items.map((item) =>
    h(
      "tr",
      shown.map((column) => h("td", kind(column), column.cell(item))),
    ),
  );
  return h("div.scrolls", h("table", h("thead", h("tr", titles)), h("tbody", rows)));
}
