// What the curator does to the card on top, and how each step is taken back.
import { mutate, numbersOf } from "../lib/mutations.js";
import { STATUSES } from "../lib/wording.js";
import { VERDICTS, claimText } from "../parts/claim.js";
import { asWorded, objection } from "./card.js";
import { askNote, askSense, askType } from "./corrections.js";
import { discard, send, settled } from "./outbox.js";
import { Queue } from "./queue.js";

export class Desk {
  steps = [];
  note = "";
  message = "Use the buttons, or press their keys.";

  /** `changed()` redraws; `counted(by)` moves the number that is left. */
  constructor(filter, order, changed, counted) {
    Object.assign(this, { changed, counted, queue: new Queue(filter, order, changed) });
  }

  get card() {
    return this.queue.cards[0] && asWorded(this.queue.cards[0]);
  }

  get skipped() {
    return this.steps.filter((step) => !step.outcome).length;
  }

  allows(verdict) {
    const { card } = this;
    return (
      Boolean(card) &&
      ![verdict, "KNOWN"].includes(card.status) &&
      !(verdict === "ACCEPTED" && objection(card, "UNSOUND"))
    );
  }

  #say(message) {
    [this.message, this.note] = [message, ""];
    this.changed();
  }

  #pass(told, asked, name, given) {
    const card = this.queue.next();
    const step = { card, ...send(asked, name, { ...given, note: this.note }) };
    this.steps.push(step);
    this.counted(-1);
    step.outcome.then((outcome) => {
      if (outcome) return this.queue.rereadAround(card);
      step.refused = true;
      if (this.steps.at(-1) === step) this.message = `Not saved. ${asked}`;
      this.changed();
    });
    this.#say(told);
  }

  decide(verdict) {
    if (!this.allows(verdict)) return;
    const { card } = this;
    // Only what the card showed is overruled: a colleague's decision since then still comes back as a conflict.
    const given = {
      ids: [card.id],
      verdict,
      reverse: card.status !== "CANDIDATE",
      allowRedundant: Boolean(objection(card, "REDUNDANT")),
    };
    this.#pass(`${STATUSES[verdict]}: ${claimText(card)}`, `${VERDICTS[verdict]}: ${claimText(card)}`, "decide", given);
  }

  async #correct(ask) {
    const { card } = this;
    const change = card && card.status !== "KNOWN" && (await ask(card));
    if (!change || this.card?.id !== card.id) return;
    const words = claimText({ ...card, ...change });
    const given = {
      id: card.id,
      type: change.type,
      subject: change.subject?.id,
      object: change.object?.id,
      reverse: card.status !== "CANDIDATE",
    };
    this.#pass(`Accepted instead: ${words}`, `Accept instead: ${words}`, "correct", given);
  }

  otherSense = () => this.#correct(askSense);
  otherType = () => this.card?.object.origin !== "NAME" && this.#correct(askType);

  reopen() {
    const { card } = this;
    const [last] = card.history.nodes;
    this.#pass(`Decision taken back: ${claimText(card)}`, `Take back: ${claimText(card)}`, "undo", {
      decisions: [last.number],
    });
  }

  async addNote() {
    this.note = (this.card && (await askNote(this.card, this.note)))?.note ?? this.note;
    this.changed();
  }

  skip() {
    const { card } = this;
    if (!card) return;
    this.steps.push({ card: this.queue.next() });
    this.#say(`Skipped: ${claimText(card)}`);
  }

  async merge(concept, into) {
    await settled();
    const outcome = await mutate("merge", { concept: concept.id, into: into.id });
    this.steps.push({ words: `the merge of ${concept.label}`, outcome: Promise.resolve(outcome) });
    this.#restart(`Merged: ${concept.label} is ${into.label}`);
  }

  #restart(message) {
    this.queue.restart();
    this.counted();
    this.#say(message);
  }

  /** The card is back at once. The server hears of it after the decision itself, whose number it needs. */
  async undo() {
    const step = this.steps.pop();
    const words = step.words ?? claimText(asWorded(step.card));
    if (step.card) this.queue.putBack(step.card);
    if (!step.outcome) return this.#say(`Back to: ${words}`);
    const { outcome } = send(`Undo: ${words}`, "undo", async () => {
      const saved = await step.outcome;
      if (!saved) discard(step.key);
      return saved?.decisions.length && { decisions: numbersOf(saved) };
    });
    if (!step.card) return (await outcome) && this.#restart(`Undone: ${words}`);
    this.counted(+1);
    this.#say(`${step.refused ? "Back to" : "Undone"}: ${words}`);
    // If nothing was undone, the card may not be as it was: it is shown as the server has it.
    if (await outcome) this.queue.rereadAround(step.card);
    else this.queue.reread(step.card, { whatever: true });
  }
}
