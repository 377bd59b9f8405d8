// A concept between what it belongs to, at the left, and what belongs to it, at the right.
import { h, svg } from "../lib/dom.js";
import { number, percent, shortened } from "../lib/format.js";
import { byImportance, isInverse, storedType, verb } from "../lib/wording.js";
import { conceptAddress } from "../parts/concept.js";

const [WIDTH, BOX, HEIGHT, ROW, CENTRE] = [780, 230, 38, 45, 180];
const MOST_ON_A_SIDE = 7;
const KINDS = { KNOWN: "In the base vocabulary", ACCEPTED: "Accepted", CANDIDATE: "To review" };

/** Takes from each status in turn, so that a crowd of base edges does not hide the few that are new. */
function chosen(links) {
  const sorted = links.toSorted((a, b) => byImportance(a.type, b.type));
  const ranked = Object.keys(KINDS).flatMap((status) =>
    sorted.filter((link) => link.status === status).map((link, rank) => ({ link, rank })),
  );
  const kept = new Set(ranked.toSorted((a, b) => a.rank - b.rank).slice(0, MOST_ON_A_SIDE));
  return ranked.filter((one) => kept.has(one)).map(({ link }) => link);
}

function neighbour({ type, status, confidence, object: other }, label, x, y, middle) {
  const left = x === 0;
  const [from, to] = left ? [BOX, (WIDTH - CENTRE) / 2] : [x, (WIDTH + CENTRE) / 2];
  const words = left ? verb(type, other.label) : `${verb(storedType(type), label)} ${label}`;
  const caption = shortened(words, 32) + (status === "CANDIDATE" ? ` · ${percent(confidence)}` : "");
  const [small, large] = left ? [-4, 12] : [13, -2];
  return svg(
    `g.${status.toLowerCase()}`,
    svg("path.edge", { d: `M${from} ${y}C${(from + to) / 2} ${y} ${(from + to) / 2} ${middle} ${to} ${middle}` }),
    svg(
      "a",
      { href: other.origin === "NAME" ? null : conceptAddress(other) },
      svg(
        "title",
        `${left ? `${label} ${words} ${other.label}` : `${other.label} ${words}`} (${KINDS[status].toLowerCase()})`,
      ),
      svg("rect", { x, y: y - HEIGHT / 2, width: BOX, height: HEIGHT, rx: 6 }),
      svg("text.caption", { x: x + 10, y: y + small }, caption),
      svg("text", { x: x + 10, y: y + large }, shortened(other.label, 28)),
    ),
  );
}

/** `links` are relations as reached from the concept. `unlisted` is how many more there are on each side. */
export function neighbourhood(concept, links, unlisted) {
  const sides = [false, true].map((inward) => {
    const all = links.filter(({ type }) => isInverse(type) === inward);
    const shown = chosen(all);
    return { shown, x: inward ? WIDTH - BOX : 0, rest: all.length - shown.length + unlisted[Number(inward)] };
  });
  const height = Math.max(...sides.map(({ shown, rest }) => shown.length * ROW + (rest ? 20 : 0)), ROW + 10);
  const middle = height / 2;
  const side = ({ shown, x, rest }) => {
    const top = middle - (shown.length * ROW + (rest ? 20 : 0)) / 2;
    const more =
      rest > 0 && svg("text.caption", { x: x + 10, y: top + shown.length * ROW + 13 }, `and ${number(rest)} more`);
    return [shown.map((link, place) => neighbour(link, concept.label, x, top + (place + 0.5) * ROW, middle)), more];
  };
  const centre = svg(
    "g.centre",
    svg("rect", { x: (WIDTH - CENTRE) / 2, y: middle - 24, width: CENTRE, height: 48, rx: 24 }),
    svg("text", { x: WIDTH / 2, y: middle + 5 }, shortened(concept.label, 18)),
  );
  const key = ([status, words]) =>
    h(
      "li.row",
      svg(
        `svg.${status.toLowerCase()}`,
        { width: 30, height: 6, "aria-hidden": true },
        svg("path.edge", { d: "M0 3h30" }),
      ),
      words,
    );
  return h(
    "div.stack.neighbourhood",
    svg(
      "svg.drawing",
      { viewBox: `-2 0 ${WIDTH + 4} ${height}`, role: "group", "aria-label": `The concepts around ${concept.label}` },
      sides.map(side),
      centre,
    ),
    h("ul.row.legend.soft.small", Object.entries(KINDS).map(key)),
  );
}
