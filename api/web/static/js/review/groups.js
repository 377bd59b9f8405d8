// The queue in groups that share a parent or a pattern.
import { askOne } from "../lib/api.js";
import { meter } from "../lib/display.js";
import { h } from "../lib/dom.js";
import { count, percent } from "../lib/format.js";
import { PAGE_INFO, paged } from "../lib/paging.js";
import { loaded } from "../lib/states.js";
import { storedType, verb } from "../lib/wording.js";
import { CONCEPT, conceptSummary } from "../parts/concept.js";
import { PATTERN, wording } from "../parts/pattern.js";
import { members } from "./members.js";

const GROUPS = `query($by: GroupBy!, $filter: CandidateFilter, $after: String) {
  candidateGroups(by: $by, filter: $filter, first: 25, after: $after) {
    nodes { key count meanConfidence parent { ${CONCEPT} otherSenses { ${CONCEPT} } } pattern { ${PATTERN} } } ${PAGE_INFO}
  }
}`;

function title({ parent, pattern }) {
  if (parent) return conceptSummary(parent);
  if (!pattern) return h("p.grow", "An earlier model’s pattern");
  const precision = pattern.precision !== null && `, and is right ${percent(pattern.precision)} of the time`;
  return h(
    "div.grow",
    h("p", wording(pattern)),
    h("p.soft.small", `Finds “${verb(storedType(pattern.type))}”`, precision),
  );
}

function groupEntry(group, filter, counted) {
  const size = h("strong.numeric", count(group.count, "claim"));
  const sized = (total) => size.replaceChildren(count(total, "claim"));
  const ontoggle = () => {
    if (!details.open || details.childElementCount > 1) return;
    const changed = () => Promise.all([counted(), area.reload()]);
    const area = loaded(() => members({ filter, parent: group.parent, sized, changed }));
    details.append(area);
  };
  const details = h("details.group", { ontoggle }, h("summary.row", title(group), meter(group.meanConfidence), size));
  return h("li", details);
}

export function groupsView({ by, filter, counted, nothing }) {
  const fetchPage = async (after) => {
    const page = await askOne(GROUPS, { by, filter, after });
    const within = ({ key }) => ({ ...filter, [by === "PARENT" ? "object" : "pattern"]: key });
    return { ...page, nodes: page.nodes.map((group) => groupEntry(group, within(group), counted)) };
  };
  return {
    element: h(
      "div.panel",
      loaded(() => paged(fetchPage, (entries) => h("ul.list", entries), nothing())),
    ),
  };
}
