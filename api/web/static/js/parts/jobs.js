// Long work, followed while it runs.
import { askOne } from "../lib/api.js";
import { action } from "../lib/controls.js";
import { badge, panel } from "../lib/display.js";
import { fill, h } from "../lib/dom.js";
import { keepingFocus } from "../lib/focus.js";
import { count, moment, number } from "../lib/format.js";
import { mutate } from "../lib/mutations.js";
import { viewer } from "../lib/viewer.js";

const JOBS = `{ jobs(first: 200) { nodes {
  id kind state author created stage done total cancelling error sources learned { patterns changed }
  report { added updated unchanged relationsAdded relationsRetracted problemCount problems }
} } }`;
const STATES = {
  QUEUED: ["Waiting"],
  RUNNING: ["Running", "caution"],
  INTERRUPTED: ["Interrupted", "caution"],
  CANCELLED: ["Cancelled"],
  FAILED: ["Failed", "bad"],
  DONE: ["Done", "good"],
};
const FOLLOW_MS = 700;
const FINISHED_SHOWN = 2;

const isActive = ({ state }) => state === "QUEUED" || state === "RUNNING";
const wentWrong = ({ error, report }) => error || report?.problemCount;
const title = ({ kind, sources }) =>
  ({
    LEARN: "Learning",
    RESTORE_MODEL: "Going back to the previous model",
    TERMS: "Term clusters",
    FRAMES: "Verb frames",
  })[kind] ?? sources.join(", ");

function result({ report, learned }) {
  if (learned)
    return h(
      "p.small",
      learned.changed
        ? `A model with ${count(learned.patterns, "pattern")} is now in use.`
        : "The model came out the same.",
    );
  if (!report) return null;
  const { added, updated, unchanged, relationsAdded, relationsRetracted, problemCount, problems } = report;
  const documents = `${count(added, "document")} added, ${number(updated)} updated, ${number(unchanged)} unchanged.`;
  return [
    h("p.small", `${documents} ${count(relationsAdded, "relation")} found, ${number(relationsRetracted)} withdrawn.`),
    problemCount > 0 &&
      h(
        "details.notice.bad.small",
        { open: problemCount < 4 },
        h("summary", `${count(problemCount, "part")} could not be read`),
        h(
          "ul.list",
          problems.map((problem) => h("li", problem)),
        ),
      ),
  ];
}

function jobEntry(job, look) {
  const control = (words, name) => action("button.small", words, () => mutate(name, { id: job.id }, "id").then(look));
  const button =
    viewer.curates &&
    job.state !== "DONE" &&
    !job.cancelling &&
    (isActive(job) ? control("Cancel", "cancelJob") : control("Resume", "resumeJob"));
  const state = job.cancelling
    ? ["Stopping"]
    : job.report?.problemCount
      ? ["Done, with problems", "bad"]
      : STATES[job.state];
  const progress = job.state === "RUNNING" && [
    h("progress", { "aria-label": title(job), max: job.total, value: job.total && job.done }),
    h(
      "p.soft.small",
      job.stage ?? "Starting",
      job.done > 0 && `: ${number(job.done)}`,
      job.total > 0 && ` of ${number(job.total)}`,
    ),
  ];
  return h(
    "li.stack.tight",
    h(
      "div.row",
      h("p.grow", h("strong", title(job)), h("span.soft.small", ` · ${job.author} · ${moment(job.created)}`)),
      badge(...state),
      button,
    ),
    progress,
    job.error && h("p.notice.bad.small", job.error),
    result(job),
  );
}

/** The latest jobs of some kinds. Call its `look` after starting one; `finished` is called when one ends. */
export async function jobPanel(heading, kinds, finished) {
  const list = h("ul.list");
  const area = panel(heading, list);
  let [timer, active, shown] = [null, [], null];
  const followed = new Set(); // Of many files dropped together, one that fails must not slip out of the list.
  area.look = async (started) => {
    clearTimeout(timer);
    if (started) active.push(started.id);
    for (const id of active) followed.add(id);
    // A failed look must not end the following: the server may only be restarting.
    const answer = await askOne(JOBS).catch(() => null);
    if (answer) {
      const jobs = answer.nodes
        .filter((job) => kinds.includes(job.kind))
        .filter((job, place) => place < FINISHED_SHOWN || isActive(job) || (followed.has(job.id) && wentWrong(job)));
      const stillActive = jobs.filter(isActive).map(({ id }) => id);
      if (active.some((id) => !stillActive.includes(id))) finished();
      active = stillActive;
      area.hidden = !jobs.length;
      if (shown !== (shown = JSON.stringify(jobs))) {
        keepingFocus(list, () =>
          fill(
            list,
            jobs.map((job) => jobEntry(job, area.look)),
          ),
        );
      }
    }
    clearTimeout(timer);
    if (active.length) timer = setTimeout(() => area.isConnected && area.look(), FOLLOW_MS);
  };
  await area.look();
  return area;
}
