"""What the base, the curators and the user's examples say about a pair of phrases."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from msgspec import Struct

from graph.lexicon.base import Base, same_pos
from graph.lexicon.walks import reach
from graph.records.names import lemma_key, name_in_id, split_title
from graph.records.relations import HYPERNYM, IS_A, OTHER_NAME, PART_WHOLE, Claim, inverse, is_stored_direction
from learner.statements.chunks import Node
from learner.statements.filing import UNFILED, Filing
from learner.statements.records import Phrase
from learner.statements.terms import Phrases
from learner.statements.wordings import COMPOUND, LIST, Joint

PART = "holo_part"
FROM_BASE = (HYPERNYM, PART, OTHER_NAME)
CONFIRMED = "confirmed"
_SIBLINGS = 20  # Of a long list, as many as are looked up.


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
        self._concepts = lru_cache(maxsize=2000)(self._concepts_of)
        self._filing = Filing(base)
        self._wholes = lru_cache(maxsize=50_000)(self._wholes_of)

    def _wholes_of(self, concept_id: str) -> dict[str, str]:
        """Each with the relation of the first step towards it."""
        steps = [(relation, whole) for relation, whole in self._base.outgoing(concept_id) if relation in PART_WHOLE]
        return {far: relation for relation, whole in steps for far in (whole, *reach(self._base, whole, PART_WHOLE))}

    def _concepts_of(self, phrase: Phrase | None) -> set[str]:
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
    def _keys(phrase: Phrase) -> list[str]:
        return [lemma_key(term.lemma) for term in phrase.terms]

    def _seeded(self, family: str, subject: Phrase, target: Phrase) -> Verdict | None:
        subjects, targets, pairs = self._keys(subject), self._keys(target), self._pairs.get(family, {})
        for pair in product(subjects, targets):
            if pair in pairs:
                return Verdict(pairs[pair], sure=family in FROM_BASE or pairs[pair] is None)
        # Another partner for a name of the examples counts against the wording.
        ends = self._ends.get(family)
        return Verdict(None) if ends and (ends[0].intersection(subjects) or ends[1].intersection(targets)) else None

    def _verdict(self, family: str, phrases: Phrases, one: Node, other: Node) -> Verdict | None:
        subject, target = phrases.phrase(one, exact=True), phrases.phrase(other, exact=family != HYPERNYM)
        if subject is None or target is None:
            return None
        if family in self._pairs and ((seeded := self._seeded(family, subject, target)) or family in self._ends):
            return seeded
        if (one.entry or other.entry) and phrases.entry and phrases.entry.qualifier:
            return None  # The base's "alien" is not the entry "Alien (film)".
        subjects, objects = self._concepts(subject), self._concepts(target)
        if not subjects or not objects or not set(self._keys(subject)).isdisjoint(self._keys(target)):
            return None
        if family != OTHER_NAME and subjects & objects:
            return Verdict(None)
        found = self._in_base(family, subjects, objects)
        if family != OTHER_NAME and len(other.group) > 1 and one not in other.group:
            # Of "a poet, critic and editor" a base has one, so such a list is judged once and as a whole.
            if other is not other.group[0]:
                return None
            found = found or self._holds_for(family, phrases, [one], other.group)
        return Verdict(found)

    def _holds_for(self, family: str, phrases: Phrases, ones: Iterable[Node], others: Iterable[Node]) -> str | None:
        subjects = {c for node in ones for c in self._concepts(phrases.phrase(node, exact=True))}
        objects = {c for node in others for c in self._concepts(phrases.phrase(node, exact=family != HYPERNYM))}
        return self._in_base(family, subjects, objects)

    def verdicts(self, joint: Joint, phrases: Phrases) -> Iterator[tuple[str, Verdict]]:
        """By family, as read from the first phrase to the second."""
        if joint.kind == COMPOUND:
            if verdict := self._verdict(HYPERNYM, phrases, joint.first, joint.second):
                yield HYPERNYM, verdict
            return
        for family in (*FROM_BASE, *self._ends):
            if family == OTHER_NAME and ("NOUN" in joint.shape or joint.kind == LIST):
                continue  # "Boron is the element with atomic number 5" gives no name.
            if verdict := self._verdict(family, phrases, joint.first, joint.second):
                yield family, verdict
            symmetric = family in (OTHER_NAME, inverse(family))
            if not symmetric and (verdict := self._verdict(family, phrases, joint.second, joint.first)):
                yield inverse(family), verdict._replace(relation=verdict.relation and inverse(verdict.relation))

    def knows_a_neighbour(self, node: Node, phrases: Phrases) -> bool:
        others = (other for other in node.group[:_SIBLINGS] if other is not node)
        return any(self._concepts(phrases.phrase(other, exact=True)) for other in others)

    def cues(self, joint: Joint, phrases: Phrases, family: str) -> set[str]:
        """Those that come from the base: above all, whether it bears the wording out for another item of the list."""
        one, other, found = joint.first, joint.second, set()
        if not is_stored_direction(family):
            one, other, family = other, one, inverse(family)
        rest = [node for node in one.group[:_SIBLINGS] if node is not one and node is not other]
        if rest and family in (HYPERNYM, PART) and self._holds_for(family, phrases, rest, [other]):
            found.add(CONFIRMED)
        if family == HYPERNYM:
            subjects, target = self._concepts(phrases.phrase(one, exact=True)), phrases.phrase(other, exact=False)
            known = [term.lemma for term in target.terms if lemma_key(term.lemma) in self._base.words] if target else []
            filed = {self._filing.cue(lemma, subjects) for lemma in known[:1]}
            found |= filed if joint.kind == COMPOUND else filed & {UNFILED}
        else:
            # A town is part of a region, and a poet who comes from it is not.
            for role, node in (("subject", one), ("object", other)):
                phrase = None if node.entry else phrases.phrase(node, exact=True)
                senses = self._base.senses(phrase.terms[-1].lemma, phrase.pos) if phrase else []
                found.update(f"{role} {self._base.concepts[sense].category}" for sense in senses[:1])
        return found
