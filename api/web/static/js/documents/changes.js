// What each edit of a document changed.
import { askOne } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { moment } from "../lib/format.js";
import { listing } from "../lib/listing.js";
import { empty } from "../lib/states.js";
import { CLAIM, claim, statusBadge } from "../parts/claim.js";

const DIFF = `query($id: ID!, $from: String, $to: String) { documentDiff(id: $id, from: $from, to: $to) {
  added { relation { ${CLAIM} } } retracted { relation { ${CLAIM} } } addedSentences removedSentences
} }`;

function side(title, tone, findings, sentences, element) {
  const relations = findings.map(({ relation }) =>
    h("li.row.apart", claim(relation), relation.status !== "CANDIDATE" && statusBadge(relation)),
  );
  return h(
    "section.stack.tight",
    h("h2", title),
    h("h3", "Relations"),
    relations.length ? h("ul.list", relations) : h("p.soft", "None"),
    h("h3", "Sentences"),
    sentences.length
      ? sentences.map((sentence) => h(`p.notice.serif.${tone}`, h(element, sentence)))
      : h("p.soft", "None"),
  );
}

/** `versions` come newest first. */
export function changes(id, versions) {
  if (versions.length < 2)
    return empty("It has not been edited", "When it is edited or added again, what changed will be shown here.");
  const edits = versions.slice(0, -1);
  const { results, menu } = listing(async ({ edit }) => {
    const place = Math.max(
      edits.findIndex(({ version }) => version === edit),
      0,
    );
    const diff = await askOne(DIFF, { id, to: versions[place].version, from: versions[place + 1].version });
    return h(
      "div.columns",
      side("Gained", "good", diff.added, diff.addedSentences, "ins"),
      side("Lost", "bad", diff.retracted, diff.removedSentences, "del"),
    );
  });
  const options = Object.fromEntries(
    edits.map(({ version, added }, place) => [version, `${moment(added)}${place ? "" : " (the latest)"}`]),
  );
  return [h("div.row", menu("Edit of", "edit", options)), results];
}
