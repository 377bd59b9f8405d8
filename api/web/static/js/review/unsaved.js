// The decisions that the server did not take, each with the reason and the ways forward.
import { fill, h } from "../lib/dom.js";
import { capitalised, count } from "../lib/format.js";
import { changes, discard, send, unsaved } from "./outbox.js";

function remedy({ name, given, code, message }) {
  if (code === "CONFLICT" && name !== "undo") return ["Overrule", { reverse: true }];
  if (code === "UNSOUND") return message.includes("redundant") && ["Accept anyway", { allowRedundant: true }];
  return given && !["CONFLICT", "NOT_FOUND", "BAD_INPUT"].includes(code) && ["Send again", {}];
}

function entry(refused) {
  const { key, words, name, given, message } = refused;
  const [label, extra] = remedy(refused) || [];
  const again = () => {
    send(words, name, { ...given, ...extra });
    discard(key);
  };
  return h(
    "li.row",
    h(
      "div.grow",
      h("p", h("strong", words)),
      h("p.small", capitalised(message.replace(/^Cannot accept .*?[”"]: /, ""))),
    ),
    label && h("button.small", { onclick: again }, label),
    h("button.small", { onclick: () => discard(key) }, "Let it go"),
  );
}

/** On every screen, so that leaving the queue does not hide them. */
export function showUnsaved(area) {
  let shown;
  const draw = () => {
    const entries = unsaved();
    if (shown === (shown = JSON.stringify(entries))) return;
    const title = `${count(entries.length, "decision was", "decisions were")} not saved`;
    area.hidden = !entries.length;
    fill(area, h("section.notice.bad", h("h2", title), h("ul.list.unsaved", entries.map(entry))));
  };
  changes.addEventListener("change", draw);
  addEventListener("storage", ({ newValue }) => newValue === null && draw()); // Dealt with in another tab.
  draw();
}
