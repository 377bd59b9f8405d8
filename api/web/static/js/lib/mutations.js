import { askOne } from "./api.js";
import { action } from "./controls.js";
import { toast } from "./toast.js";

// An argument's GraphQL type follows from its name. Any other is a string.
const ARGUMENTS = {
  "ID!": ["id", "concept", "subject", "object", "parent", "into"],
  "[ID!]!": ["ids", "relations"],
  "[String!]!": ["lemmas", "titles"],
  "[Int!]!": ["decisions"],
  "Boolean!": ["reverse", "allowRedundant", "skipProblems", "instance", "enabled", "vocabularyOnly"],
  "Verdict!": ["verdict"],
  "Role!": ["role"],
  "DocumentInput!": ["input"],
};
const typeOf = (name) => Object.keys(ARGUMENTS).find((type) => ARGUMENTS[type].includes(name)) ?? "String!";
const OUTCOME = "decisions { number } concept { id } skipped { id reason }";

/** Arguments that are undefined or empty are left out. `fields` defaults to those of a curator's act. */
export function mutate(name, given = {}, fields = OUTCOME) {
  const names = Object.keys(given).filter((key) => given[key] !== undefined && given[key] !== "");
  const list = (write) => (names.length ? `(${names.map(write).join(", ")})` : "");
  const query = `mutation${list((key) => `$${key}: ${typeOf(key)}`)} { ${name}${list((key) => `${key}: $${key}`)} { ${fields} } }`;
  return askOne(query, Object.fromEntries(names.map((key) => [key, given[key]])));
}

export const numbersOf = (outcome) => outcome.decisions.map(({ number }) => number);

export async function undo(decisions, changed) {
  await mutate("undo", { decisions });
  toast("Undone.");
  await changed();
}

/** Tell of some decisions with an offer to undo them, and call `changed` after either. */
export function announce(message, numbers, changed) {
  toast(message, numbers.length > 0 && action("button.small", "Undo", () => undo(numbers, changed)));
  changed();
}

/** Make a decision and announce it. `message` may be a function of the outcome. */
export async function curate(name, given, message, changed) {
  const outcome = await mutate(name, given);
  announce(typeof message === "function" ? message(outcome) : message, numbersOf(outcome), changed);
  return outcome;
}
