// Deciding many claims of a group at once.
import { action, checkbox } from "../lib/controls.js";
import { cancelButton, dialog, formDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { count, number } from "../lib/format.js";
import { announce, curate, mutate, numbersOf } from "../lib/mutations.js";
import { everything } from "../lib/paging.js";
import { STATUSES, plainly } from "../lib/wording.js";
import { VERDICTS, duplicatesOf } from "../parts/claim.js";
import { pickConcept } from "../parts/concept-picker.js";
import { queuePage } from "./queue.js";

const MOST_AT_ONCE = 10_000;
const MOST_REASONS = 200;
export const DOUBTS = "trusted nearDuplicates { label definition }";

function tellOf(problems) {
  if (!problems.length) return;
  const reasons = h(
    "ul.list.small",
    problems.slice(0, MOST_REASONS).map((problem) => h("li", problem)),
  );
  dialog(`${count(problems.length, "claim was", "claims were")} left undecided`, (close) => [
    h("div.row.end", cancelButton(close, "Close")),
    reasons,
  ]);
}

async function decideAll(ids, verdict, filter, changed) {
  const given = { ids, verdict, skipProblems: true, reverse: Boolean(filter.status) && filter.status !== "CANDIDATE" };
  const { skipped } = await curate(
    "decide",
    given,
    ({ decisions }) => `${STATUSES[verdict]} ${count(decisions.length, "claim")}.`,
    changed,
  );
  tellOf(skipped.map(({ reason }) => plainly(reason)));
}

/** For a group whose parent is the wrong sense of its word. */
async function acceptElsewhere(ids, parent, changed) {
  const meant = await pickConcept(`Accept ${count(ids.length, "claim")} under which concept?`, {
    offered: parent.otherSenses,
    except: parent.id,
  });
  if (!meant) return;
  const [numbers, problems] = [[], []];
  for (const id of ids) {
    await mutate("correct", { id, object: meant.id }).then(
      (outcome) => numbers.push(...numbersOf(outcome)),
      ({ message }) => problems.push(message),
    );
  }
  announce(`Accepted ${count(numbers.length, "claim")} under “${meant.label}”.`, numbers, changed);
  tellOf(problems);
}

/** The ids are fixed before the question is asked, so nothing that arrives later is decided unseen. */
async function decideGroup(verdict, total, filter, changed) {
  const fields = verdict === "ACCEPTED" ? `id subject { ${DOUBTS} } object { ${DOUBTS} }` : "id";
  const all = await everything((after) => queuePage(fields, { filter, first: 500, after }), MOST_AT_ONCE);
  const ids = all.filter((relation) => !relation.subject || !duplicatesOf(relation).length).map(({ id }) => id);
  const notes = [
    h("p", "This includes claims that you have not seen. It can be undone."),
    total > MOST_AT_ONCE && h("p", `These are the ${number(MOST_AT_ONCE)} most likely of ${number(total)}.`),
    ids.length < all.length &&
      h(
        "p.notice.caution",
        `${number(all.length - ids.length)} more would add a concept that looks like an existing one. They stay in the queue.`,
      ),
  ];
  const words = `${VERDICTS[verdict]} ${count(ids.length, "claim")}`;
  await formDialog(`${words}?`, notes, words, () => decideAll(ids, verdict, filter, changed), {
    danger: verdict === "REJECTED",
  });
}

/** The buttons over a group's list, which follow its ticks. */
export function bulkBar(list, verdicts, { filter, total, parent, changed }) {
  const boxes = () => [...list.querySelectorAll("input")];
  const ticked = () =>
    boxes()
      .filter(({ checked }) => checked)
      .map(({ value }) => value);
  const some = verdicts.map((verdict) =>
    action(verdict === "ACCEPTED" ? "button.primary" : "button.danger", "", () =>
      decideAll(ticked(), verdict, filter, changed),
    ),
  );
  const whole = verdicts.map((verdict) =>
    action("button.plain", `${VERDICTS[verdict]} all ${number(total)}…`, () =>
      decideGroup(verdict, total, filter, changed),
    ),
  );
  const movable = parent && parent.origin !== "NAME" && !filter.status;
  const elsewhere =
    movable && action("button", "Other sense…", () => ticked().length && acceptElsewhere(ticked(), parent, changed));
  const tickAll = ({ target }) => {
    for (const box of boxes()) box.checked = target.checked;
    recount();
  };
  const all = checkbox("Tick all", { onchange: tickAll });

  function recount() {
    const size = ticked().length;
    Object.assign(all.control, { checked: size === boxes().length, indeterminate: size > 0 && size < boxes().length });
    for (const [place, button] of some.entries()) {
      Object.assign(button, { textContent: `${VERDICTS[verdicts[place]]} ${number(size)} ticked`, disabled: !size });
    }
  }

  list.addEventListener("change", recount);
  new MutationObserver(recount).observe(list, { childList: true });
  recount();
  return h("div.row.bulk", all, some, elsewhere, h("div.row", whole));
}
