// Choosing one thing from a list that follows what is typed.
import { searchBox } from "../lib/controls.js";
import { cancelButton, dialog } from "../lib/dialog.js";
import { fill, h, newId } from "../lib/dom.js";

/** `find(text)` gives the items, `show(item)` draws one, `nothing(text)` says that there are none. */
export function picker({ label, find, show, choose, nothing, text = "", large = false }) {
  const list = h(large ? "ul.options.tall" : "ul.options", {
    id: newId(),
    role: "listbox",
    "aria-label": label,
    tabindex: -1,
  });
  const note = h("div.soft", { role: "status" });
  let [items, at, asked, pending] = [[], 0, null, null];

  function highlight(index) {
    at = (index + items.length) % items.length;
    for (const [place, option] of [...list.children].entries()) option.ariaSelected = place === at;
    input.setAttribute("aria-activedescendant", list.children[at]?.id ?? "");
  }

  async function answer(wanted) {
    let [found, problem] = [[], null];
    area.ariaBusy = "true";
    try {
      found = await find(wanted);
    } catch (error) {
      problem = h("p.notice.bad", error.message);
    }
    if (asked !== wanted) return;
    area.ariaBusy = null;
    items = found;
    fill(
      list,
      items.map((item) => h("li", { id: newId(), role: "option", onclick: () => choose(item) }, show(item))),
    );
    list.hidden = !items.length;
    input.ariaExpanded = items.length > 0;
    fill(note, problem ?? (!items.length && nothing(wanted)));
    highlight(0);
  }

  function search(wanted) {
    if (wanted !== asked) pending = answer((asked = wanted));
    return pending;
  }

  async function onkeydown(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step && event.key !== "Enter") return;
    event.preventDefault();
    await search(input.value.trim()); // A quick typist's Enter is meant for what was typed, not for the list before it.
    if (!items.length) return;
    if (!step) return choose(items[at]);
    highlight(at + step);
    list.children[at].scrollIntoView({ block: "nearest" });
  }

  const roles = { role: "combobox", "aria-controls": list.id, "aria-expanded": false, "aria-autocomplete": "list" };
  const input = searchBox(label, text, search, {
    ...roles,
    type: "text",
    class: large ? "large" : null,
    autofocus: true,
    onkeydown,
  });
  const area = h("div.stack.tight", input, list, note);
  search(text);
  return area;
}

export const pickDialog = (title, options) =>
  dialog(title, (close) => [picker({ ...options, choose: close }), h("div.row.end", cancelButton(close))]);

/** A form control whose value is the id of what `pick()` gives. */
export function pickerField(name, pick, describe, chosen, blank = "Any") {
  const input = h("input", { type: "hidden", name, value: chosen?.id ?? "" });
  const onclick = async () => {
    const item = await pick();
    if (!item) return;
    input.value = item.id;
    fill(words, describe(item));
  };
  const words = h("span", chosen?.words ?? blank);
  return [h("button.picks", { type: "button", onclick }, words), input];
}
