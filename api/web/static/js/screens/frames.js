import { askOne } from "../lib/api.js";
import { action, checkbox } from "../lib/controls.js";
import { heading, panel, table } from "../lib/display.js";
import { h, joined } from "../lib/dom.js";
import { listing } from "../lib/listing.js";
import { PAGE_INFO, paged } from "../lib/paging.js";
import { empty } from "../lib/states.js";
import { viewer } from "../lib/viewer.js";
import { jobPanel } from "../parts/jobs.js";
import { act } from "../usage/acts.js";
import { GROUP, STATUSES, groupCard, learnButton, wantedStatus } from "../usage/groups.js";

const CLASSES = `query($status: Status, $level: Int, $q: String, $after: String) {
  nounClasses(status: $status, level: $level, contains: $q, first: 20, after: $after) {
    nodes { ${GROUP} level slots { verb role removed induced } } ${PAGE_INFO}
  }
}`;
const FRAME = `query($q: String!) { frame(verb: $q, withCandidates: true) {
  verb slots { role uses induced classes { name status } nouns(first: 12) { nodes { noun } } }
} }`;
const LEARN =
  "mutation($method: String!, $unattended: Boolean!) { learnFrames(method: $method, unattended: $unattended) { id } }";
// Keys that are plain numbers would be listed before "Any".
const LEVELS = { "": "Any", "01": "1", "02": "2", "03": "3", "04": "4", "05": "5", "06": "6" };
const SLOTS_SHOWN = 8;

const listed = (words) => words.join(", ") || h("span.soft", "None");

function slotTable(found, changed) {
  const words = ({ verb, role }) => `${verb} + ${role}`;
  const toggle = (slot) => {
    const [what, argument, done] = slot.removed
      ? ["Restore", "restoreSlots", "Restored"]
      : ["Remove", "removeSlots", "Removed"];
    const work = () =>
      act(
        "editGroup",
        found,
        { [argument]: [{ verb: slot.verb, role: slot.role }] },
        `${done} “${words(slot)}”.`,
        changed,
      );
    return action("button.small.plain", what, work, { "aria-label": `${what} ${words(slot)}` });
  };
  const columns = [
    { title: "Fills", cell: (slot) => h(slot.removed ? "s.unbroken" : "span.unbroken", words(slot)) },
    { title: "Newly covered", cell: (slot) => listed(slot.removed ? [] : slot.induced) },
    viewer.curates && { title: "Change", quiet: true, cell: toggle },
  ];
  return table(columns, found.slots);
}

function framePanel({ verb, slots }) {
  const columns = [
    { title: "Role", cell: ({ role }) => h("span.unbroken", role) },
    { title: "Uses", numeric: true, cell: ({ uses }) => uses },
    { title: "Seen", cell: ({ nouns }) => listed(nouns.nodes.map(({ noun }) => noun)) },
    {
      title: "Classes",
      cell: ({ classes }) =>
        joined(
          classes.map(({ name, status }) => (status === "ACCEPTED" ? h("strong", name) : name)),
          "; ",
        ),
    },
    { title: "Induced", cell: ({ induced }) => listed(induced) },
  ];
  return panel(`What “${verb}” takes`, table(columns, slots.slice(0, SLOTS_SHOWN)));
}

export default async function frames() {
  const { results, search, menu } = listing(async ({ q, status, level }) => {
    const classes = paged(
      (after) => askOne(CLASSES, { status: wantedStatus(status), level: Number(level) || null, q, after }),
      (found) =>
        h(
          "div.stack",
          found.map((one) => groupCard("nounClass", one, slotTable(one, results.reload), results.reload)),
        ),
      h(
        "div.panel",
        empty("No class to show", "Learn the next level from what has been accepted, or change the filter."),
      ),
    );
    const [frame, cards] = await Promise.all([q && askOne(FRAME, { q }), classes]);
    return [frame && framePanel(frame), cards];
  });
  const jobs = await jobPanel("Learning", ["FRAMES"], results.reload);
  const unattended = () => checkbox("Build all the levels now, on candidates too", { name: "unattended" });
  const start = async (values) =>
    jobs.look(await askOne(LEARN, { method: values.method, unattended: "unattended" in values }));
  const about =
    "Frames are learned from the present documents, and classes are proposed one level above those that were accepted.";
  return [
    heading(
      "Verb frames",
      "Classes of nouns that fill the same slots. Accepting one allows its nouns in all its slots, and lets the next level be built on it.",
      learnButton("Learn the next level", about, "As published for ASIUM", unattended, start),
    ),
    jobs,
    h(
      "div.row.fields",
      search("Search for a verb or a noun"),
      menu("Status", "status", STATUSES),
      menu("Level", "level", LEVELS),
    ),
    results,
  ];
}
