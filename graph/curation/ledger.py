"""Collecting the decisions of one transaction, checking them, and committing them with all that follows."""

from collections.abc import Iterable, Sequence

import msgspec
from msgspec import Struct

from graph.curation.soundness import cycle_through, describe, label_of, objection
from graph.errors import BadInput, LimitExceeded, NotFound, Unsound
from graph.records.decisions import Action, Decision, Effect, Slot
from graph.records.names import NAME_PREFIX
from graph.records.relations import IS_A, Claim
from graph.records.vocabulary import Concept
from graph.transaction import Transaction, now
from graph.writer.concepts import concept_node, own_key
from graph.writer.decisions import write_decisions
from graph.writer.meanings import Names

MAX_NOTE_LENGTH = 10_000

_TITLES = "MATCH (n:Naming {concept: row}) WHERE n.generation = $generation RETURN DISTINCT n.key AS key"


class Outcome(Struct, frozen=True):
    decisions: list[Decision]
    relations: list[str] = []  # The ids of the relations that the call leaves decided, in the order asked for.
    concept: str | None = None  # The concept that it made or changed.
    added: list[str] = []  # The relations that gained their first evidence by it, or lost their last.
    retracted: list[str] = []
    skipped: dict[str, str] = {}  # Why, by relation id.


def encode_concept(concept: Concept) -> str:
    return msgspec.json.encode(concept).decode()


class Ledger:
    """`set` changes a draft of the lexicon at once; `record` makes one decision of all that was set since the last."""

    def __init__(self, tx: Transaction, author: str, note: str | None) -> None:
        if note is not None and len(note) > MAX_NOTE_LENGTH:
            raise LimitExceeded(f"the note has {len(note):,} characters; the limit is {MAX_NOTE_LENGTH:,}")
        self.tx = tx
        self.lexicon = tx.lexicon.draft()
        self._author, self._note, self._at = author, note or None, now()
        self._decisions: list[Decision] = []
        self._effects: list[Effect] = []
        self._pins: dict[str, list[tuple[Slot, str, str]]] = {}

    def set(self, slot: Slot, key: str, value: str | None, *, lasting: bool = False) -> None:
        effect = Effect(slot, key, self.lexicon.rulings(slot).get(key), value, lasting)
        if effect.before != effect.after:
            self._effects.append(effect)
            self.lexicon.set(effect)

    def look_up(self, concept_ids: Iterable[str]) -> None:
        """Find out, for many concepts in few queries, what pinning them takes."""
        ids = sorted({found for found in concept_ids if found not in self._pins and not found.startswith(NAME_PREFIX)})
        self._pins.update({concept_id: [] for concept_id in ids})
        tx, generation = self.tx, self.tx.state.generation
        unpinned = {found: key for found in ids if not tx.lexicon.record(found) and (key := own_key(found))}
        keys = {row["key"] for row in tx.each(ids, _TITLES, generation=generation)}
        names = Names(tx, generation).load([*keys, *unpinned.values()])
        for concept_id, key in unpinned.items():
            # From the namings: until the sweep, the stored node may be as the previous model left it.
            if (node := concept_node(tx, key, {generation: names})) and node["id"] == concept_id:
                concept = Concept(id=concept_id, lemmas=tuple(node["lemmas"]), instance=node["instance"], origin="text")
                self._pins[concept_id].append(("concept", concept_id, encode_concept(concept)))
                keys.add(key)
        for key in sorted(keys):
            if (meaning := names.meaning(key, tx.lexicon)) and meaning.concept in self._pins:
                self._pins[meaning.concept].append(("name", key, meaning.concept))

    def pin(self, concept_id: str) -> Concept:
        """Fix a concept, and the titles that mean it, against later documents and models. Follows merges."""
        concept_id = self.lexicon.canonical(concept_id)
        self.look_up([concept_id])
        for slot, key, value in self._pins.get(concept_id, ()):
            if key not in self.lexicon.rulings(slot):
                self.set(slot, key, value, lasting=True)
        concept = self.lexicon.concept(concept_id)
        if concept is None:
            raise NotFound(f"there is no concept {concept_id!r}")
        return concept

    def pin_ends(self, claim: Claim) -> None:
        self.pin(claim.subject)
        if not claim.object.startswith(NAME_PREFIX):
            self.pin(claim.object)

    def record(
        self, action: Action, target: str, *, confidence: float | None = None, undoes: int | None = None
    ) -> None:
        effects, self._effects = self._effects, []
        if all(effect.lasting for effect in effects):
            raise BadInput("that would change nothing")
        self._verify(effects)
        self.lexicon.decisions += 1
        self._decisions.append(
            Decision(
                number=self.lexicon.decisions,
                batch=self.tx.state.decisions + 1,
                action=action,
                target=target,
                author=self._author,
                at=self._at,
                note=self._note,
                confidence=confidence,
                undoes=undoes,
                effects=tuple(effects),
            )
        )

    def _verify(self, effects: Sequence[Effect]) -> None:
        """Whatever the act, the trusted taxonomy must be sound after it."""
        lexicon = self.lexicon
        for effect in effects:
            if effect.slot == "merge":
                for end in filter(None, (effect.key, effect.before)):
                    if problem := cycle_through(lexicon, lexicon.canonical(end)):
                        raise Unsound(f"cannot merge or part {label_of(self.tx.lexicon, effect.key)}: {problem}")
            for claim in self._trusted_claims(effect):
                if problem := objection(lexicon, claim):
                    raise Unsound(f"{describe(lexicon, claim)} cannot stand: {problem}")

    def _trusted_claims(self, effect: Effect) -> list[Claim]:
        """The trusted edges whose soundness this effect bears on."""
        lexicon = self.lexicon
        if effect.slot == "relation":
            claim = lexicon.canonical_claim(Claim.parse(effect.key))
            return [claim] if (claim.type, claim.object) in lexicon.outgoing(claim.subject) else []
        if effect.slot in ("concept", "merge") and effect.before is not None:
            here = lexicon.canonical(effect.key)
            claims = (Claim(here, *edge).stored() for edge in lexicon.edges(here))
            return [claim for claim in claims if claim.type in IS_A and not lexicon.base.has(claim)]
        return []

    def commit(
        self, *, relations: Sequence[str] = (), concept: str | None = None, skipped: dict[str, str] | None = None
    ) -> Outcome:
        added, retracted = [], []
        if self._decisions:
            change = write_decisions(self.tx, self._decisions, self.lexicon)
            added, retracted = change.added, change.retracted
        return Outcome(self._decisions, list(relations), concept, added, retracted, skipped or {})
