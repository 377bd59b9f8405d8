"""What the base, the curators and the user's examples say about a pair of phrases."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from graph.lexicon.base import Base, same_pos
from graph.lexicon.walks import reach
from graph.records.names import lemma_key, name_in_id, split_title
from graph.records.relations import HYPERNYM, IS_A, OTHER_NAME, PART_WHOLE, Claim, inverse, is_stored_direction
from learner.statements.occurrences import Occurrence
from learner.statements.records import Phrase
from learner.statements.tree import Node

PART = "holo_part"
FROM_BASE = (HYPERNYM, PART, OTHER_NAME)
CONFIRMED = "confirmed"


def family_of(relation: str) -> str:
    """Text does not tell an instance from a kind, and seldom a part from a member, so they are learned together."""
    if not is_stored_direction(relation):
        return inverse(family_of(inverse(relation)))
    return HYPERNYM if relation in IS_A else PART if relation in PART_WHOLE else relation


class Verdict(NamedTuple):
    relation: str | None  # The one that holds, of the family in question.
    sure: bool = False  # A curator's word. That the base lacks a relation proves little.


class Seeds(Struct, frozen=True):
    """Pairs of lemma keys, by family: the relation that they are in, or None if it was rejected."""

    pairs: dict[str, dict[tuple[str, str], str | None]]

    @classmethod
    def of(cls, base: Base, decided: Mapping[Claim, bool], examples: Sequence[Claim]) -> "Seeds":
        def names(concept_id: str) -> Sequence[str]:
            return base.concepts[concept_id].lemmas if concept_id in base.concepts else [name_in_id(concept_id)]

        def key(name: str) -> str:
            return lemma_key(split_title(name)[0])

        # An acceptance comes last and wins: the same words may have been rejected in another sense.
        judged = [
            (names(c.subject), c.type, names(c.object), right)
            for c, right in sorted(decided.items(), key=lambda d: d[::-1])
        ]
        judged += [([c.subject], c.type, [c.object], True) for c in map(Claim.stored, examples)]
        pairs: dict[str, dict[tuple[str, str], str | None]] = defaultdict(dict)
        for subjects, relation, objects, right in judged:
            for pair in ((key(one), key(other)) for one in subjects for other in objects):
                pairs[family_of(relation)][pair] = relation if right else None
        return cls(dict(pairs))


class Judge:
    def __init__(self, base: Base, seeds: Seeds) -> None:
        self._base, self._pairs = base, seeds.pairs
        self._ends = {
            family: [{pair[end] for pair, relation in pairs.items() if relation} for end in (0, 1)]
            for family, pairs in seeds.pairs.items()
            if family not in FROM_BASE
        }
        self._wholes = lru_cache(maxsize=50_000)(self._wholes_of)

    def _wholes_of(self, concept_id: str) -> dict[str, str]:
        """Each with the relation of the first step towards it."""
        steps = [(relation, whole) for relation, whole in self._base.outgoing(concept_id) if relation in PART_WHOLE]
        return {far: relation for relation, whole in steps for far in (whole, *reach(self._base, whole, PART_WHOLE))}

    def _concepts(self, phrase: Phrase | None) -> set[str]:
        if phrase is None:
            return set()
        return {
            concept
            for term in phrase.terms
            for word in self._base.words.get(lemma_key(term.lemma), ())
            if same_pos(phrase.pos, word.pos) and not (phrase.proper and word.lemma.islower())
            for concept in word.concepts
        }

    def _in_base(self, family: str, subjects: set[str], objects: set[str]) -> str | None:
        if family == HYPERNYM:
            return HYPERNYM if any(not objects.isdisjoint(self._base.ancestors(one)) for one in subjects) else None
        if family == PART:
            wholes = (self._wholes(one) for one in subjects)
            return min((found[whole] for found in wholes for whole in objects & found.keys()), default=None)
        return OTHER_NAME if subjects & objects else None

    @staticmethod
    def _keys(phrase: Phrase | None) -> list[str]:
        return [lemma_key(term.lemma) for term in phrase.terms] if phrase else []

    def _verdict(self, family: str, occurrence: Occurrence, one: Node, other: Node) -> Verdict | None:
        subject, target = occurrence.phrase(one, exact=True), occurrence.phrase(other, exact=family != HYPERNYM)
        if family in self._pairs:
            subjects, targets = self._keys(subject), self._keys(target)
            for pair in ((key, other_key) for key in subjects for other_key in targets):
                if pair in self._pairs[family]:
                    return Verdict(self._pairs[family][pair], sure=family in FROM_BASE or not self._pairs[family][pair])
            if family in self._ends:
                # Another partner for a name of the examples counts against the wording.
                known = self._ends[family][0].intersection(subjects) or self._ends[family][1].intersection(targets)
                return Verdict(None) if known and subjects and targets else None
        if (one.entry or other.entry) and occurrence.phrases.entry_is_homonym:
            return None
        subject_concepts, concepts = self._concepts(subject), self._concepts(target)
        if not subject_concepts or not concepts or set(self._keys(subject)) & set(self._keys(target)):
            return None
        found = self._in_base(family, subject_concepts, concepts)
        if found is None and family == HYPERNYM and len(other.group) > 1 and one not in other.group:
            return (
                None
                if other is not other.group[0] or self._holds_for(occurrence, family, [one], other.group)
                else Verdict(None)
            )
        return Verdict(found)

    def _holds_for(self, occurrence: Occurrence, family: str, ones: Iterable[Node], others: Iterable[Node]) -> bool:
        subjects = {c for node in ones for c in self._concepts(occurrence.phrase(node, exact=True))}
        objects = {c for node in others for c in self._concepts(occurrence.phrase(node, exact=family != HYPERNYM))}
        return self._in_base(family, subjects, objects) is not None

    def verdicts(self, occurrence: Occurrence) -> Iterator[tuple[str, Verdict]]:
        """By family, as read from the first phrase to the second."""
        first, second = occurrence.joint.first, occurrence.joint.second
        for family in (*FROM_BASE, *self._ends):
            if family == OTHER_NAME and "NOUN" in occurrence.joint.shape:
                continue  # "Boron is the element with atomic number 5" gives no name.
            if verdict := self._verdict(family, occurrence, first, second):
                yield family, verdict
            if (
                family != OTHER_NAME
                and inverse(family) != family
                and (verdict := self._verdict(family, occurrence, second, first))
            ):
                yield inverse(family), verdict._replace(relation=verdict.relation and inverse(verdict.relation))

    def cues(self, occurrence: Occurrence, family: str) -> set[str]:
        """The occurrence's own, and whether the base bears the wording out for another item of the same list."""
        one, other = occurrence.joint.first, occurrence.joint.second
        if not is_stored_direction(family):
            one, other, family = other, one, inverse(family)
        rest = [node for node in one.group if node is not one and node is not other]
        confirmed = rest and family in (HYPERNYM, PART) and self._holds_for(occurrence, family, rest, [other])
        found = occurrence.cues() | ({CONFIRMED} if confirmed else set())
        if family != HYPERNYM:
            # A town is part of a region, and a poet who comes from it is not.
            for role, node in (("subject", one), ("object", other)):
                if category := self._category(occurrence.phrase(node, exact=True)):
                    found.add(f"{role} {category}")
        return found

    def _category(self, phrase: Phrase | None) -> str | None:
        senses = self._base.senses(phrase.terms[-1].lemma, phrase.pos) if phrase and not phrase.entry else ()
        return self._base.concepts[senses[0]].category if senses else None
