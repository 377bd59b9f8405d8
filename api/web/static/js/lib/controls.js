import { h } from "./dom.js";

const TYPING_PAUSE_MS = 120;

export const field = (label, control, hint) =>
  h("label.field", h("span", label), control, hint && h("span.soft.small", hint));
export const inlineField = (label, control) => h("label.field.inline", h("span", label), control);
export const checkbox = (label, attributes) =>
  h("label.check", h("input", { type: "checkbox", ...attributes }), h("span", label));

/** `options` maps values to words. */
export const select = (options, chosen, attributes = {}) =>
  h(
    "select",
    attributes,
    Object.entries(options).map(([value, words]) => h("option", { value, selected: value === chosen }, words)),
  );

/** A button for work that takes a moment, and that a second click must not start again. */
export function action(selector, words, work, attributes = {}) {
  const onclick = async () => {
    if (button.ariaDisabled) return;
    button.ariaDisabled = "true";
    try {
      await work();
    } finally {
      button.ariaDisabled = null;
    }
  };
  const button = h(selector, { type: "button", ...attributes, onclick }, words);
  return button;
}

export function segments(label, options, chosen, choose) {
  const buttons = Object.entries(options).map(([value, words]) => {
    const onclick = ({ target }) => {
      for (const button of buttons) button.ariaPressed = button === target;
      choose(value);
    };
    return h("button", { type: "button", "aria-pressed": value === chosen, onclick }, words);
  });
  return h("div.segments", { role: "group", "aria-label": label }, buttons);
}

export function searchBox(label, value, search, attributes = {}) {
  let timer;
  const oninput = ({ target }) => {
    clearTimeout(timer);
    timer = setTimeout(() => search(target.value.trim()), TYPING_PAUSE_MS);
  };
  return h("input", {
    type: "search",
    "aria-label": label,
    placeholder: label,
    autocomplete: "off",
    value,
    oninput,
    ...attributes,
  });
}

/** A form that shows its own failure, and keeps what was typed. `submit` gets the values by name. */
export function form(fields, buttons, submit) {
  const problem = h("p.notice.bad", { role: "alert", hidden: true });
  const onsubmit = async (event) => {
    event.preventDefault();
    if (element.ariaBusy) return;
    element.ariaBusy = "true";
    try {
      await submit(Object.fromEntries(new FormData(element)));
      problem.hidden = true;
    } catch (error) {
      problem.textContent = error.message;
      problem.hidden = false;
    }
    element.ariaBusy = null;
  };
  const element = h("form.stack", { onsubmit }, fields, problem, h("div.row.end", buttons));
  return element;
}
