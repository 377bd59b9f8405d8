"""The groups of the model in force, as the decisions leave them.

A group is a concept, and each member is an is-a relation to it. So its state is that of those relations, whether
they were decided together or one by one in the queue.
"""

import itertools
from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import cached_property
from typing import Literal, NamedTuple

import msgspec
from msgspec.structs import replace

from graph.records.models import Model
from graph.records.names import name_key, new_concept_id
from graph.records.relations import HYPERNYM, INSTANCE_HYPERNYM, IS_A, Claim, Status
from graph.transaction import Transaction
from graph.usage.records import Group, Grouping, Kind, Member, Slot, kind_of, part_id, restriction_key
from graph.writer.meanings import Names

GroupStatus = Literal["candidate", "accepted", "rejected"]
TRUSTED = ("accepted", "known")
STANDING = (*TRUSTED, "candidate")


class Membership(NamedTuple):
    member: Member
    claim: Claim
    status: Status


class Curated(NamedTuple):
    group: Group
    name: str
    status: GroupStatus  # Accepted once any member is, and rejected once all are.
    memberships: list[Membership]
    slots: list[Slot]  # Less those that a curator removed.
    pinned: bool  # Some decision has borne on it, so that it must outlast a re-run.

    def members(self, statuses: Collection[str] = STANDING) -> list[Member]:
        return [one.member for one in self.memberships if one.status in statuses]


def grouping_in(model: Model, kind: Kind) -> Grouping | None:
    companion = model.companions.get(kind)
    return msgspec.convert(companion.parameters, Grouping) if companion else None


class Groups:
    """It reads the database only while it is being made."""

    def __init__(self, tx: Transaction, grouping: Grouping) -> None:
        self.grouping, self.lexicon = grouping, tx.lexicon
        everyone = dict.fromkeys(member for group in (*grouping.groups, *grouping.lone) for member in group.members)
        names = Names(tx, tx.state.generation).load(name_key(one.term) for one in everyone if not one.sense)
        self._meanings = {member: found for member in everyone if (found := self._meaning(member, names))}
        self._by_concept = {self.lexicon.canonical(concept): one for one, (concept, _) in self._meanings.items()}
        self._ruled: dict[str, list[Claim]] = defaultdict(list)
        for claim in map(Claim.parse, sorted(self.lexicon.rulings("relation"))):
            if claim.type in IS_A and kind_of(claim.object):
                self._ruled[claim.object].append(claim)
        self.by_id: dict[str, Curated] = {}
        frozen = {group.id for group in grouping.groups}
        for group in grouping.groups:
            self._add(group, frozen)

    def _meaning(self, member: Member, names: Names) -> tuple[str, bool] | None:
        """Its concept, and whether that is an instance. None for a sense that a newer base has dropped."""
        if member.sense:
            record = self.lexicon.base.concepts.get(member.sense)
            return (record.id, record.instance) if record else None
        if member.part:
            return member.part, False
        meaning = names.meaning(name_key(member.term), self.lexicon)
        return (meaning.concept, meaning.instance) if meaning else (new_concept_id(member.term), member.is_proper_name)

    def concept_of(self, term: str) -> tuple[str, bool] | None:
        """The meaning that was chosen for one of the terms."""
        return next((meaning for member, meaning in self._meanings.items() if member.term == term), None)

    def claim(self, concept_id: str, instance: bool, group_id: str) -> Claim:
        record = self.lexicon.record(self.lexicon.canonical(concept_id))
        relation_type = INSTANCE_HYPERNYM if (record.instance if record else instance) else HYPERNYM
        return self.lexicon.canonical_claim(Claim(concept_id, relation_type, group_id))

    def _corrected(self, claim: Claim) -> Claim:
        """A curator may have given the member another sense."""
        correction = self.lexicon.rulings("correction").get(claim.id)
        corrected = self.lexicon.canonical_claim(Claim.parse(correction)) if correction else claim
        return corrected if corrected.object == claim.object and corrected.type in IS_A else claim

    def _member_for(self, concept_id: str) -> Member:
        concept = self.lexicon.concept(concept_id)
        label = concept.label if concept else concept_id
        if kind_of(concept_id):
            return Member(label, part=concept_id)
        sense = concept_id if concept_id in self.lexicon.base.concepts else None
        return self._by_concept.get(concept_id) or Member(label, sense)

    def _memberships(self, group: Group) -> Iterator[Membership]:
        lexicon = self.lexicon
        stated = ((one, self.claim(*self._meanings[one], group.id)) for one in group.members if one in self._meanings)
        listed = [(member, self._corrected(claim)) for member, claim in stated]
        claims = {claim for _, claim in listed}
        for claim in map(lexicon.canonical_claim, self._ruled.get(group.id, ())):
            if claim not in claims and self._corrected(claim) == claim:
                claims.add(claim)
                listed.append((self._member_for(claim.subject), claim))
        for member, claim in listed:
            # The group may have been merged into one of its own members.
            yield Membership(member, claim, "known" if claim.subject == claim.object else lexicon.status(claim))

    def _add(self, group: Group, frozen: Collection[str]) -> None:
        lexicon, memberships = self.lexicon, list(self._memberships(group))
        statuses = {one.status for one in memberships}
        status: GroupStatus = "candidate" if "candidate" in statuses else "rejected"
        concept = lexicon.concept(group.id)
        self.by_id[group.id] = Curated(
            group,
            concept.label if concept else group.name,
            status if statuses.isdisjoint(TRUSTED) else "accepted",
            memberships,
            [slot for slot in group.slots if restriction_key(group.id, slot) not in lexicon.rulings("restriction")],
            concept is not None,
        )
        for number in itertools.count(1):
            part = part_id(group.id, number)
            if lexicon.record(part) is None:
                return
            if part not in frozen and part in self._ruled:
                self._add(replace(group, id=part, members=(), parent=None), frozen)

    def term_of(self, member: Member) -> str:
        """A group under another may have been renamed."""
        return self.by_id[member.part].name if member.part in self.by_id else member.term

    def terms(self, found: Curated, statuses: Collection[str] = STANDING) -> list[str]:
        """Its own, and those of the groups under it."""
        terms: dict[str, None] = {}
        waiting, seen = [found], {found.group.id}
        for curated in waiting:
            for member in curated.members(statuses):
                if member.part is None:
                    terms[member.term] = None
                elif member.part in self.by_id and member.part not in seen:
                    seen.add(member.part)
                    waiting.append(self.by_id[member.part])
        return list(terms)

    @cached_property
    def homes(self) -> dict[str, str | None]:
        """For each term, the id of its one cluster. One that was accepted outweighs one that is only proposed."""
        homes: dict[str, str | None] = {}
        for statuses in (TRUSTED, STANDING):
            for group_id, curated in self.by_id.items():
                for member in curated.members(statuses):
                    if member.part is None:
                        homes.setdefault(member.term, group_id)
        for group in (*self.grouping.groups, *self.grouping.lone):
            for member in group.members:
                if member.part is None:
                    homes.setdefault(member.term, None)
        return homes
