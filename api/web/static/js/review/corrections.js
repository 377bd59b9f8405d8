// The dialogs that a card's keys open. Each gives its answer, or undefined if it was cancelled.
import { field, segments } from "../lib/controls.js";
import { cancelButton, dialog, formDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { COMMON_TYPES } from "../lib/wording.js";
import { claimText } from "../parts/claim.js";
import { conceptChoice } from "../parts/concept-picker.js";
import { pickDialog, picker } from "../parts/picker.js";

/** Gives { subject } or { object }: the concept that was really meant. */
export const askSense = (card) =>
  dialog("Which sense is meant?", (close) => {
    const area = h("div");
    const offer = (role) => {
      const { id, otherSenses } = card[role];
      fill(
        area,
        picker({
          ...conceptChoice({ offered: otherSenses, except: id }),
          choose: (concept) => close({ [role]: concept }),
        }),
      );
      area.querySelector("input").focus();
    };
    const roles = ["subject", "object"].filter((role) => card[role].origin !== "NAME");
    offer(roles.at(-1));
    const ends = segments(
      "Which word",
      Object.fromEntries(roles.map((role) => [role, card[role].label])),
      roles.at(-1),
      offer,
    );
    return [
      h("div", ends),
      area,
      h(
        "div.row.apart",
        h("p.soft.small.grow", "The claim is accepted with the sense that you pick."),
        cancelButton(close),
      ),
    ];
  });

/** Gives { type }, with `subject` and `object` too if they change places. */
export function askType(card) {
  const turned = { subject: card.object, object: card.subject };
  const others = [
    ...COMMON_TYPES.filter((type) => type !== card.type).map((type) => ({ type })),
    ...COMMON_TYPES.map((type) => ({ type, ...turned })),
  ];
  const words = (change) => claimText({ ...card, ...change });
  return pickDialog("What should be accepted instead?", {
    label: "Search the relations",
    find: async (text) => others.filter((change) => words(change).toLowerCase().includes(text.toLowerCase())),
    show: words,
    nothing: () => "No relation has these words.",
  });
}

export const askNote = (card, note) =>
  formDialog(
    claimText(card),
    field(
      "Note, saved with your decision",
      h("input", { name: "note", value: note, autocomplete: "off", autofocus: true }),
    ),
    "Keep the note",
    (values) => values,
  );
