// A pattern, without the grammatical tags that only its method needs.
import { h, joined } from "../lib/dom.js";
import { curate } from "../lib/mutations.js";
import { address } from "../lib/url.js";

export const PATTERN = "id text type support precision enabled";

const SLOT = /^(?:<(\w+)>|(ENTRY|TARGET)$)/;
const SLOT_NAMES = { entry: "entry", target: "link" };
const MOST_ALTERNATIVES = 5;

function piece(token) {
  const slot = token.match(SLOT);
  if (slot) {
    const name = (slot[1] ?? slot[2]).toLowerCase();
    return { slot: SLOT_NAMES[name] ?? name };
  }
  const words = token === "*" ? ["…"] : token.replace(/(?<=.)\/[^/|]+$/, "").split("|");
  return { words: words.slice(0, MOST_ALTERNATIVES).join("/") + (words.length > MOST_ALTERNATIVES ? "/…" : "") };
}

const pieces = (text) => text.split(" ").map(piece);
export const wordingText = (text) => pieces(text).map(({ slot, words }) => words ?? `[${slot}]`).join(" ");
export const wording = (text) => h("span.wording", joined(pieces(text).map(({ slot, words }) => words ?? h("var", slot)), " "));
export const patternLink = ({ id, text }) => h("a.quiet", { href: address("pattern", { id }) }, wording(text));

export function patternSwitch({ id, text, enabled }, changed) {
  const onclick = async () => {
    const wanted = button.ariaChecked !== "true";
    const message = wanted ? "The pattern is on again." : "The pattern is off. What only it found has left the queue.";
    await curate("setPatternEnabled", { id, enabled: wanted }, message, changed);
    button.ariaChecked = wanted;
  };
  const button = h("button.switch", { role: "switch", "aria-checked": enabled, "aria-label": `Use ${wordingText(text)}`, onclick });
  return button;
}
