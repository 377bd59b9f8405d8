import { ask } from "../lib/api.js";
import { viewer } from "../lib/viewer.js";
import { CONCEPT, conceptSummary } from "./concept.js";
import { pickDialog, pickerField } from "./picker.js";

const FIND = `query($text: String!, $all: Boolean!) {
  concepts(lemma: $text, includeCandidates: $all) { ${CONCEPT} }
  suggest(prefix: $text, first: 15, includeCandidates: $all) { ${CONCEPT} }
  search(text: $text, first: 10, includeCandidates: $all) { nodes { ${CONCEPT} } }
}`;

/** The word's own senses, then names that begin so, then definitions that hold the words. */
async function findConcepts(text) {
  const { concepts, suggest, search } = await ask(FIND, { text, all: viewer.reads });
  return [...new Map([...concepts, ...suggest, ...search.nodes].map((concept) => [concept.id, concept])).values()];
}

/** A picker's options. `offered` is listed until something is typed. */
export const conceptChoice = ({ offered = [], except } = {}) => ({
  label: "Search for a concept",
  find: async (text) => (text ? await findConcepts(text) : offered).filter(({ id }) => id !== except),
  show: (concept) => conceptSummary(concept),
  nothing: (text) => (text ? `No concept matches “${text}”.` : "Type a word to search."),
});

export const pickConcept = (title, options) => pickDialog(title, conceptChoice(options));

export const conceptField = (name, title, { chosen, blank, except } = {}) =>
  pickerField(
    name,
    () => pickConcept(title, { except }),
    ({ label }) => label,
    chosen,
    blank,
  );
