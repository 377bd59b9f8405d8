"""Saying that two concepts are one, or that one is two."""

from collections.abc import Sequence

from graph.curation.concepts import create_concept, take_lemma
from graph.curation.ledger import Ledger, Outcome
from graph.curation.relations import move_evidence, rule
from graph.errors import BadInput, Unsound
from graph.lexicon.base import same_pos
from graph.records.names import name_key
from graph.records.relations import Claim
from graph.transaction import Transaction


def merge(tx: Transaction, concept_id: str, into: str, *, author: str, note: str | None = None) -> Outcome:
    """Make one concept an alias of another. No id is rewritten, so an undo parts them exactly."""
    ledger = Ledger(tx, author, note)
    alias, kept = ledger.pin(concept_id), ledger.pin(into)
    if alias.id == kept.id:
        raise BadInput(f"{concept_id!r} and {into!r} are one concept already")
    if not same_pos(alias.pos, kept.pos):
        raise Unsound(f"{alias.label!r} and {kept.label!r} are different parts of speech")
    if alias.instance != kept.instance:
        one, many = (alias, kept) if alias.instance else (kept, alias)
        raise Unsound(f"{one.label!r} is an instance and {many.label!r} is a class; correct one of them first")
    ledger.set("merge", alias.id, kept.id)
    ledger.record("merge", alias.id)
    return ledger.commit(concept=kept.id)


def split(
    tx: Transaction,
    concept_id: str,
    lemmas: Sequence[str],
    *,
    relation_ids: Sequence[str] = (),
    titles: Sequence[str] = (),
    definition: str | None = None,
    author: str,
    note: str | None = None,
) -> Outcome:
    """Move some lemmas, relations and entries to a new concept. If all lemmas are named, both keep them."""
    ledger = Ledger(tx, author, note)
    old = ledger.pin(concept_id)
    pos = "a" if old.pos == "s" else old.pos
    new = create_concept(ledger, lemmas, pos=pos, instance=old.instance, definition=definition)
    if not set(old.lemmas) <= set(lemmas):
        for lemma in dict.fromkeys(lemmas):
            if lemma in old.lemmas:
                take_lemma(ledger, old.id, lemma)
    for title in titles:
        meant = ledger.lexicon.rulings("name").get(name_key(title))
        if meant is None or ledger.lexicon.canonical(meant) != old.id:
            raise BadInput(f"no entry titled {title!r} is about {old.label!r}")
        ledger.set("name", name_key(title), new.id)
    moved = []
    for relation_id in dict.fromkeys(relation_ids):
        given = Claim.from_id(relation_id)
        if given is None or old.id not in (given.subject, given.object):
            raise BadInput(f"{relation_id!r} is not a relation of {old.label!r}")
        before = given.stored()
        after = Claim(*(new.id if part == old.id else part for part in before)).stored()
        trusted = (before.type, before.object) in ledger.lexicon.outgoing(before.subject)
        ledger.pin_ends(before)
        if trusted or ledger.lexicon.status(before) == "accepted":
            rule(ledger, before, "rejected")
            rule(ledger, after, "accepted")
        elif ledger.lexicon.status(before) == "rejected":
            rule(ledger, after, "rejected")
        move_evidence(ledger, before, after)
        moved.append(after.id)
    ledger.record("split", old.id)
    return ledger.commit(concept=new.id, relations=moved)
