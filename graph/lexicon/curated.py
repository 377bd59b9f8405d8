"""The base with the decision log applied: what applications may trust."""

import copy
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import product
from typing import get_args

import msgspec
from msgspec.structs import replace

from graph.lexicon.base import Base, same_pos
from graph.lexicon.multimap import Multimap
from graph.lexicon.walks import Neighbour, reach
from graph.records.decisions import Decision, Effect, Slot
from graph.records.names import lemma_key, name_in_id, name_key
from graph.records.relations import IS_A, OTHER_NAME, Claim, Status, inverse
from graph.records.vocabulary import Concept


class Lexicon:
    """Readers share one without locks, so only a fresh `draft` may be changed."""

    def __init__(self, base: Base) -> None:
        self.base = base
        self.decisions = 0  # How much of the log has been applied.
        self._rulings: dict[Slot, dict[str, str]] = {slot: {} for slot in get_args(Slot)}
        self._records: dict[str, Concept] = {}
        self._accepted_out: Multimap[Neighbour] = Multimap()
        self._accepted_in: Multimap[Neighbour] = Multimap()
        self._suppressed: Multimap[Neighbour] = Multimap()
        self._changed_lemmas: Multimap[str] = Multimap()
        self._by_lemma: Multimap[str] = Multimap()
        self._by_added_name: Multimap[str] = Multimap()
        self._merged_into: Multimap[str] = Multimap()

    def draft(self) -> "Lexicon":
        twin = copy.copy(self)
        twin._rulings = {slot: dict(values) for slot, values in self._rulings.items()}
        twin._records = dict(self._records)
        vars(twin).update({name: value.copy() for name, value in vars(self).items() if isinstance(value, Multimap)})
        return twin

    def apply(self, decision: Decision) -> None:
        for effect in decision.effects:
            self.set(effect)
        self.decisions = decision.number

    def set(self, effect: Effect) -> None:
        key, value = effect.key, effect.after
        previous = self._rulings[effect.slot].pop(key, None)
        if value is not None:
            self._rulings[effect.slot][key] = value
        if effect.slot == "relation":
            self._set_relation(Claim.parse(key), value)
        elif effect.slot == "concept":
            self._records.pop(key, None)
            if value is not None:
                self._records[key] = msgspec.json.decode(value, type=Concept)
                for lemma in self._records[key].lemmas:
                    self._by_lemma.set(lemma_key(lemma), key, True)
        elif effect.slot == "lemma":
            concept_id, _, lemma = key.partition("|")
            self._changed_lemmas.set(concept_id, lemma, value is not None)
            self._by_added_name.set(name_key(lemma), concept_id, value == "added")
            self._by_lemma.set(lemma_key(lemma), concept_id, True)
        elif effect.slot == "merge":
            for target, present in ((previous, False), (value, True)):
                if target is not None:
                    self._merged_into.set(target, key, present)

    def _set_relation(self, claim: Claim, ruling: str | None) -> None:
        if claim.type == OTHER_NAME:  # An accepted name is a lemma, and no edge.
            return
        forward, backward = (claim.type, claim.object), (inverse(claim.type), claim.subject)
        self._accepted_out.set(claim.subject, forward, ruling == "accepted")
        self._accepted_in.set(claim.object, backward, ruling == "accepted")
        suppressed = ruling == "rejected" and self.base.has(claim)
        self._suppressed.set(claim.subject, forward, suppressed)
        self._suppressed.set(claim.object, backward, suppressed)

    def rulings(self, slot: Slot) -> Mapping[str, str]:
        """The present values of one of the slots that `graph.records.decisions` lists."""
        return self._rulings[slot]

    def canonical(self, concept_id: str) -> str:
        merges = self._rulings["merge"]
        while concept_id in merges:
            concept_id = merges[concept_id]
        return concept_id

    def canonical_claim(self, claim: Claim) -> Claim:
        return Claim(self.canonical(claim.subject), claim.type, self.canonical(claim.object)).stored()

    def members(self, concept_id: str) -> list[str]:
        """The concept, then all that were merged into it."""
        found = [concept_id]
        for member in found:
            found.extend(self._merged_into.get(member))
        return found

    def record(self, concept_id: str) -> Concept | None:
        """The concept as the base has it, a curator made it or a decision pinned it. No merge is followed."""
        return self._records.get(concept_id) or self.base.concepts.get(concept_id)

    def concept(self, concept_id: str) -> Concept | None:
        """With its merges, lemmas and definition. One that came from text lacks the definition that documents give."""
        concept_id = self.canonical(concept_id)
        record = self.record(concept_id)
        definition = self._rulings["definition"].get(concept_id)
        if record is None or not (definition or concept_id in self._merged_into or concept_id in self._changed_lemmas):
            return record
        lemmas: dict[str, None] = {}
        for member in reversed(self.members(concept_id)):
            own = self.record(member)
            lemmas = dict.fromkeys([*(own.lemmas if own else ()), *lemmas])
            for lemma in self._changed_lemmas.get(member):
                if self._rulings["lemma"][f"{member}|{lemma}"] == "added":
                    lemmas[lemma] = None
                else:
                    lemmas.pop(lemma, None)
        return replace(record, lemmas=tuple(lemmas), definition=definition or record.definition)

    def is_trusted(self, concept_id: str) -> bool:
        """A concept from text earns trust by a decision in its favour, and not by being pinned."""
        if concept_id in self.base.concepts:
            return True
        favoured = (self._accepted_out, self._accepted_in, self._changed_lemmas, self._merged_into)
        record = self._records.get(concept_id)
        return record is not None and (
            record.origin == "curator"
            or any(concept_id in ids for ids in (*favoured, self._rulings["definition"], self._rulings["merge"]))
        )

    def additions(self) -> Iterator[Concept]:
        """The trusted concepts that the base lacks, by id."""
        for concept_id in sorted(self._records.keys() - self._rulings["merge"].keys()):
            if self.is_trusted(concept_id) and (concept := self.concept(concept_id)):
                yield concept

    def senses(self, lemma: str, pos: str | None = None) -> list[Concept]:
        """The trusted concepts of a lemma, in sense order."""
        key = lemma_key(lemma)
        ids = [*self.base.senses(lemma, pos), *filter(self.is_trusted, self._by_lemma.get(key))]
        concepts = filter(None, map(self.concept, dict.fromkeys(map(self.canonical, ids))))
        return [found for found in concepts if same_pos(pos, found.pos) and key in map(lemma_key, found.lemmas)]

    def lookup(self, form: str, pos: str | None = None) -> list[Concept]:
        """The senses of a word, or failing that of the words of which it is an inflection."""
        if exact := self.senses(form, pos):
            return exact
        inflected = (found for lemma, part in self.base.uninflected(form, pos) for found in self.senses(lemma, part))
        return list({concept.id: concept for concept in inflected}.values())

    def added_lemmas(self, concept_id: str) -> list[str]:
        """Those that curators gave to this very concept."""
        changed = self._changed_lemmas.get(concept_id)
        return [lemma for lemma in changed if self._rulings["lemma"][f"{concept_id}|{lemma}"] == "added"]

    def given_name(self, key: str) -> str | None:
        """The concept to which curators gave this name as a lemma."""
        return min(self._by_added_name.get(key), default=None)

    def outgoing(self, concept_id: str, /) -> Sequence[Neighbour]:
        return self._neighbours(concept_id, incoming=False)

    def edges(self, concept_id: str, /) -> Sequence[Neighbour]:
        """The trusted edges in both directions: an incoming one appears under its inverse type."""
        return self._neighbours(concept_id, incoming=True)

    def _own_neighbours(self, concept_id: str, *, incoming: bool) -> Sequence[Neighbour]:
        found = self.base.edges(concept_id) if incoming else self.base.outgoing(concept_id)
        if hidden := self._suppressed.get(concept_id):
            found = [edge for edge in found if edge not in hidden]
        added = [*self._accepted_out.get(concept_id), *(self._accepted_in.get(concept_id) if incoming else ())]
        return list(dict.fromkeys([*found, *added])) if added else found

    def _neighbours(self, concept_id: str, *, incoming: bool) -> Sequence[Neighbour]:
        if not self._rulings["merge"]:
            return self._own_neighbours(concept_id, incoming=incoming)
        here = self.canonical(concept_id)
        found: dict[Neighbour, None] = {}
        for member in self.members(here):
            for relation_type, other in self._own_neighbours(member, incoming=incoming):
                claim = Claim(here, relation_type, self.canonical(other))
                moved = (member, other) != (here, claim.object)
                if not moved or (claim.object != here and self._ruling(claim.stored()) != "rejected"):
                    found[relation_type, claim.object] = None
        return list(found)

    def ancestors(self, concept_id: str) -> list[str]:
        """Nearest first."""
        return list(reach(self, concept_id, IS_A))

    def _ruling(self, claim: Claim) -> str | None:
        return self._rulings["relation"].get(claim.id)

    def _base_implies(self, claim: Claim) -> bool:
        if claim.type != OTHER_NAME:
            return self.base.implies(claim)
        return claim.subject in self.base.senses(name_in_id(claim.object))

    def _spellings(self, claim: Claim) -> Iterable[Claim]:
        ends = product(self.members(claim.subject), self.members(claim.object))
        return (Claim(subject, claim.type, target).stored() for subject, target in ends)

    def status(self, claim: Claim) -> Status:
        """Of a canonical claim. What was decided about a concept holds for the one that it was merged into."""
        if own := self._ruling(claim):
            return "accepted" if own == "accepted" else "rejected"
        if not self._rulings["merge"]:
            return "known" if self._base_implies(claim) else "candidate"
        rulings = {spelling: self._ruling(spelling) for spelling in self._spellings(claim)}
        if "accepted" in rulings.values():
            return "accepted"
        if any(ruling is None and self._base_implies(spelling) for spelling, ruling in rulings.items()):
            return "known"
        return "rejected" if "rejected" in rulings.values() else "candidate"
