// Waiting, having nothing to show, and having failed.
import { fill, h } from "./dom.js";
import { keepingFocus } from "./focus.js";

export const empty = (title, advice, { actions, level = "h2" } = {}) =>
  h("div.empty", h(level, title), advice && h("p.soft", advice), actions && h("div.row", actions));

export function failed(error, retry, level) {
  const signedOut = error.code === "UNAUTHENTICATED";
  const missing = error.code === "NOT_FOUND";
  const again = h(
    "button",
    { onclick: signedOut ? () => location.reload() : retry },
    signedOut ? "Sign in" : "Try again",
  );
  const title = missing ? "Not found" : "This could not be loaded";
  return h("div.panel", { role: "alert" }, empty(title, error.message, { actions: !missing && again, level }));
}

const latest = new WeakMap();

/** Fill `area` with what `produce` makes. What it holds stays until then; an answer that comes late is dropped. */
export async function load(area, produce, { level } = {}) {
  const turn = {};
  latest.set(area, turn);
  area.setAttribute("aria-busy", "true");
  if (!area.querySelector(":scope > :not(noscript)")) fill(area, h("p.loading", "Loading…"));
  let content;
  try {
    content = await produce();
  } catch (error) {
    content = failed(error, () => load(area, produce, { level }), level);
    if (!error.code) console.error(error);
  }
  if (latest.get(area) !== turn) return;
  keepingFocus(area, () => fill(area, content));
  area.removeAttribute("aria-busy");
  area.querySelector("[autofocus]")?.focus({ preventScroll: true });
}

export function loaded(produce) {
  const area = h("div.stack", { tabindex: -1 });
  area.reload = () => load(area, produce);
  area.reload();
  return area;
}
