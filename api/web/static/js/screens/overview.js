import { ask } from "../lib/api.js";
import { figures, heading, panel, portion } from "../lib/display.js";
import { h } from "../lib/dom.js";
import { count, number, percent } from "../lib/format.js";
import { address } from "../lib/url.js";
import { EXPORTS, exportPanel } from "../overview/export.js";
import { modelPanel } from "../overview/model.js";
import { BANDS, precisionPanel } from "../overview/precision.js";
import { DECISION, decisionList } from "../parts/decisions.js";
import { jobPanel } from "../parts/jobs.js";

const OVERVIEW = `{
  statistics { baseConcepts newConcepts documents previousModel method patterns known candidates accepted rejected precision { ${BANDS} } }
  decisions(first: 5) { nodes { ${DECISION} } } methods ${EXPORTS}
}`;

function progress({ candidates, accepted, rejected, known, documents, newConcepts }) {
  const linked = (value, href) => h("a.figure", { href }, number(value));
  const [decided, all] = [accepted + rejected, accepted + rejected + candidates];
  return h(
    "div.panel.stack",
    figures({
      "To review": linked(candidates, "./"),
      Accepted: linked(accepted, address("", { status: "accepted" })),
      Rejected: linked(rejected, address("", { status: "rejected" })),
      "Already known": linked(known, address("", { status: "known" })),
      "New concepts": newConcepts,
      Documents: linked(documents, "./documents"),
    }),
    all > 0 &&
      h(
        "div.stack.tight",
        h("span.bar.wide", portion(accepted / all), portion(rejected / all, "span.bad")),
        h("p.soft.small", `${number(decided)} of ${count(all, "claim")} decided (${percent(decided / all)})`),
      ),
  );
}

export default async function overview(refresh) {
  const [{ statistics, decisions, methods, exports }, jobs] = await Promise.all([
    ask(OVERVIEW),
    jobPanel("Learning", ["LEARN", "RESTORE_MODEL"], refresh),
  ]);
  const latest = decisions.nodes.length ? decisionList(decisions.nodes, refresh) : h("p.soft", "None yet.");
  return [
    heading("Overview", `Growing a vocabulary of ${count(statistics.baseConcepts, "concept")}.`),
    progress(statistics),
    h(
      "div.columns",
      h(
        "div.stack",
        precisionPanel(statistics.precision),
        panel("Latest decisions", latest, h("a.small", { href: "./decisions" }, "All decisions")),
      ),
      h("div.stack", modelPanel(statistics, methods, jobs.look), jobs, exportPanel(exports)),
    ),
  ];
}
