import { segments, select } from "../lib/controls.js";
import { heading } from "../lib/display.js";
import { fill, h } from "../lib/dom.js";
import { count } from "../lib/format.js";
import { onKeys } from "../lib/keys.js";
import { empty } from "../lib/states.js";
import { parameters, setParameters } from "../lib/url.js";
import { viewer } from "../lib/viewer.js";
import { cardsView } from "../review/cards.js";
import { editFilters, filterBar } from "../review/filter-bar.js";
import { apiFilter, filtersIn } from "../review/filters.js";
import { groupsView } from "../review/groups.js";
import { changes, inFlight, settled } from "../review/outbox.js";
import { queueSize } from "../review/queue.js";

const VIEWS = { "": "One at a time", parent: "By parent", pattern: "By pattern" };
const ORDERS = { "": "Most likely first", uncertainty: "Most to learn from" };

/** How many claims match. It moves at once with each decision, and is counted again when all are saved. */
function tally() {
  const element = h("span.tally", "\u00a0");
  let [left, turn, timer] = [null, 0, null];
  const show = (total) => element.replaceChildren(count((left = total), "claim"));
  async function recount() {
    const mine = ++turn;
    // The queue itself tells of a failure.
    const found = await queueSize(apiFilter(filtersIn(parameters()))).catch(() => null);
    if (found !== null && mine === turn && !inFlight()) show(found);
  }
  function counted(by) {
    if (by === undefined) return recount();
    turn++;
    if (left !== null) show(Math.max(left + by, 0));
    clearTimeout(timer);
    timer = setTimeout(() => settled().then(recount), 2000);
  }
  return { element, counted };
}

export default function review() {
  const { element: total, counted } = tally();
  const saving = h("span.saving", { hidden: true }, h("span", " · Saving…"));
  changes.addEventListener("change", () => (saving.hidden = !inFlight()));
  const [views, bar, body] = [h("div.row"), h("div"), h("div.queue", { tabindex: -1 })];
  let shown;

  function go(values) {
    setParameters(values, { step: true });
    show();
    body.focus({ preventScroll: true });
  }

  const apply = (filters) => go({ view: parameters().view, order: parameters().order, ...filters });

  function nothing() {
    if (Object.keys(filtersIn(parameters())).length) {
      return empty("Nothing matches these filters", "Loosen one, or look at the whole queue.", {
        actions: h("button", { onclick: () => apply({}) }, "Clear the filters"),
      });
    }
    const actions = viewer.curates && h("a.button.primary", { href: "./documents" }, "Add documents");
    return empty("Nothing to review", "New claims arrive when documents are added.", { actions });
  }

  async function show() {
    await settled(); // Or the new list could hold a claim that has just been decided.
    const values = parameters();
    const filters = filtersIn(values);
    const view = Object.hasOwn(VIEWS, values.view) ? values.view : "";
    const order = values.order === "uncertainty" ? "UNCERTAINTY" : "CONFIDENCE";
    const shared = { filter: apiFilter(filters), order, counted, nothing, again: show };
    shown?.leave?.();
    shown = view ? groupsView({ ...shared, by: view.toUpperCase() }) : cardsView(shared);
    const orders = select(ORDERS, values.order, {
      "aria-label": "Order",
      onchange: ({ target }) => go({ ...values, order: target.value }),
    });
    fill(
      views,
      !view && h("div", orders),
      segments("View", VIEWS, view, (chosen) => go({ ...values, view: chosen })),
    );
    fill(bar, filterBar(filters, apply));
    fill(body, shown.element);
    counted();
  }

  onKeys({ f: () => editFilters(filtersIn(parameters()), apply) });
  addEventListener("popstate", show);
  show();
  return [heading("Review", [total, saving], views), bar, body];
}
