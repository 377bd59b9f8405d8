// Editing a concept by hand. Each edit is a decision, and can be undone.
import { askOne } from "../lib/api.js";
import { checkbox, field, select } from "../lib/controls.js";
import { formDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { curate } from "../lib/mutations.js";
import { COMMON_TYPES, isInverse, typeChoices } from "../lib/wording.js";
import { claimText } from "../parts/claim.js";
import { conceptField, pickConcept } from "../parts/concept-picker.js";
import { conceptSummary } from "../parts/concept.js";

const noteField = () => field("Note (optional)", h("input", { name: "note", autocomplete: "off" }));

export function editing(concept, changed) {
  const { id, label } = concept;
  const edit = (name, given, message) => curate(name, { concept: id, ...given }, message, changed);

  async function addRelation() {
    const others = (await askOne("{ relationTypes { name } }"))
      .map(({ name }) => name)
      .filter((name) => name !== "other_name");
    const unfitting = concept.instance ? "hypernym" : "instance_hypernym";
    const types = typeChoices([...COMMON_TYPES, ...others].filter((type) => type !== unfitting));
    const fields = [
      h(
        "div.pairs",
        field(label, select(types, null, { name: "type" })),
        field("Other concept", conceptField("object", "Choose the other concept", { blank: "Choose", except: id })),
      ),
      noteField(),
    ];
    await formDialog("Add a relation", fields, "Add", (given) => {
      if (!given.object) throw new Error("Choose the other concept first.");
      return curate("addRelation", { subject: id, ...given }, "The relation was added.", changed);
    });
  }

  async function merge() {
    const into = await pickConcept(`Which concept is the same as “${label}”?`, {
      offered: concept.nearDuplicates,
      except: id,
    });
    if (!into) return;
    const fields = [
      h("p", `The names and relations of “${label}” will become those of:`),
      h("div.notice", conceptSummary(into)),
      noteField(),
    ];
    await formDialog("Merge", fields, "Merge", (given) =>
      edit("merge", { into: into.id, ...given }, `Merged into “${into.label}”.`),
    );
  }

  function split(relations) {
    const group = (title, items) =>
      items.length > 0 &&
      h(
        "fieldset.stack.tight",
        h("legend", title),
        items.map(([value, words]) => checkbox(words, { value })),
      );
    const groups = [
      group(
        "Names for the new concept",
        concept.lemmas.map((lemma) => [lemma, lemma]),
      ),
      group(
        "Entries that move to it",
        concept.entries.nodes.map(({ title }) => [title, title]),
      ),
      group(
        "Relations that move to it",
        relations
          .filter(({ type }) => !isInverse(type))
          .map((relation) => [relation.id, claimText({ ...relation, subject: concept })]),
      ),
    ];
    return formDialog(
      `Split “${label}” in two`,
      [groups, field("Its definition", h("textarea", { name: "definition", rows: 2 }))],
      "Split",
      (given) => {
        const [lemmas, titles, moved] = groups.map((boxes) =>
          boxes ? [...boxes.querySelectorAll(":checked")].map(({ value }) => value) : [],
        );
        return edit(
          "split",
          { lemmas, titles, relations: moved, ...given },
          `“${lemmas[0]}” is now a concept of its own.`,
        );
      },
    );
  }

  async function chooseSense({ title }) {
    const own = {
      id: undefined,
      label: "A concept of its own",
      lemmas: [],
      pos: "n",
      origin: "TEXT",
      definition: "None of the vocabulary’s concepts is meant.",
    };
    const offered = [...concept.otherSenses, ...(concept.origin === "BASE" ? [own] : [])];
    const meant = await pickConcept(`What is the entry “${title}” about?`, { offered, except: id });
    if (meant)
      await edit("chooseSense", { title, concept: meant.id }, `The entry “${title}” and its claims have moved.`);
  }

  return {
    addRelation,
    merge,
    split,
    chooseSense,
    define: () => {
      const text = h("textarea", { name: "definition", rows: 4 }, concept.definition);
      return formDialog(
        `Define “${label}”`,
        field("Definition", text, "Leave it empty to go back to the original."),
        "Save",
        (given) => edit("define", given, "The definition was saved."),
      );
    },
    addName: () =>
      formDialog(
        `Another name for “${label}”`,
        field("Name", h("input", { name: "lemma", required: true, autocomplete: "off" })),
        "Add",
        (given) => edit("addLemma", given, `“${given.lemma}” was added.`),
      ),
    removeName: (lemma) => edit("removeLemma", { lemma }, `“${lemma}” was removed.`),
    flipInstance: () =>
      edit(
        "setInstance",
        { instance: !concept.instance },
        `“${label}” is now ${concept.instance ? "a class" : "an instance"}.`,
      ),
    removeRelation: ({ id: relation, status }) =>
      status === "KNOWN"
        ? curate("suppress", { id: relation }, "The base vocabulary’s relation is now hidden.", changed)
        : curate(
            "decide",
            { ids: [relation], verdict: "REJECTED", reverse: true },
            "The relation is now rejected.",
            changed,
          ),
  };
}
