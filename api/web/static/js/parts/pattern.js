// A pattern, without the grammatical tags that only its method needs.
import { askOne } from "../lib/api.js";
import { h, joined } from "../lib/dom.js";
import { curate } from "../lib/mutations.js";
import { address } from "../lib/url.js";
import { isInverse } from "../lib/wording.js";

export const PATTERN = "id text type support precision enabled";

const SLOT = /^(?:<(\w+)>|(ENTRY|TARGET)(?:\/[^|]+)?$)/;
const SLOT_NAMES = { target: "link" };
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
export const wordingText = (text) =>
  pieces(text)
    .map(({ slot, words }) => words ?? `[${slot}]`)
    .join(" ");

/** Its two slots take the colours of a claim's ends. A pattern for an inverse type names the object first. */
export function wording({ text, type }) {
  const roles = isInverse(type) ? ["object", "subject"] : ["subject", "object"];
  // The paper's patterns name the entry and the link in either order, and may leave the entry out.
  const roleOf = (slot) => (text.includes("TARGET") ? roles[Number(slot === "link")] : roles.shift());
  const parts = pieces(text).map(({ slot, words }) => words ?? h("var", { class: roleOf(slot) }, slot));
  return h("span.wording", joined(parts, " "));
}

export const patternLink = (pattern) =>
  h("a.quiet", { href: address("pattern", { id: pattern.id }) }, wording(pattern));

/** Without `changed`, only the switch is redrawn. */
export function patternSwitch({ id, text, enabled }, changed) {
  const reread = async () => {
    button.ariaChecked = (await askOne("query($id: ID!) { pattern(id: $id) { enabled } }", { id })).enabled;
  };
  const onclick = async () => {
    const wanted = button.ariaChecked !== "true";
    const message = wanted ? "The pattern is on again." : "The pattern is off. What only it found has left the queue.";
    await curate("setPatternEnabled", { id, enabled: wanted }, message, changed ?? reread);
  };
  const button = h("button.switch", {
    role: "switch",
    "aria-checked": enabled,
    "aria-label": `Use ${wordingText(text)}`,
    onclick,
  });
  return button;
}
