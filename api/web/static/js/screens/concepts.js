import { action, checkbox, field, select } from "../lib/controls.js";
import { formDialog } from "../lib/dialog.js";
import { heading } from "../lib/display.js";
import { h } from "../lib/dom.js";
import { mutate } from "../lib/mutations.js";
import { empty } from "../lib/states.js";
import { parameters, setParameters } from "../lib/url.js";
import { viewer } from "../lib/viewer.js";
import { PARTS_OF_SPEECH } from "../lib/wording.js";
import { conceptChoice, conceptField } from "../parts/concept-picker.js";
import { conceptAddress } from "../parts/concept.js";
import { picker } from "../parts/picker.js";

const open = (concept) => location.assign(conceptAddress(concept));

function create() {
  const fields = [
    field("Name", h("input", { name: "name", value: parameters().q, required: true, autocomplete: "off" })),
    field("Definition", h("textarea", { name: "definition", rows: 2 })),
    h(
      "div.pairs",
      field("Goes under", conceptField("parent", "What is it a kind of?", { blank: "Nothing yet" })),
      field("Part of speech", select(PARTS_OF_SPEECH, "n", { name: "pos" })),
    ),
    checkbox("It is an instance: one particular thing, such as Porto", { name: "instance" }),
  ];
  return formDialog("New concept", fields, "Create", async ({ name, instance, ...rest }) => {
    open((await mutate("addConcept", { lemmas: [name], instance: Boolean(instance), ...rest })).concept);
  });
}

export default function concepts() {
  const choice = conceptChoice();
  const search = picker({
    ...choice,
    large: true,
    text: parameters().q ?? "",
    choose: open,
    find: (text) => (setParameters({ q: text }), choice.find(text)),
    nothing: (text) =>
      text
        ? empty(`No concept matches “${text}”`, "Check the spelling, or try a broader word.")
        : empty("Look up a word", "Names are matched as you type, and so are the words of definitions."),
  });
  return [
    heading(
      "Concepts",
      "The vocabulary, and all that has been added to it.",
      viewer.curates && action("button", "New concept", create),
    ),
    h("div.panel", search),
  ];
}
