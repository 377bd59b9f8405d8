// The cards that are loaded and waiting, kept well ahead of the curator.
import { askOne } from "../lib/api.js";
import { PAGE_INFO } from "../lib/paging.js";
import { CONCEPT, NAMED } from "../parts/concept.js";
import { EVIDENCE } from "../parts/evidence.js";

// A short first page opens the screen sooner.
const [FIRST_PAGE, PAGE, LOW_WATER] = [4, 20, 20];

const END = `${CONCEPT} nearDuplicates { ${CONCEPT} } otherSenses { ${CONCEPT} }`;
const CARD = `id type status confidence support supported objections { kind message }
  subject { ${END} parents { ${NAMED} } } object { ${END} pathToRoot { ${NAMED} } }
  evidence(first: 3) { totalCount nodes { ${EVIDENCE} } }
  history(first: 1) { nodes { number action author at note } }`;

export function queuePage(fields, variables) {
  const query = `query($filter: CandidateFilter, $order: QueueOrder! = CONFIDENCE, $first: Int, $after: String) {
    candidates(filter: $filter, order: $order, first: $first, after: $after) { nodes { ${fields} } ${PAGE_INFO} }
  }`;
  return askOne(query, variables);
}

export async function queueSize(filter) {
  return (await askOne("query($filter: CandidateFilter) { candidates(filter: $filter) { totalCount } }", { filter }))
    .totalCount;
}

export class Queue {
  cards = [];
  more = true;
  error = null;
  #cursor = null;
  #seen = new Set();
  #loading = false;

  /** `changed` is called whenever cards arrive or fail to. */
  constructor(filter, order, changed) {
    Object.assign(this, { filter, order, changed });
  }

  async fill() {
    if (this.#loading || !this.more || this.cards.length >= LOW_WATER) return;
    this.#loading = true;
    const { filter, order, cards } = this;
    try {
      const page = await queuePage(CARD, {
        filter,
        order,
        first: this.#cursor ? PAGE : FIRST_PAGE,
        after: this.#cursor,
      });
      if (cards === this.cards) this.#take(page);
    } catch (error) {
      this.error = error;
    }
    this.#loading = false;
    this.changed();
    if (!this.error) this.fill();
  }

  #take({ nodes, pageInfo }) {
    this.cards.push(...nodes.filter(({ id }) => !this.#seen.has(id)));
    for (const { id } of nodes) this.#seen.add(id);
    [this.more, this.#cursor, this.error] = [pageInfo.hasNextPage, pageInfo.endCursor, null];
  }

  next() {
    const card = this.cards.shift();
    this.fill();
    return card;
  }

  putBack(card) {
    this.cards.unshift(card);
  }

  /** Read the waiting cards afresh, after a merge has moved them to other concepts. What was passed stays passed. */
  restart() {
    for (const { id } of this.cards) this.#seen.delete(id);
    [this.cards, this.more, this.#cursor] = [[], true, null];
    this.fill();
  }

  /** One whose status has changed leaves the line, unless it is on the screen or wanted `whatever` its status. */
  async reread(card, { whatever = false } = {}) {
    const fresh = await askOne(`query($id: ID!) { relation(id: $id) { ${CARD} } }`, { id: card.id }).catch(() => null);
    const place = this.cards.indexOf(card);
    if (!fresh || place < 0) return;
    // The next key press is meant for what is on the screen, so that is never swapped for another claim.
    if (whatever || fresh.status === card.status) this.cards[place] = fresh;
    else if (place > 0) this.cards.splice(place, 1);
    this.changed();
  }

  /** A decision bears on the other cards about its subject: they may now be redundant. */
  async rereadAround({ id, subject }) {
    for (const card of this.cards.filter((other) => other.id !== id && other.subject.id === subject.id))
      await this.reread(card);
  }
}
