// Each filter of the queue: its name in the address, its part of the API's filter, its control and its words.
import { askOne } from "../lib/api.js";
import { select } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { count } from "../lib/format.js";
import { COMMON_TYPES, STATUSES, typeChoices, verb } from "../lib/wording.js";
import { conceptField } from "../parts/concept-picker.js";
import { documentName } from "../parts/evidence.js";
import { wording, wordingText } from "../parts/pattern.js";
import { pickDialog, pickerField } from "../parts/picker.js";

const menu = (name, value, options) => select({ "": "Any", ...options }, value, { name });

const either = (label, variable, options) => ({
  label,
  filter: (value) => ({ [variable]: value === Object.keys(options)[0] }),
  words: (value) => options[value] ?? Object.values(options)[1],
  control: (name, value) => menu(name, value, options),
});

const amount = (label, filter, words, limits) => ({
  label,
  filter: (value) => filter(Number(value)),
  words: (value) => words(Number(value)),
  control: (name, value) => h("input", { type: "number", name, value, placeholder: "Any", ...limits }),
});

const lookUp = async (kind, fields, id, words) => {
  const found = await askOne(`query($id: ID!) { ${kind}(id: $id) { ${fields} } }`, { id });
  return found ? words(found) : `a ${kind} that is gone`;
};

const concept = (variable, lead, label) => ({
  label,
  filter: (id) => ({ [variable]: id }),
  words: async (id) => `${lead} ${await lookUp("concept", "label", id, (found) => found.label)}`,
  control: label && ((name, id, words) => conceptField(name, label, { chosen: id && { id, words } })),
});

const pickPattern = () =>
  pickDialog("Found by the pattern", {
    label: "Search the patterns",
    find: async (text) =>
      (
        await askOne("query($text: String) { patterns(contains: $text, first: 30) { nodes { id text type } } }", {
          text,
        })
      ).nodes,
    show: wording,
    nothing: () => "No pattern has these words.",
  });

const PERCENT = { min: 0, max: 100, step: "any" };

export const FILTERS = {
  type: {
    label: "Relation",
    filter: (type) => ({ type }),
    words: (type) => `… ${verb(type)} …`,
    control: async (name, value) => {
      const types = await askOne("{ relationTypes { name } }");
      return menu(name, value, typeChoices([...COMMON_TYPES, "other_name", ...types.map((type) => type.name)]));
    },
  },
  status: {
    label: "Status",
    filter: (value) => ({ status: value.toUpperCase() }),
    words: (value) => STATUSES[value.toUpperCase()] ?? value,
    control: (name, value) =>
      select(
        { "": STATUSES.CANDIDATE, accepted: STATUSES.ACCEPTED, rejected: STATUSES.REJECTED, known: STATUSES.KNOWN },
        value,
        { name },
      ),
  },
  min: amount(
    "Confidence from (%)",
    (value) => ({ minConfidence: value / 100 }),
    (value) => `At least ${value}% likely`,
    PERCENT,
  ),
  max: amount(
    "Confidence up to (%)",
    (value) => ({ maxConfidence: value / 100 }),
    (value) => `At most ${value}% likely`,
    PERCENT,
  ),
  concepts: either("Concepts", "newConcept", { new: "With a new concept", existing: "Existing concepts only" }),
  subject: either("Instance or class", "instance", {
    instance: "Instances, such as Porto",
    class: "Classes, such as beagle",
  }),
  under: concept("subtree", "Under", "Part of the taxonomy"),
  pattern: {
    label: "Pattern",
    filter: (pattern) => ({ pattern }),
    words: (id) => lookUp("pattern", "text", id, ({ text }) => wordingText(text)),
    control: (name, id, words) => pickerField(name, pickPattern, ({ text }) => wordingText(text), id && { id, words }),
  },
  source: {
    label: "Source",
    filter: (source) => ({ source }),
    words: (source) => `From ${source}`,
    control: async (name, value) =>
      menu(name, value, Object.fromEntries((await askOne("{ sources { name } }")).map((one) => [one.name, one.name]))),
  },
  sentences: amount(
    "Found in at least (sentences)",
    (minSupport) => ({ minSupport }),
    (value) => `In at least ${count(value, "sentence")}`,
    { min: 1 },
  ),
  how: either("Stated or inferred", "inferred", { inferred: "Inferred", stated: "Stated in a sentence" }),
  evidence: either("Evidence", "supported", { kept: "Has evidence", lost: "Has lost its evidence" }),
  // These have no control: a preset or another screen's link sets them.
  links: { filter: () => ({ missingLink: true }), words: () => "Missing links" },
  about: concept("subject", "About"),
  parent: concept("object", "Directly under"),
  document: {
    filter: (document) => ({ document }),
    words: async (id) => `In ${await lookUp("document", "id title", id, documentName)}`,
  },
};

export const PRESETS = {
  All: {},
  "Missing links": { links: "missing" },
  "New concepts": { concepts: "new" },
  Rejected: { status: "rejected" },
  "Lost their evidence": { status: "accepted", evidence: "lost" },
};

export const filtersIn = (values) =>
  Object.fromEntries(Object.entries(values).filter(([name, value]) => Object.hasOwn(FILTERS, name) && value));
export const apiFilter = (filters) =>
  Object.assign({}, ...Object.entries(filters).map(([name, value]) => FILTERS[name].filter(value)));
