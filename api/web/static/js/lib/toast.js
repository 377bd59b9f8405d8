import { h } from "./dom.js";

const SECONDS_SHOWN = 8;

function show(selector, message, extra) {
  const dismiss = h("button.plain.small", { "aria-label": "Dismiss", onclick: () => element.remove() }, "✕");
  const element = h(selector, h("span.grow", message), extra, dismiss);
  document.querySelector(".toasts").append(element);
  return element;
}

export function toast(message, extra) {
  document.querySelector(".toasts > :not(.bad)")?.remove();
  const element = show("div.panel.row", message, extra);
  setTimeout(() => element.matches(":hover, :focus-within") || element.remove(), SECONDS_SHOWN * 1000);
}

/** A failure stays until it is dismissed. */
export const toastFailure = (error) => show("div.panel.row.bad", error.message);
