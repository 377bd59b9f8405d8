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
const CARDS = `query($filter: CandidateFilter, $order: QueueOrder!, $first: Int, $after: String) {
  candidates(filter: $filter, order: $order, first: $first, after: $after) { nodes { ${CARD} } ${PAGE_INFO} }
}`;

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
      const page = await askOne(CARDS, { filter, order, first: this.#cursor ? PAGE : FIRST_PAGE, after: this.#cursor });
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

  /** A decision changes what can be said of the other cards about its subject: they may now be redundant. */
  async reread({ id, subject }) {
    const stale = this.cards.filter((card) => card.id !== id && card.subject.id === subject.id);
    for (const card of stale) {
      const fresh = await askOne(`query($id: ID!) { relation(id: $id) { ${CARD} } }`, { id: card.id }).catch(() => null);
      const place = this.cards.indexOf(card);
      if (!fresh || place < 0) continue;
      // The card on the screen is never swapped for another claim: the next key press is meant for it.
      if (fresh.status === card.status) this.cards[place] = fresh;
      else if (place > 0) this.cards.splice(place, 1);
      this.changed();
    }
  }
}
