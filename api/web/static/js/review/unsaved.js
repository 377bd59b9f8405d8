// The decisions that the server did not take, each with the reason and the ways forward.
import { fill, h } from "../lib/dom.js";
import { capitalised, count } from "../lib/format.js";
import { changes, discard, send, unsaved } from "./outbox.js";

const SEND_AGAIN = "Send again";

function remedy({ name, given, code, message }) {
  if (code === "CONFLICT" && name !== "undo") return ["Overrule", { reverse: true }];
  if (code === "UNSOUND") return message.includes("redundant") && ["Accept anyway", { allowRedundant: true }];
  return given && !["CONFLICT", "NOT_FOUND", "BAD_INPUT"].includes(code) && [SEND_AGAIN, {}];
}

function resend({ key, words, name, given }, extra) {
  send(words, name, { ...given, ...extra });
  discard(key);
}

function entry(refused) {
  const { key, words, message } = refused;
  const [label, extra] = remedy(refused) || [];
  return h(
    "li.row",
    h(
      "div.grow",
      h("p", h("strong", words)),
      h("p.small", capitalised(message.replace(/^Cannot accept .*?[”"]: /, ""))),
    ),
    label && h("button.small", { onclick: () => resend(refused, extra) }, label),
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
    const lost = entries.filter((one) => remedy(one)?.[0] === SEND_AGAIN);
    const all =
      lost.length > 1 && h("button.small", { onclick: () => lost.forEach((one) => resend(one)) }, "Send them again");
    fill(
      area,
      h("section.notice.bad", h("div.row.apart", h("h2", title), all), h("ul.list.unsaved", entries.map(entry))),
    );
  };
  changes.addEventListener("change", draw);
  addEventListener("storage", ({ newValue }) => newValue === null && !area.hidden && draw()); // Dealt with in another tab.
  draw();
}
