import { askOne } from "../lib/api.js";
import { action, field, select } from "../lib/controls.js";
import { cancelButton, dialog, formDialog } from "../lib/dialog.js";
import { badge, heading, table } from "../lib/display.js";
import { h } from "../lib/dom.js";
import { capitalised, moment } from "../lib/format.js";
import { mutate } from "../lib/mutations.js";
import { viewer } from "../lib/viewer.js";

const ROLES = {
  CURATOR: "Curator: decides, edits and adds documents",
  READER: "Reader: sees everything, changes nothing",
  VOCABULARY: "Vocabulary only: sees no document or claim",
  ADMIN: "Admin: a curator who also gives access",
};

function copyable(label, value) {
  const input = h("input", { readonly: true, value, onfocus: () => input.select() });
  // The clipboard is open only to pages on HTTPS or on this machine.
  const copy =
    navigator.clipboard &&
    action("button", "Copy", () => navigator.clipboard.writeText(value).then(() => (copy.textContent = "Copied")));
  return h("div.row.fields", h("div.grow", field(label, input)), copy);
}

async function create(refresh) {
  const fields = [
    field(
      "Name",
      h("input", { name: "name", required: true, autocomplete: "off" }),
      "Their decisions are recorded under it.",
    ),
    field("Role", select(ROLES, "CURATOR", { name: "role" })),
  ];
  const made = await formDialog("Give access", fields, "Make the token", ({ name, role }) => {
    const vocabularyOnly = role === "VOCABULARY";
    return mutate(
      "createToken",
      { name: name.trim(), role: vocabularyOnly ? "READER" : role, vocabularyOnly },
      "secret token { name }",
    );
  });
  if (!made) return;
  await dialog(`Access for ${made.token.name}`, (close) => [
    h("p.notice.caution", "Copy it now: it is not shown again. Treat the link like a password."),
    copyable("Sign-in link, for a person", new URL(`./sign-in#token=${made.secret}`, location.href)),
    copyable("Token, for an application", made.secret),
    h("div.row.end", cancelButton(close, "Done")),
  ]);
  refresh();
}

function revoke({ name }, refresh) {
  const warning = h(
    "p",
    name === viewer.name
      ? "This is your own token: you will be signed out."
      : "They are signed out at once. Their decisions stay.",
  );
  return formDialog(
    `Revoke the access of ${name}?`,
    warning,
    "Revoke",
    () => mutate("revokeToken", { name }, "name").then(refresh),
    { danger: true },
  );
}

export default async function tokens(refresh) {
  const all = await askOne("{ tokens { name role vocabularyOnly created revoked } }");
  const columns = [
    { title: "Name", cell: ({ name, revoked }) => h(revoked ? "span.soft" : "strong", name) },
    {
      title: "Role",
      cell: ({ role, vocabularyOnly }) => (vocabularyOnly ? "Vocabulary only" : capitalised(role.toLowerCase())),
    },
    { title: "Made", cell: ({ created }) => h("span.soft", moment(created)) },
    {
      title: "Revoking",
      quiet: true,
      cell: (token) =>
        token.revoked
          ? badge(`Revoked ${moment(token.revoked)}`)
          : action("button.small.danger", "Revoke", () => revoke(token, refresh), {
              "aria-label": `Revoke ${token.name}`,
            }),
    },
  ];
  const inUseFirst = all.toSorted((a, b) => Boolean(a.revoked) - Boolean(b.revoked));
  return [
    heading(
      "Access",
      "Each person and each application has a token of their own.",
      action("button.primary", "Give access", () => create(refresh)),
    ),
    h("div.panel", table(columns, inUseFirst)),
  ];
}
