"""A name for some terms together, and a sense for each that suits the others."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from graph.lexicon.base import Base
from graph.usage.records import Member
from learner.usage.contexts import Terms, head_of
from learner.usage.profiles import Profiles

_LEAST_COVERED = 2 / 3
_LIKELY_SENSE = 0.15
_TOO_GENERAL = 4  # Down to this depth a wordnet has "entity", "abstraction" and "whole", which say nothing.
_NAMED_MEMBERS = 2


class Named(NamedTuple):
    name: str
    parent: str | None  # Only a hypernym that is above every member that the base can place.
    members: tuple[Member, ...]


class Namer:
    def __init__(self, terms: Terms, profiles: Profiles, base: Base) -> None:
        self._terms, self._profiles, self._base = terms, profiles, base

    def _above(self, term: int) -> dict[str, str]:
        """Each concept that the term may be or fall under, with the likeliest sense by which it does."""
        senses = self._profiles.senses[term]
        likely = [sense for at, sense in enumerate(senses) if not at or senses[sense] >= _LIKELY_SENSE]
        return {above: sense for sense in reversed(likely) for above in (sense, *self._base.ancestors(sense))}

    def _is_telling(self, concept_id: str) -> bool:
        concept = self._base.concepts[concept_id]
        general = concept.category is not None and self._base.depth(concept_id) <= _TOO_GENERAL
        return bool(concept.lemmas) and not concept.instance and not general

    def _common_hypernym(self, aboves: list[dict[str, str]]) -> str | None:
        """The deepest that covers all the placed members, unless a much deeper one covers most."""
        covered = Counter(concept_id for above in aboves for concept_id in above)
        placed = sum(map(bool, aboves))
        least = max(2, _LEAST_COVERED * placed, len(aboves) / 2)
        telling = (found for found, count in covered.items() if count >= least and self._is_telling(found))
        return max(
            telling, key=lambda found: (self._base.depth(found) * (covered[found] / placed) ** 2, found), default=None
        )

    def _fallback(self, names: list[str]) -> str:
        [(head, count)] = Counter(map(head_of, names)).most_common(1)
        if len(names) == 1 or count >= max(2, _LEAST_COVERED * len(names)):
            return names[0] if len(names) == 1 else head
        return (
            " and ".join(names) if len(names) == _NAMED_MEMBERS else ", ".join(names[:_NAMED_MEMBERS]) + " and the like"
        )

    def name(self, terms: Sequence[int]) -> Named:
        aboves = [self._above(term) for term in terms]
        hypernym = self._common_hypernym(aboves)
        members = []
        for term, above in zip(terms, aboves, strict=True):
            sense = above.get(hypernym or "") or next(iter(self._profiles.senses[term]), None)
            members.append(Member(self._terms.names[term], sense if self._profiles.known[term] else None))
        if hypernym is None:
            return Named(self._fallback([member.term for member in members]), None, tuple(members))
        if itself := next((member.term for member in members if member.sense == hypernym), None):
            return Named(itself, None, tuple(members))
        over_all = all(hypernym in above for above in aboves if above)
        return Named(self._base.concepts[hypernym].label, hypernym if over_all else None, tuple(members))
