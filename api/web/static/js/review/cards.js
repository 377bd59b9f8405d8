// The queue, one card at a time.
import { meter } from "../lib/display.js";
import { fill, h } from "../lib/dom.js";
import { count } from "../lib/format.js";
import { onKeys } from "../lib/keys.js";
import { empty, failed } from "../lib/states.js";
import { viewer } from "../lib/viewer.js";
import { claimText } from "../parts/claim.js";
import { asWorded, cardView, objection } from "./card.js";
import { Desk } from "./desk.js";

const UP_NEXT = 8;

/** By key: [selector, words, act, whether it can be done now]. The buttons stay in place from card to card. */
function commandsOf(desk) {
  const open = () => desk.card && desk.card.status !== "KNOWN";
  const skip = (words) => ["button", words, () => desk.skip(), () => desk.card];
  const undo = (words) => ["button", words, () => desk.undo(), () => desk.steps.length];
  const { status } = desk.queue.filter;
  if (!viewer.curates || status === "KNOWN") return { s: skip("Next"), u: undo("Back") };
  const accept = () => (desk.card && objection(desk.card, "REDUNDANT") ? "Accept anyway" : "Accept");
  const takeBack = { b: ["button", "Take back", () => desk.reopen(), () => desk.card?.history.nodes.length] };
  const verdict = (key, selector, words, wanted) =>
    status === wanted ? takeBack : { [key]: [selector, words, () => desk.decide(wanted), () => desk.allows(wanted)] };
  return {
    ...verdict("a", "button.primary", accept, "ACCEPTED"),
    ...verdict("r", "button.danger", "Reject", "REJECTED"),
    s: skip("Skip"),
    u: undo("Undo"),
    o: ["button.plain", "Other sense", desk.otherSense, open],
    t: ["button.plain", "Other relation", desk.otherType, () => open() && desk.card.object.origin !== "NAME"],
    n: ["button.plain", () => (desk.note ? "Note ✓" : "Note"), () => desk.addNote(), open],
  };
}

function commandButton(key, [selector, words, act, possible]) {
  const label = h("span");
  const run = () => possible() && act();
  const button = h(
    selector,
    { "aria-keyshortcuts": key, onclick: run },
    label,
    h("kbd", { "aria-hidden": true }, key.toUpperCase()),
  );
  const update = () => {
    label.textContent = typeof words === "function" ? words() : words;
    button.ariaDisabled = !possible();
  };
  return { key, button, run, update };
}

function ending(desk, nothing, again) {
  const { queue, steps, skipped } = desk;
  if (queue.error) return failed(queue.error, () => queue.fill());
  if (queue.more) return h("p.loading", "Loading…");
  if (!steps.length) return nothing();
  if (!skipped) return empty("All done", "You have been through everything here.");
  return empty("That was the last one", `You passed over ${count(skipped, "claim")}.`, {
    actions: h("button", { onclick: again }, "Go through them again"),
  });
}

export function cardsView({ filter, order, counted, nothing, again }) {
  const top = h("div.top");
  const upNext = h("ol.list.small");
  const aside = h("aside.up-next", { "aria-label": "Up next" }, h("h2", "Up next"), upNext);
  const message = h("p.soft.small.message", { role: "status" });
  const desk = new Desk(filter, order, draw, counted);
  const commands = Object.entries(commandsOf(desk)).map(([key, command]) => commandButton(key, command));
  const bar = h(
    "footer.commands",
    h(
      "div.row",
      commands.map(({ button }) => button),
    ),
    message,
  );
  let drawn;

  function draw() {
    const [first, ...rest] = desk.queue.cards;
    if (!first || first !== drawn) {
      if (first?.id !== drawn?.id) scrollTo(0, 0);
      fill(top, first ? cardView(desk.card, viewer.curates && desk.merge.bind(desk)) : ending(desk, nothing, again));
    }
    drawn = first;
    fill(
      upNext,
      rest.slice(0, UP_NEXT).map((card) => h("li", h("span", claimText(asWorded(card))), meter(card.confidence))),
    );
    aside.hidden = !rest.length;
    bar.hidden = !first && !desk.steps.length;
    // Someone who cannot see the screen also hears what has come up.
    const told = [desk.message, first && h("span.unseen", `. Now: ${claimText(desk.card)}`)];
    if (message.textContent !== h("p", told).textContent) fill(message, told);
    for (const { update } of commands) update();
  }

  const leave = onKeys({
    ...Object.fromEntries(commands.map(({ key, run }) => [key, run])),
    m: () => top.querySelector(".merge")?.focus(),
  });
  draw();
  desk.queue.fill();
  return { element: h("div.desk", h("div.panel.card", top, bar), aside), leave };
}
