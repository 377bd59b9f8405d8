// Relation types and statuses in plain words.
import { capitalised, moment } from "./format.js";

// For each stored type: its verb, its inverse type, and the heading for those at the other end.
const TYPES = {
  hypernym: ["is a kind of", "hyponym", "Kinds"],
  instance_hypernym: ["is a", "instance_hyponym", "Instances"],
  holo_part: ["is part of", "mero_part", "Parts"],
  holo_member: ["is a member of", "mero_member", "Members"],
  holo_substance: ["is a substance in", "mero_substance", "Made of"],
  holonym: ["belongs to", "meronym", "Contains"],
  holo_location: ["lies in", "mero_location", "Places in it"],
  holo_portion: ["is a portion of", "mero_portion", "Portions"],
  other_name: ["is also called"],
  entails: ["entails", "is_entailed_by", "Entailed by"],
  causes: ["causes", "is_caused_by", "Caused by"],
  exemplifies: ["is an example of", "is_exemplified_by", "Examples"],
  domain_topic: ["belongs to the topic", "has_domain_topic", "Terms of this topic"],
  domain_region: ["is used in the region", "has_domain_region", "Terms of this region"],
  antonym: ["is the opposite of"],
  similar: ["is similar to"],
  derivation: ["shares its root with"],
  related: ["is related to"],
  also: ["is related to"],
  pertainym: ["pertains to"],
};
const STORED = new Map(Object.entries(TYPES).map(([type, [, inverse]]) => [inverse, type]));
const known = (type) => (Object.hasOwn(TYPES, type) ? TYPES[type] : []);

export const isA = (type) => type === "hypernym" || type === "instance_hypernym";
export const COMMON_TYPES = ["hypernym", "instance_hypernym", "holo_part", "holo_member", "holo_substance"];
export const STATUSES = { CANDIDATE: "To review", ACCEPTED: "Accepted", REJECTED: "Rejected", KNOWN: "Already known" };
export const PARTS_OF_SPEECH = { n: "noun", v: "verb", a: "adjective", r: "adverb" };
export const DOCUMENT_KINDS = { ENTRY: "Entry", TEXT: "Text", REDIRECT: "Redirect", DISAMBIGUATION: "List of senses" };

export const storedType = (type) => STORED.get(type) ?? type.replace(/^inverse_/, "");
export const isInverse = (type) => storedType(type) !== type;

const importance = (type) => Object.keys(TYPES).indexOf(storedType(type)) + 1 || Infinity;
/** Orders types as they are listed above, each before its inverse. */
export const byImportance = (a, b) => importance(a) - importance(b) || isInverse(a) - isInverse(b);

const VOWEL_SOUND = /^(?!eu|ewe|onc?e\b|u[bcfkrstv][aeiou]|uni[^nmd])(?:[aeiou]|hour|hono|hones|heir)/i;

/** With the object's name, "is a" becomes "is an" where it should. */
export function verb(type, objectName = "") {
  if (type === "instance_hypernym" && VOWEL_SOUND.test(objectName)) return "is an";
  const spaced = type.replaceAll("_", " ");
  return known(type)[0] ?? (/^(?!is |has ).* (of|by|in|to)$/.test(spaced) ? `is ${spaced}` : spaced);
}

/** What those reached by this type are, as a heading. */
export function typeHeading(type) {
  const stored = storedType(type);
  if (type === stored) return capitalised(verb(type));
  return known(stored)[2] ?? `What ${verb(stored)} this`;
}

export const typeChoices = (types) => Object.fromEntries(types.map((type) => [type, `${verb(type)} …`]));

/** A message of the API, which is worded for programmers. */
export const plainly = (message) =>
  capitalised(
    message
      .replace(/(?<=['"] )[a-z_]+(?= ['"](.))/g, (word, next) => (known(word).length ? verb(word, next) : word))
      .replace(/type must be (\w+)/, (_, type) => `relation must be “${verb(type)}”`)
      .replace(/\d{4}-\d\d-\d\dT[\d:.]+(Z|\+00:00)/, moment)
      .replace(/(?<=^|\s)'(.+?)'(?=[\s:,;.]|$)/g, "“$1”")
      .replaceAll(" > ", " › ")
      .replaceAll("a cycle", "a loop")
      .replace(/\blemma\b/g, "name"),
  );
