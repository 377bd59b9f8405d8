// What a curator can do with a cluster or a class. Each act can be undone.
import { askOne } from "../lib/api.js";
import { action, checkbox, field } from "../lib/controls.js";
import { formDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { announce, numbersOf } from "../lib/mutations.js";

const ARGUMENTS = {
  acceptGroup: { name: "String", without: "[String!]", parent: "ID", reverse: "Boolean!" },
  rejectGroup: { reverse: "Boolean!" },
  editGroup: {
    name: "String",
    add: "[String!]",
    remove: "[String!]",
    removeSlots: "[SlotInput!]",
    restoreSlots: "[SlotInput!]",
  },
  splitGroup: { terms: "[String!]!", name: "String!" },
};

export async function act(mutation, group, given, message, changed) {
  const names = Object.keys(given);
  const declared = names.map((name) => `, $${name}: ${ARGUMENTS[mutation][name]}`).join("");
  const passed = names.map((name) => `, ${name}: $${name}`).join("");
  const query = `mutation($id: ID!${declared}) { ${mutation}(id: $id${passed}) { decisions { number } } }`;
  announce(message, numbersOf(await askOne(query, { id: group.id, ...given })), changed);
}

const nameField = (value) => field("Name", h("input", { name: "name", value, required: true, autocomplete: "off" }));
const idsOf = (members) => members.map(({ relation }) => relation.subject.id);

/** A box for each member, and a way to tell the ticked ones from a form's values. */
function memberBoxes(legend, members, isTicked) {
  const boxes = members.map((member, at) => checkbox(member.term, { name: `member${at}`, checked: isTicked(member) }));
  return {
    fields: h(
      "div.stack.tight",
      { role: "group", "aria-label": legend },
      h("p.soft.small", legend),
      h("div.row", boxes),
    ),
    chosen: (values, ticked) => members.filter((_, at) => `member${at}` in values === ticked),
  };
}

function editDialog(group, members, changed) {
  const stands = (member) => member.status !== "REJECTED";
  const boxes = memberBoxes("Members", members, stands);
  const accepted = group.status === "ACCEPTED";
  const more = accepted && field("Add terms", h("input", { name: "add", autocomplete: "off" }), "Separated by commas.");
  const under = !accepted && group.hypernym && checkbox(`Put it under “${group.hypernym.label}”`, { name: "under" });
  return formDialog(
    `Edit “${group.name}”`,
    [nameField(group.name), boxes.fields, more, under],
    accepted ? "Save" : "Accept",
    (values) => {
      const [kept, dropped] = [boxes.chosen(values, true), boxes.chosen(values, false)];
      if (!accepted) {
        const given = {
          name: values.name,
          without: idsOf(dropped),
          parent: values.under ? group.hypernym.id : null,
          reverse: true,
        };
        return act("acceptGroup", group, given, `Accepted “${values.name}”.`, changed);
      }
      const typed = values.add.split(",").map((term) => term.trim());
      const add = [...idsOf(kept.filter((member) => !stands(member))), ...typed.filter(Boolean)];
      return act(
        "editGroup",
        group,
        { name: values.name, add, remove: idsOf(dropped.filter(stands)) },
        `Saved “${values.name}”.`,
        changed,
      );
    },
  );
}

function splitDialog(group, members, changed) {
  const boxes = memberBoxes("Move to a new, accepted concept", members, () => false);
  return formDialog(`Split “${group.name}”`, [boxes.fields, nameField("")], "Split", (values) =>
    act(
      "splitGroup",
      group,
      { terms: idsOf(boxes.chosen(values, true)), name: values.name },
      `Split off “${values.name}”.`,
      changed,
    ),
  );
}

/** `allMembers` fetches them: the card may show only the first few. */
export function groupButtons(group, allMembers, changed) {
  const { name, status, members } = group;
  const button = (selector, words, work) => action(selector, words, work, { "aria-label": `${words} ${name}` });
  const waiting = status === "CANDIDATE" || members.nodes.some((member) => member.status === "CANDIDATE");
  const standing = async () => (await allMembers()).filter((member) => member.status !== "REJECTED");
  return [
    waiting &&
      button("button.small.primary", "Accept", () => act("acceptGroup", group, {}, `Accepted “${name}”.`, changed)),
    button("button.small", "Edit", async () => editDialog(group, await allMembers(), changed)),
    status !== "REJECTED" &&
      members.totalCount > 1 &&
      button("button.small", "Split", async () => splitDialog(group, await standing(), changed)),
    status !== "REJECTED" &&
      button("button.small", "Reject", () =>
        act("rejectGroup", group, { reverse: status === "ACCEPTED" }, `Rejected “${name}”.`, changed),
      ),
  ];
}
