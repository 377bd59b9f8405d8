import { action, field, select } from "../lib/controls.js";
import { formDialog } from "../lib/dialog.js";
import { panel } from "../lib/display.js";
import { h } from "../lib/dom.js";
import { count } from "../lib/format.js";
import { mutate } from "../lib/mutations.js";
import { viewer } from "../lib/viewer.js";

const METHODS = { default: "Standard", paper: "As published by Ruiz-Casado and others" };
const methodName = (method) => METHODS[method] ?? method;

export function modelPanel({ method, patterns, previousModel, documents }, methods, started) {
  const start = (title, fields, words, name) => () =>
    formDialog(title, fields(), words, async (given) => started(await mutate(name, given, "id")));
  const kept =
    "Every document is read again, which can take a long while. Reviewing can go on meanwhile, and no decision is lost.";
  const choice = () =>
    field(
      "Method",
      select(Object.fromEntries(methods.map((name) => [name, methodName(name)])), method, { name: "method" }),
    );
  const buttons = viewer.curates && [
    previousModel &&
      action(
        "button.small",
        "Go back",
        start("Go back to the previous model?", () => h("p", kept), "Go back", "restoreModel"),
      ),
    documents > 0 &&
      action(
        "button.small.primary",
        "Learn again",
        start("Learn again", () => [h("p", kept), choice()], "Start", "learn"),
      ),
  ];
  const summary = h("p", h("a", { href: "./patterns" }, count(patterns, "pattern")), ` · ${methodName(method)} method`);
  return panel(
    "Model",
    [summary, h("p.soft.small", "Learning again takes in the present documents and all that curators have decided.")],
    buttons,
  );
}
