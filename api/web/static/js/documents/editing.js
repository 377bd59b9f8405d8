import { field } from "../lib/controls.js";
import { formDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { count } from "../lib/format.js";
import { mutate } from "../lib/mutations.js";
import { toast } from "../lib/toast.js";
import { documentName } from "../parts/evidence.js";

export function editText({ id, text }) {
  const hint = "The present version is kept. Links, marked names and page numbers move with their words.";
  return formDialog(
    "Edit the text",
    field("Text", h("textarea.serif", { name: "text", rows: 14 }, text), hint),
    "Save",
    async (given) => {
      const edit = { id, text: given.text };
      const { added, retracted } = await mutate("editDocument", edit, "added { id } retracted { id }");
      toast(`Saved. ${count(added.length, "relation")} found, ${retracted.length} withdrawn.`);
    },
  );
}

export function remove(found) {
  const warning = h(
    "p",
    "Its text is deleted in every version, and this cannot be undone. Claims that only it supports leave the queue. Accepted ones stay, marked as having lost their evidence.",
  );
  return formDialog(
    `Remove “${documentName(found)}”?`,
    warning,
    "Remove it",
    () => mutate("removeDocument", { id: found.id }, "changed"),
    { danger: true },
  );
}
