// A concept's trusted relations, by type.
import { action } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { number } from "../lib/format.js";
import { byImportance, typeHeading } from "../lib/wording.js";
import { conceptLink } from "../parts/concept.js";

const SHOWN_AT_FIRST = 14;

export const tag = (content, removal, remove, tone) =>
  h(
    "li.tag",
    { class: tone },
    content,
    remove && action("button.plain", "✕", remove, { "aria-label": removal, title: removal }),
  );

function tags(type, relations, remove) {
  const one = (relation) => {
    const accepted = relation.status === "ACCEPTED";
    const words = [conceptLink(relation.object), accepted && h("span.unseen", " (accepted)")];
    return tag(
      words,
      `Remove the relation: ${typeHeading(type).toLowerCase()} ${relation.object.label}`,
      remove && (() => remove(relation)),
      accepted ? "good" : null,
    );
  };
  const showAll = () => fill(list, relations.map(one)).children[SHOWN_AT_FIRST].querySelector("a")?.focus();
  const more =
    relations.length > SHOWN_AT_FIRST &&
    h("li", h("button.plain.small", { onclick: showAll }, `${number(relations.length - SHOWN_AT_FIRST)} more`));
  const list = h("ul.tags", relations.slice(0, SHOWN_AT_FIRST).map(one), more);
  return list;
}

export function relationGroups(relations, remove) {
  const acceptedFirst = relations.toSorted((a, b) => (b.status === "ACCEPTED") - (a.status === "ACCEPTED"));
  const types = [...new Set(relations.map(({ type }) => type))].sort(byImportance);
  const group = (type) => [
    h("dt.soft.small", typeHeading(type)),
    h(
      "dd",
      tags(
        type,
        acceptedFirst.filter((relation) => relation.type === type),
        remove,
      ),
    ),
  ];
  return h("dl.facts", types.map(group));
}
