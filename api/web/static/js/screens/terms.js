import { askOne } from "../lib/api.js";
import { field } from "../lib/controls.js";
import { heading } from "../lib/display.js";
import { h, joined } from "../lib/dom.js";
import { listing } from "../lib/listing.js";
import { PAGE_INFO, paged } from "../lib/paging.js";
import { empty } from "../lib/states.js";
import { jobPanel } from "../parts/jobs.js";
import { GROUP, STATUSES, groupCard, learnButton, wantedStatus } from "../usage/groups.js";

const CLUSTERS = `query($status: Status, $q: String, $after: String) {
  termClusters(status: $status, contains: $q, first: 20, after: $after) { nodes { ${GROUP} links { terms preposition } } ${PAGE_INFO} }
}`;
const LEARN = "mutation($method: String!, $top: Int) { learnTerms(method: $method, top: $top) { id } }";

const links = (cluster) =>
  cluster.links.length > 0 &&
  h(
    "p.soft.small",
    "Follows: ",
    joined(
      cluster.links
        .slice(0, 5)
        .map(({ terms, preposition }) => [terms.slice(0, 4).join(", "), " ", h("em", preposition)]),
      " · ",
    ),
  );

export default async function terms() {
  const { results, search, menu } = listing(({ q, status }) =>
    paged(
      (after) => askOne(CLUSTERS, { status: wantedStatus(status), q, after }),
      (found) =>
        h(
          "div.stack",
          found.map((cluster) => groupCard("termCluster", cluster, links(cluster), results.reload)),
        ),
      h("div.panel", empty("No cluster to show", "Learn clusters from the documents, or change the filter.")),
    ),
  );
  const jobs = await jobPanel("Learning", ["TERMS"], results.reload);
  const top = () =>
    field(
      "How many of the most frequent terms",
      h("input", { name: "top", type: "number", min: 2, value: 1500, required: true }),
    );
  const start = async (values) => jobs.look(await askOne(LEARN, { method: values.method, top: Number(values.top) }));
  return [
    heading(
      "Term clusters",
      "Terms that are used alike. An accepted cluster is a concept, with its members under it.",
      learnButton(
        "Learn clusters",
        "The present documents are clustered afresh. No decision is lost.",
        "As published by Reinberger and Spyns",
        top,
        start,
      ),
    ),
    jobs,
    h("div.row.fields", search("Search the clusters"), menu("Status", "status", STATUSES)),
    results,
  ];
}
