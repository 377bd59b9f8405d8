// The decisions that the server did not take, each with the reason and the ways forward.
import { fill, h } from "../lib/dom.js";
import { capitalised, count } from "../lib/format.js";
import { changes, discard, send, unsaved } from "./outbox.js";

function remedy({ name, code, message }) {
  if (code === "CONFLICT" && name !== "undo") return ["Overrule", { reverse: true }];
  if (code === "UNSOUND") return message.includes("redundant") && ["Accept anyway", { allowRedundant: true }];
  return !["CONFLICT", "NOT_FOUND", "BAD_INPUT"].includes(code) && ["Send again", {}];
}

function entry(refused, saved) {
  const { key, words, name, given, message } = refused;
  const [label, extra] = remedy(refused) || [];
  const again = async () => {
    const { outcome } = send(words, name, { ...given, ...extra });
    discard(key);
    if (await outcome) saved();
  };
  return h(
    "li.row",
    h("div.grow", h("p", h("strong", words)), h("p.small", capitalised(message.replace(/^Cannot accept .*?[”"]: /, "")))),
    label && h("button.small", { onclick: again }, label),
    h("button.small", { onclick: () => discard(key) }, "Let it go"),
  );
}

export function unsavedNotice(saved) {
  const area = h("div", { role: "alert" });
  let shown;
  const draw = () => {
    const entries = unsaved();
    if (shown === (shown = JSON.stringify(entries))) return;
    const title = `${count(entries.length, "decision was", "decisions were")} not saved`;
    area.hidden = !entries.length;
    fill(area, h("section.notice.bad", h("h2", title), h("ul.list.unsaved", entries.map((one) => entry(one, saved)))));
  };
  changes.addEventListener("change", draw);
  draw();
  return area;
}
