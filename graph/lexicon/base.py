"""The base vocabulary, indexed for lookup. It never changes, so what is derived from it is cached."""

import gc
from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from graph.lexicon.walks import KINDS_OF, Neighbour, reach
from graph.records.names import lemma_key
from graph.records.relations import IS_A, PART_WHOLE, SYMMETRIC, Claim, inverse
from graph.records.vocabulary import Concept, Vocabulary, Word

if TYPE_CHECKING:
    from wn.morphy import Morphy


def same_pos(wanted: str | None, pos: str) -> bool:
    """WordNet's satellite adjectives are adjectives."""
    return wanted is None or wanted == pos or {wanted, pos} == {"a", "s"}


class Base:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.concepts: dict[str, Concept] = {concept.id: concept for concept in vocabulary.concepts}
        self.words: dict[str, list[Word]] = {}
        self._irregular: dict[str, list[Word]] = {}
        self._outgoing: dict[str, list[Neighbour]] = {}
        self._incoming: dict[str, list[Neighbour]] = {}
        self._ancestors: dict[str, dict[str, str]] = {}
        self._depths: dict[str, int] = {}
        # A million small containers, none of them garbage: collecting meanwhile would triple the time.
        gc.disable()
        try:
            self._index()
        finally:
            gc.enable()

    def _index(self) -> None:
        for word in self.vocabulary.words:
            self.words.setdefault(lemma_key(word.lemma), []).append(word)
            for form in word.forms:
                self._irregular.setdefault(lemma_key(form), []).append(word)
        # Several pairs of senses may join the same two concepts.
        claims = dict.fromkeys((edge.subject, edge.type, edge.object) for edge in self.vocabulary.edges)
        inverses = {name: inverse(name) for name in {claim[1] for claim in claims}}
        for subject, relation_type, target in claims:
            self._outgoing.setdefault(subject, []).append((relation_type, target))
            if relation_type not in SYMMETRIC or (target, relation_type, subject) not in claims:
                self._incoming.setdefault(target, []).append((inverses[relation_type], subject))

    @cached_property
    def by_ili(self) -> dict[str, list[str]]:
        found = defaultdict(list)
        for concept in self.concepts.values():
            if concept.ili:
                found[concept.ili].append(concept.id)
        return dict(found)

    def senses(self, lemma: str, pos: str | None = None) -> list[str]:
        """The concepts of a lemma in sense order, whatever its case; words spelled exactly so come first."""
        words = sorted(self.words.get(lemma_key(lemma), ()), key=lambda word: word.lemma != lemma)
        return list(dict.fromkeys(found for word in words if same_pos(pos, word.pos) for found in word.concepts))

    @cached_property
    def _morphy(self) -> "Morphy":
        from wn.morphy import Morphy

        return Morphy()

    def uninflected(self, form: str, pos: str | None = None) -> list[tuple[str, str]]:
        """The (lemma, part of speech) pairs of which this may be an inflection. The regular ones are only guesses."""
        key = lemma_key(form)
        found = [(word.lemma, word.pos) for word in self._irregular.get(key, ())]
        if any(source.language.startswith("en") for source in self.vocabulary.sources):
            guesses = self._morphy(key)
            found += [(lemma, part) for part in ("n", "v", "a") for lemma in sorted(guesses.get(part, ()))]
        return [(lemma, part) for lemma, part in found if same_pos(pos, part)]

    def outgoing(self, concept_id: str, /) -> Sequence[Neighbour]:
        return self._outgoing.get(concept_id, ())

    def edges(self, concept_id: str, /) -> Sequence[Neighbour]:
        """Both directions: an incoming edge appears under its inverse type."""
        return [*self._outgoing.get(concept_id, ()), *self._incoming.get(concept_id, ())]

    def parents(self, concept_id: str) -> list[str]:
        return [parent for relation_type, parent in self.outgoing(concept_id) if relation_type in IS_A]

    def children(self, concept_id: str) -> list[str]:
        return [child for relation_type, child in self._incoming.get(concept_id, ()) if relation_type in KINDS_OF]

    def ancestors(self, concept_id: str) -> Collection[str]:
        """Nearest first, with a quick test of membership."""
        if concept_id not in self._ancestors:
            if concept_id not in self.concepts:
                return ()
            self._ancestors[concept_id] = reach(self, concept_id, IS_A)
        return self._ancestors[concept_id]

    def depth(self, concept_id: str) -> int:
        """The longest path to a root, in concepts: a root has depth 1."""
        if concept_id not in self._depths:
            # Some published wordnets have a cycle; an edge on one leads no higher.
            above = [parent for parent in self.parents(concept_id) if concept_id not in self.ancestors(parent)]
            self._depths[concept_id] = 1 + max(map(self.depth, above), default=0)
        return self._depths[concept_id]

    def has(self, claim: Claim) -> bool:
        return (claim.type, claim.object) in self.outgoing(claim.subject)

    def implies(self, claim: Claim) -> bool:
        """Whether the base has this claim, in its stored direction, or implies it by transitivity."""
        if claim.subject not in self.concepts or claim.object not in self.concepts:
            return False
        if claim.type in IS_A:
            return claim.object in self.ancestors(claim.subject)
        if claim.type in PART_WHOLE:
            return claim.object in reach(self, claim.subject, PART_WHOLE)
        return self.has(claim)
