import { field } from "../lib/controls.js";
import { formDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { count } from "../lib/format.js";
import { mutate } from "../lib/mutations.js";
import { toast } from "../lib/toast.js";
import { documentName } from "../parts/evidence.js";

/** Links before and after the edited stretch keep their words. One inside it keeps only its target. */
function movedLinks(links, before, after) {
  const [old, now] = [[...before], [...after]];
  const shortest = Math.min(old.length, now.length);
  let [head, tail] = [0, 0];
  while (head < shortest && old[head] === now[head]) head++;
  while (head + tail < shortest && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  const shift = now.length - old.length;
  return links.map(({ target, start, end }) => {
    if (start === null || end <= head) return { target, start, end };
    return start >= old.length - tail ? { target, start: start + shift, end: end + shift } : { target };
  });
}

export function editText({ id, title, kind, text, links }) {
  const hint =
    "The present version is kept. The new one holds the text and its links, without the file’s page numbers or other details.";
  return formDialog(
    "Edit the text",
    field("Text", h("textarea.serif", { name: "text", rows: 14 }, text), hint),
    "Save",
    async (given) => {
      const input = { id, title, kind, text: given.text, links: movedLinks(links, text, given.text) };
      const { added, retracted } = await mutate("upsertDocument", { input }, "added { id } retracted { id }");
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
