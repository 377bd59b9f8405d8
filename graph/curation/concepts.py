"""Making and describing concepts by hand."""

import itertools
from collections.abc import Sequence

from msgspec.structs import replace

from graph.curation.ledger import Ledger, Outcome, encode_concept
from graph.errors import BadInput, Conflict, LimitExceeded, NotFound
from graph.records.decisions import Slot
from graph.records.names import MAX_KEY_LENGTH, name_key, new_concept_id, split_title, tidy
from graph.records.relations import HYPERNYM, INSTANCE_HYPERNYM, IS_A, Claim
from graph.records.vocabulary import Concept
from graph.transaction import Transaction
from graph.writer.meanings import ENTRY, Names

MAX_DEFINITION_LENGTH = 10_000
PARTS_OF_SPEECH = ("n", "v", "a", "r")


def checked_lemma(lemma: str) -> str:
    lemma = tidy(lemma)
    if len(lemma) > MAX_KEY_LENGTH:
        raise LimitExceeded(f"a lemma has {len(lemma):,} characters; the limit is {MAX_KEY_LENGTH}")
    if not lemma:
        raise BadInput("a lemma is empty")
    return lemma


def _checked_definition(definition: str | None) -> str | None:
    if definition and len(definition) > MAX_DEFINITION_LENGTH:
        raise LimitExceeded(
            f"the definition has {len(definition):,} characters; the limit is {MAX_DEFINITION_LENGTH:,}"
        )
    return " ".join((definition or "").split()) or None


def give_lemma(ledger: Ledger, concept_id: str, lemma: str) -> None:
    if lemma not in ledger.pin(concept_id).lemmas:
        ledger.set("lemma", f"{concept_id}|{lemma}", "added")


def create_concept(
    ledger: Ledger, lemmas: Sequence[str], *, pos: str = "n", instance: bool = False, definition: str | None = None
) -> Concept:
    """Its id is that of its first lemma, numbered if another concept has that."""
    if not lemmas:
        raise BadInput("a concept needs a lemma")
    if pos not in PARTS_OF_SPEECH:
        raise BadInput(f"{pos!r} is not a part of speech; use one of {', '.join(PARTS_OF_SPEECH)}")
    label, *others = map(checked_lemma, lemmas)
    ids = (new_concept_id(label if number == 1 else f"{label} ({number})") for number in itertools.count(1))
    taken = "MATCH (c:Concept {id: $id}) RETURN c.id"
    free = next(found for found in ids if not ledger.lexicon.record(found) and not ledger.tx.run(taken, id=found))
    concept = Concept(id=free, lemmas=(label,), pos=pos, instance=instance, origin="curator")
    ledger.set("concept", free, encode_concept(concept))
    ledger.set("definition", free, _checked_definition(definition))
    for lemma in others:
        give_lemma(ledger, free, lemma)
    return concept


def add_concept(
    tx: Transaction,
    lemmas: Sequence[str],
    *,
    pos: str = "n",
    instance: bool = False,
    definition: str | None = None,
    parent: str | None = None,
    author: str,
    note: str | None = None,
) -> Outcome:
    ledger = Ledger(tx, author, note)
    concept = create_concept(ledger, lemmas, pos=pos, instance=instance, definition=definition)
    relations = []
    if parent is not None:
        relations.append(Claim(concept.id, INSTANCE_HYPERNYM if instance else HYPERNYM, ledger.pin(parent).id).id)
        ledger.set("relation", relations[0], "accepted")
    ledger.record("add_concept", concept.id)
    return ledger.commit(concept=concept.id, relations=relations)


def add_lemma(tx: Transaction, concept_id: str, lemma: str, *, author: str, note: str | None = None) -> Outcome:
    ledger = Ledger(tx, author, note)
    concept, lemma = ledger.pin(concept_id), checked_lemma(lemma)
    if lemma in concept.lemmas:
        raise Conflict(f"{concept.label!r} already has the lemma {lemma!r}")
    give_lemma(ledger, concept.id, lemma)
    ledger.record("add_lemma", concept.id)
    return ledger.commit(concept=concept.id)


def take_lemma(ledger: Ledger, concept_id: str, lemma: str) -> None:
    concept = ledger.pin(concept_id)
    if lemma not in concept.lemmas:
        raise NotFound(f"{concept.label!r} has no lemma {lemma!r}")
    if len(concept.lemmas) == 1:
        raise BadInput(f"{lemma!r} is the concept's only lemma")
    ledger.set("lemma", f"{concept.id}|{lemma}", "removed")


def remove_lemma(tx: Transaction, concept_id: str, lemma: str, *, author: str, note: str | None = None) -> Outcome:
    ledger = Ledger(tx, author, note)
    concept = ledger.pin(concept_id)
    take_lemma(ledger, concept.id, lemma)
    ledger.record("remove_lemma", concept.id)
    return ledger.commit(concept=concept.id)


def define(
    tx: Transaction, concept_id: str, definition: str | None, *, author: str, note: str | None = None
) -> Outcome:
    """Without a definition, the concept goes back to that of the base or of its entry."""
    ledger = Ledger(tx, author, note)
    concept = ledger.pin(concept_id)
    ledger.set("definition", concept.id, _checked_definition(definition))
    ledger.record("define", concept.id)
    return ledger.commit(concept=concept.id)


def set_instance(ledger: Ledger, concept: Concept, *, instance: bool) -> None:
    """Make a pinned concept an instance or a class. What was decided about its parents follows it."""
    if concept.origin == "base":
        raise BadInput(f"whether {concept.label!r} is an instance is the base vocabulary's to say")
    lexicon, members = ledger.lexicon, ledger.lexicon.members(concept.id)

    def retyped(relation_id: str) -> str:
        claim = Claim.parse(relation_id)
        if claim.subject not in members or claim.type not in IS_A:
            return relation_id
        return claim._replace(type=INSTANCE_HYPERNYM if instance else HYPERNYM).id

    for member in members:
        if (record := lexicon.record(member)) and record.origin != "base":
            ledger.set("concept", member, encode_concept(replace(record, instance=instance)))
    slots: tuple[Slot, ...] = ("relation", "correction")
    for slot in slots:
        for key, value in list(lexicon.rulings(slot).items()):
            if retyped(key) != key:
                ledger.set(slot, key, None)
            ledger.set(slot, retyped(key), retyped(value) if slot == "correction" else value)


def describe(tx: Transaction, concept_id: str, *, instance: bool, author: str, note: str | None = None) -> Outcome:
    ledger = Ledger(tx, author, note)
    concept = ledger.pin(concept_id)
    set_instance(ledger, concept, instance=instance)
    ledger.record("describe", concept.id)
    return ledger.commit(concept=concept.id)


def choose_sense(
    tx: Transaction, title: str, concept_id: str | None, *, author: str, note: str | None = None
) -> Outcome:
    """Say which concept the entries with this title are about; with None, one of their own. Their candidates follow."""
    ledger, key = Ledger(tx, author, note), name_key(title)
    naming = Names(tx, tx.state.generation).load([key]).naming(key)
    if naming is None or naming["rank"] != ENTRY:
        raise NotFound(f"no entry has the title {title!r}")
    if concept_id is not None:
        concept_id = ledger.pin(concept_id).id
    elif ledger.lexicon.record(concept_id := new_concept_id(title)) is None:
        label = naming["label"] or split_title(title)[0]
        own = Concept(id=concept_id, lemmas=(label,), instance=naming["instance"], origin="text")
        ledger.set("concept", concept_id, encode_concept(own), lasting=True)
    ledger.set("name", key, concept_id)
    ledger.record("choose_sense", concept_id)
    return ledger.commit(concept=concept_id)
