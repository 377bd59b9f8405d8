import { form } from "./controls.js";
import { fill, h, newId } from "./dom.js";

/** A modal dialog. `content` gets the function that closes it; the promise gives what that was called with. */
export function dialog(title, content) {
  return new Promise((resolve) => {
    const id = newId();
    const element = h("dialog", { "aria-labelledby": id });
    const close = (result) => {
      element.close();
      element.remove();
      resolve(result);
    };
    element.addEventListener("close", () => close());
    fill(element, h("div.stack", h("h2", { id }, title), content(close)));
    document.body.append(element);
    element.showModal();
  });
}

export const cancelButton = (close, words = "Cancel") => h("button", { type: "button", onclick: () => close() }, words);

/** Stays open until `submit` succeeds. Gives its result, or undefined if it was cancelled. */
export const formDialog = (title, fields, words, submit, { danger = false } = {}) =>
  dialog(title, (close) => {
    const buttons = [cancelButton(close), h(danger ? "button.danger" : "button.primary", words)];
    return form(fields, buttons, async (values) => close((await submit(values)) ?? true));
  });
