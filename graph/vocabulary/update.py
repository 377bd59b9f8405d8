"""Moving a project, with its decisions, to a newer vocabulary."""

from collections.abc import Callable, Iterator
from typing import get_args

from msgspec import Struct
from msgspec.structs import replace

from graph.connection import Database
from graph.curation.soundness import cycle_through, describe, label_of, objection
from graph.errors import Conflict
from graph.lexicon.base import Base
from graph.lexicon.curated import Lexicon
from graph.records.decisions import Decision, Effect, Slot
from graph.records.models import Model
from graph.records.names import NAME_PREFIX
from graph.records.project import Change, ProjectState
from graph.records.relations import HYPERNYM, INSTANCE_HYPERNYM, IS_A, Claim
from graph.records.vocabulary import Vocabulary
from graph.transaction import Transaction, now
from graph.vocabulary.counterparts import Counterparts
from graph.vocabulary.storage import Packed
from graph.vocabulary.thesaurus import combine
from graph.writer.decisions import write_decisions
from graph.writer.generations import begin_generation

# The other slots rest on concepts and merges, and a relation's soundness on all of them.
_ORDER = {"concept": -2, "merge": -1, "relation": 1}
_SLOTS: list[Slot] = sorted(get_args(Slot), key=lambda slot: _ORDER.get(slot, 0))


class Lost(Struct, frozen=True):
    """A ruling that could not follow."""

    key: str
    what: str
    why: str


class _CannotFollow(Exception):
    """Why."""


def with_replaced(old: Vocabulary, newer: Vocabulary) -> Vocabulary:
    """`newer` takes the place of the project's wordnet, or of its thesaurus. The other, if there is one, stays."""
    kind = newer.sources[0].kind
    if namespace := next((found.namespace for found in old.sources if found.kind == kind and found.namespace), None):
        newer = replace(newer, sources=[replace(source, namespace=namespace) for source in newer.sources])
    sources = {source.id: source for source in old.sources if source.kind != kind}
    concepts = {concept.id: concept for concept in old.concepts if concept.source in sources}
    other = Vocabulary(
        sources=list(sources.values()),
        concepts=list(concepts.values()),
        words=[word for word in old.words if (word.concepts[0] in concepts if word.concepts else kind != "wordnet")],
        edges=[edge for edge in old.edges if edge.subject in concepts],
        statements={name: packed for name, packed in old.statements.items() if name in sources},
    )
    return combine(newer, other) if kind == "thesaurus" else combine(other, newer)


class Following:
    """The rulings in force, made again one by one on the new base, so that the result is sound there too."""

    def __init__(self, old: Lexicon, base: Base, counterparts: Counterparts) -> None:
        self._old = old
        self._counterparts = counterparts
        self.lexicon = Lexicon(base)
        self.lost: list[Lost] = []
        self.followed = 0
        for slot in _SLOTS:
            rulings = old.rulings(slot).items()
            # Suppressions go before acceptances, which may depend on them.
            for key, value in sorted(rulings, key=lambda ruling: ruling[1] == "accepted"):
                is_pin = slot == "concept"  # Not a ruling in its own right.
                try:
                    self._follow(slot, key, value)
                    self.followed += not is_pin
                except _CannotFollow as reason:
                    self.lost.append(Lost(key, self._spelled(slot, key, value), str(reason)))

    def effects(self) -> Iterator[Effect]:
        """What turns the old rulings into the new."""
        for slot in get_args(Slot):
            before, after = self._old.rulings(slot), self.lexicon.rulings(slot)
            yield from (Effect(slot, key, before[key], None) for key in before if key not in after)
            yield from (
                Effect(slot, key, before.get(key), after[key]) for key in after if before.get(key) != after[key]
            )

    def _concept(self, concept_id: str) -> str:
        record = None if concept_id.startswith(NAME_PREFIX) else self._old.record(concept_id)
        if record is None:
            return concept_id
        if record.origin != "base":
            parents = (parent for kind, parent in self._old.outgoing(concept_id) if kind in IS_A)
            return self._counterparts.of_addition(record, parents) or concept_id
        counterpart = self._counterparts.of(record)
        if counterpart is None:
            raise _CannotFollow(f"{record.label!r} ({concept_id}) is not in the new vocabulary")
        return counterpart

    def _claim(self, relation_id: str) -> Claim:
        subject, kind, target = Claim.parse(relation_id)
        claim = Claim(self._concept(subject), kind, self._concept(target))
        if claim.subject == claim.object:
            raise _CannotFollow("its two concepts are one in the new vocabulary")
        if kind in IS_A and (record := self.lexicon.concept(claim.subject)):
            claim = claim._replace(type=INSTANCE_HYPERNYM if record.instance else HYPERNYM)
        return claim.stored()

    def _follow(self, slot: Slot, key: str, value: str) -> None:
        lexicon = self.lexicon
        check: Callable[[], str | None] | None = None
        if slot == "concept" and self._concept(key) != key:
            return
        if slot == "merge":
            key, value = self._concept(key), self._concept(value)
            if lexicon.canonical(key) == lexicon.canonical(value):
                return
            check = lambda: cycle_through(lexicon, lexicon.canonical(key))  # noqa: E731
        elif slot in ("lemma", "definition"):
            concept_id, bar, lemma = key.partition("|")
            key = self._concept(concept_id) + bar + lemma
        elif slot == "name":
            value = self._concept(value)
        elif slot == "correction":
            key, value = self._claim(key).id, self._claim(value).id
        elif slot == "relation":
            claim = self._claim(key)
            key = claim.id
            if value == "accepted" and (canonical := lexicon.canonical_claim(claim)).subject != canonical.object:
                check = lambda: objection(lexicon, canonical)  # noqa: E731
        if lexicon.rulings(slot).get(key, value) != value:
            raise _CannotFollow("another decision, on a concept that is now the same one, says otherwise")
        lexicon.set(Effect(slot, key, None, value))
        if check and (problem := check()):
            lexicon.set(Effect(slot, key, value, None))
            raise _CannotFollow(problem)

    def _spelled(self, slot: Slot, key: str, value: str) -> str:
        old = self._old
        if slot in ("relation", "correction"):
            return f"{value if slot == 'relation' else 'corrected'} {describe(old, Claim.parse(key))}"
        concept_id, _, lemma = key.partition("|")
        return {
            "lemma": f"{value} the lemma {lemma!r} of {label_of(old, concept_id)}",
            "definition": f"defined {label_of(old, concept_id)} as {value!r}",
            "merge": f"merged {key} into {value}",
            "name": f"took the title {key!r} to mean {label_of(old, value)}",
        }[slot]


def logged_losses(database: Database, base: str) -> list[str]:
    """What could not follow when the project last moved to this base."""
    rows = database.rows("MATCH (d:Decision {target: $base}) RETURN d.note AS note ORDER BY d.number", base=base)
    return (rows[-1]["note"] or "").splitlines() if rows else []


def switch(
    tx: Transaction,
    packed: Packed,
    base: Base,
    counterparts: Counterparts,
    *,
    since: ProjectState,
    model: Model,
    author: str,
) -> Following | None:
    """Put the base and the moved decisions in force at once. None if that has been done already.

    What was found in documents names the old concepts, so it goes out of force with them: an empty generation takes
    its place, and the next is begun, for the documents to be read into.
    """
    state = tx.state
    if state.base == packed.digest:
        return None
    if (state.base, state.model) != (since.base, since.model):
        raise Conflict("the vocabulary or the model changed meanwhile; run the command again")
    following = Following(tx.lexicon, base, counterparts)
    packed.put_in_force(tx.raw)
    unmoved = Lexicon(base)  # As any process will have it, just before it applies the new decision.
    for slot in get_args(Slot):
        for key, value in tx.lexicon.rulings(slot).items():
            unmoved.set(Effect(slot, key, None, value))
    number, generation = state.decisions + 1, state.last_generation + 1
    decision = Decision(
        number=number,
        batch=number,
        action="follow_vocabulary",
        target=packed.digest,
        author=author,
        at=now(),
        note="\n".join(f"Could not follow: {lost.what}: {lost.why}" for lost in following.lost) or None,
        effects=tuple(following.effects()),
    )
    moved = unmoved.draft()
    moved.apply(decision)
    tx.lexicon = unmoved
    tx.update_state(
        base=packed.digest,
        generation=generation,
        last_generation=generation,
        building=None,
        building_model=None,
        swept=False,
    )
    write_decisions(tx, [decision], moved)
    begin_generation(tx, model)
    tx.announce(Change(base=packed.digest))
    return following
