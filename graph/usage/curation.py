"""Deciding and editing a whole group. Each act is made of the ordinary decisions, so each can be undone."""

import itertools
from collections.abc import Sequence

from graph.curation.concepts import checked_lemma, give_lemma, take_lemma
from graph.curation.ledger import Ledger, Outcome, encode_concept
from graph.curation.relations import Verdict, move_evidence, rule
from graph.errors import BadInput, Conflict, NotFound
from graph.records.names import name_key, new_concept_id
from graph.records.relations import HYPERNYM, Claim
from graph.records.vocabulary import Concept
from graph.store import Store
from graph.transaction import Transaction
from graph.usage.groups import STANDING, Curated, Groups, Membership
from graph.usage.loading import groups_in
from graph.usage.records import Slot, kind_of, part_id, restriction_key
from graph.writer.meanings import Names


class _Act:
    def __init__(self, tx: Transaction, store: Store, group_id: str, author: str, note: str | None) -> None:
        kind = kind_of(group_id)
        groups = groups_in(tx, store, kind) if kind else None
        if groups is None or group_id not in groups.by_id:
            raise NotFound(f"there is no cluster or class {group_id!r}; it may have gone when they were learned again")
        self.groups: Groups = groups
        self.found: Curated = groups.by_id[group_id]
        self.ledger = Ledger(tx, author, note)
        self.ledger.look_up([group_id, *(one.claim.subject for one in self.found.memberships)])
        self.concept = self.pin(group_id, self.found.name)
        self._decided: list[str] = []

    def pin(self, concept_id: str, label: str, *, instance: bool = False) -> Concept:
        """A concept whose cited sentences have all gone has no node, and is made here."""
        try:
            return self.ledger.pin(concept_id)
        except NotFound:
            concept = Concept(id=concept_id, lemmas=(label,), instance=instance, origin="text")
            self.ledger.set("concept", concept_id, encode_concept(concept), lasting=True)
            return concept

    def rule(self, claim: Claim, label: str, verdict: Verdict) -> None:
        self.pin(claim.subject, label, instance=claim.type != HYPERNYM)
        rule(self.ledger, claim, verdict)
        self._decided.append(claim.id)

    def decide(self, claim: Claim, label: str, verdict: Verdict) -> None:
        if claim.subject != claim.object and self.ledger.lexicon.status(claim) not in (verdict, "known"):
            self.rule(claim, label, verdict)
            self.ledger.record("accept" if verdict == "accepted" else "reject", claim.id)

    def _names(self, one: Membership) -> set[str]:
        return {self.groups.term_of(one.member), one.claim.subject}

    def named(self, terms: Sequence[str]) -> list[Membership]:
        """Members, by their terms or by the ids of their concepts."""
        memberships = self.found.memberships
        for term in terms:
            if not any(term in self._names(one) for one in memberships):
                raise BadInput(f"{term!r} is not a member of {self.found.name!r}")
        return [one for one in memberships if not self._names(one).isdisjoint(terms)]

    def require_validated_parts(self, memberships: Sequence[Membership]) -> None:
        for part in (self.groups.by_id.get(one.member.part or "") for one in memberships):
            if part and part.status != "accepted":
                raise Conflict(f"{self.found.name!r} is built on {part.name!r}, of level {part.group.level}: "
                               "accept that first, or leave it out")  # fmt: skip

    def rename(self, name: str) -> None:
        name, concept = checked_lemma(name), self.concept
        if name == concept.label:
            return
        if concept.id != self.found.group.id:
            raise Conflict(f"it was merged into {concept.label!r}: edit the lemmas of that concept")
        give_lemma(self.ledger, concept.id, name)
        for lemma in concept.lemmas:
            if lemma != name:
                take_lemma(self.ledger, concept.id, lemma)
        self.ledger.record("add_lemma", concept.id)

    def commit(self, concept_id: str | None = None) -> Outcome:
        return self.ledger.commit(relations=self._decided, concept=concept_id or self.concept.id)


def accept_group(
    tx: Transaction,
    store: Store,
    group_id: str,
    *,
    name: str | None = None,
    without: Sequence[str] = (),
    parent: str | None = None,
    reverse: bool = False,
    author: str,
    note: str | None = None,
) -> Outcome:
    """Accept the undecided members, and reject those in `without`. With `reverse`, rejected ones are accepted too."""
    act = _Act(tx, store, group_id, author, note)
    if act.found.status == "rejected" and not reverse:
        raise Conflict(f"{act.found.name!r} is already rejected")
    left_out = act.named(without)
    kept = [one for one in act.found.memberships if one not in left_out and (reverse or one.status in STANDING)]
    if not kept:
        raise BadInput("no member would be left: reject it instead")
    act.require_validated_parts(kept)
    for one in (*kept, *left_out):
        act.decide(one.claim, one.member.term, "accepted" if one in kept else "rejected")
    if name is not None:
        act.rename(name)
    if parent is not None:
        act.decide(Claim(act.concept.id, HYPERNYM, act.ledger.pin(parent).id), act.found.name, "accepted")
    return act.commit()


def reject_group(
    tx: Transaction, store: Store, group_id: str, *, reverse: bool = False, author: str, note: str | None = None
) -> Outcome:
    act = _Act(tx, store, group_id, author, note)
    if act.found.status == "accepted" and not reverse:
        raise Conflict(f"{act.found.name!r} is already accepted")
    for one in act.found.memberships:
        act.decide(one.claim, one.member.term, "rejected")
    if act.concept.id == group_id:  # Or its place under a parent would keep an empty concept trusted.
        for relation_type, parent in list(act.ledger.lexicon.outgoing(group_id)):
            if relation_type == HYPERNYM:
                act.decide(Claim(group_id, HYPERNYM, parent), act.found.name, "rejected")
    return act.commit()


def _meaning_of(act: _Act, term: str) -> tuple[str, bool]:
    """The sense that was chosen for the term, or its only one, or else a new concept."""
    if chosen := act.groups.concept_of(term):
        return chosen
    tx = act.ledger.tx
    senses = [sense for sense in tx.lexicon.lookup(term, "n") if not kind_of(sense.id)]
    if len(senses) > 1:
        raise BadInput(f"{term!r} has several senses; give the id of one: {', '.join(sense.id for sense in senses)}")
    if senses:
        return senses[0].id, senses[0].instance
    meaning = Names(tx, tx.state.generation).load([name_key(term)]).meaning(name_key(term), tx.lexicon)
    return (meaning.concept, meaning.instance) if meaning else (new_concept_id(term), False)


def _add(act: _Act, term: str) -> None:
    if concept := act.ledger.lexicon.concept(term):
        term, meaning = concept.label, (concept.id, concept.instance)
    else:
        term = checked_lemma(term)
        own = next((one.claim for one in act.found.memberships if one.member.term == term), None)
        meaning = (own.subject, own.type != HYPERNYM) if own else _meaning_of(act, term)
    act.decide(act.groups.claim(*meaning, act.found.group.id), term, "accepted")
    if kind_of(act.found.group.id) == "terms":  # A term is in one cluster, so it leaves the one that had it.
        for other in act.groups.by_id.values():
            for one in other.memberships if other is not act.found else ():
                if one.claim.subject == meaning[0]:
                    act.pin(other.group.id, other.name)
                    act.decide(one.claim, term, "rejected")


def _set_restriction(act: _Act, slot: Slot, value: str | None) -> None:
    if slot not in act.found.group.slots:
        raise BadInput(f"{act.found.name!r} was not proposed for {' '.join(slot)!r}")
    key = restriction_key(act.found.group.id, slot)
    if act.ledger.lexicon.rulings("restriction").get(key) != value:
        act.ledger.set("restriction", key, value)
        act.ledger.record("restrict", act.concept.id)


def edit_group(
    tx: Transaction,
    store: Store,
    group_id: str,
    *,
    name: str | None = None,
    add: Sequence[str] = (),
    remove: Sequence[str] = (),
    remove_slots: Sequence[Slot] = (),
    restore_slots: Sequence[Slot] = (),
    author: str,
    note: str | None = None,
) -> Outcome:
    """`add` takes terms, or the ids of trusted concepts."""
    act = _Act(tx, store, group_id, author, note)
    if add and act.found.status != "accepted":
        raise Conflict(f"accept {act.found.name!r} before you add to it")
    for one in act.named(remove):
        act.decide(one.claim, one.member.term, "rejected")
    for term in add:
        _add(act, term)
    for slots, value in ((remove_slots, "removed"), (restore_slots, None)):
        for slot in slots:
            _set_restriction(act, slot, value)
    if name is not None:
        act.rename(name)
    return act.commit()


def split_group(
    tx: Transaction,
    store: Store,
    group_id: str,
    terms: Sequence[str],
    name: str,
    *,
    author: str,
    note: str | None = None,
) -> Outcome:
    """Move some members, with their evidence, to a new group of the same level and slots. That one is accepted."""
    act = _Act(tx, store, group_id, author, note)
    ledger, moved = act.ledger, act.named(terms)
    if not moved or all(one in moved for one in act.found.memberships if one.status in STANDING):
        raise BadInput("to split, choose some of the members and leave some")
    act.require_validated_parts(moved)
    ids = (part_id(group_id, number) for number in itertools.count(1))
    part = act.pin(next(free for free in ids if ledger.lexicon.record(free) is None), checked_lemma(name))
    for one in moved:
        after = one.claim._replace(object=part.id)
        if one.status != "known":
            act.rule(one.claim, one.member.term, "rejected")
        act.rule(after, one.member.term, "accepted")
        move_evidence(ledger, one.claim, after)
    for slot in act.found.group.slots:
        if slot not in act.found.slots:
            ledger.set("restriction", restriction_key(part.id, slot), "removed")
    ledger.record("split", act.concept.id)
    return act.commit(part.id)
