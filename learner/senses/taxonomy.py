"""What the sense models need to know about the base. None of it depends on what the concepts' ids are."""

import math
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from graph.lexicon.base import Base
from graph.records.relations import HYPERNYM, IS_A, PART_WHOLE, inverse
from graph.records.vocabulary import Concept
from learner.senses.glosses import glosses_of
from learner.senses.words import capitalised_stems, name_stems, stems
from learner.toolkit import Toolkit

_PROFILES_KEPT = 50_000
_PARTS = frozenset(map(inverse, PART_WHOLE))


@dataclass(frozen=True, slots=True)
class Profile:
    concept: Concept
    names: tuple[tuple[str, ...], ...]  # The stems of each lemma.
    gloss: tuple[str, ...]  # Its distinct stems.
    gloss_names: frozenset[str]  # Those with a capital.
    depth: int
    edges: int
    parts: int
    wholes: int
    children: int
    instance_share: float  # Of the children.
    leaf_share: float
    child_stems: Counter[str]  # How many children have each stem in their gloss or names.
    vectors: NDArray[np.int8]  # Two rows: its own gloss, and the mean of its children's.


class Statistics:
    def __init__(self, base: Base) -> None:
        self._base = base

    @cached_property
    def stem_counts(self) -> Counter[str]:
        nouns = (concept for concept in self._base.concepts.values() if concept.pos == "n")
        return Counter(stem for concept in nouns for stem in _stems_of(concept))

    @cached_property
    def instance_shares(self) -> dict[str | None, float]:
        """By category."""
        counts = Counter((concept.category, concept.instance) for concept in self._base.concepts.values())
        return {
            category: counts[category, True] / (counts[category, True] + counts[category, False])
            for category, _ in counts
        }

    @cached_property
    def category_pairs(self) -> Counter[tuple[str | None, str, str | None]]:
        """How often each relation joins two categories. None stands for any."""
        concepts = self._base.concepts
        exact = Counter(
            (concepts[edge.subject].category, edge.type, concepts[edge.object].category)
            for edge in self._base.vocabulary.edges
            if edge.type in IS_A or edge.type in PART_WHOLE
        )
        counts: Counter[tuple[str | None, str, str | None]] = Counter()
        for (subject, relation, target), count in exact.items():
            for pair in {(subject, target), (subject, None), (None, target), (None, None)}:
                counts[pair[0], HYPERNYM if relation in IS_A else relation, pair[1]] += count
        return counts


_statistics_of = lru_cache(maxsize=1)(Statistics)


def _stems_of(concept: Concept) -> set[str]:
    return set(stems(f"{' '.join(concept.lemmas)} {concept.definition or ''}"))


class Taxonomy:
    """The base, less some hidden leaves: a model learns to place them as if they were new."""

    def __init__(self, toolkit: Toolkit, hidden: frozenset[str]) -> None:
        self.base = toolkit.base
        self.glosses = glosses_of(toolkit)
        self.hidden = hidden
        self._statistics = _statistics_of(toolkit.base)
        self.rarity = lru_cache(_PROFILES_KEPT)(self._rarity)
        self.profile = lru_cache(_PROFILES_KEPT)(self._profile)
        self.senses = lru_cache(_PROFILES_KEPT)(self._senses)
        self.subclasses = lru_cache(_PROFILES_KEPT // 10)(self._subclasses)

    def _senses(self, lemma: str, pos: str = "n") -> list[str]:
        return [sense for sense in self.base.senses(lemma, pos) if sense not in self.hidden]

    def _subclasses(self, concept_id: str) -> tuple[list[str], NDArray[np.float32]]:
        """The children that have children, and the mean vector of each one's."""
        kinds = sorted(child for child in self.children(concept_id) if self.children(child))
        return kinds, np.array([self.profile(kind).vectors[1] for kind in kinds], dtype=np.float32)

    def children(self, concept_id: str) -> list[str]:
        return [child for child in self.base.children(concept_id) if child not in self.hidden]

    def siblings(self, concept_ids: Iterable[str]) -> list[str]:
        """The classes that share a parent with one of these, and they themselves."""
        found = {child for one in concept_ids for parent in self.base.parents(one) for child in self.children(parent)}
        return sorted(child for child in found if not self.base.concepts[child].instance)

    def _profile(self, concept_id: str) -> Profile:
        concept = self.base.concepts[concept_id]
        children = self.children(concept_id)
        own = self.glosses.vectors([concept_id])[0]
        centre = self.glosses.centre(children) if children and concept.pos == "n" else own
        count = len(children) or math.nan
        related = [relation for relation, other in self.base.edges(concept_id) if other not in self.hidden]
        return Profile(
            concept=concept,
            names=name_stems(concept.lemmas),
            gloss=tuple(dict.fromkeys(stems(concept.definition or ""))),
            gloss_names=frozenset(capitalised_stems(concept.definition or "")),
            depth=self.base.depth(concept_id),
            edges=len(related),
            parts=sum(relation in _PARTS for relation in related),
            wholes=sum(relation in PART_WHOLE for relation in related),
            children=len(children),
            instance_share=sum(self.base.concepts[child].instance for child in children) / count,
            leaf_share=sum(not self.base.children(child) for child in children) / count,
            child_stems=Counter(stem for child in children for stem in _stems_of(self.base.concepts[child])),
            vectors=np.array([own, centre]),
        )

    def frequency(self, stem: str) -> int:
        """How many nouns have it in their gloss or names."""
        return self._statistics.stem_counts.get(stem, 0)

    def _rarity(self, stem: str) -> float:
        """From 0 for a stem that every gloss has, to 1 for one that none has."""
        return 1 - math.log(1 + self.frequency(stem)) / math.log(2 + len(self.glosses.ids))

    def overlap(self, wanted: Iterable[str], present: Collection[str]) -> tuple[float, float]:
        """The rarity of the wanted stems that are present: its sum, and its share of that of them all."""
        found = total = 0.0
        for stem in wanted:
            weight = self.rarity(stem) ** 2
            total += weight
            if stem in present:
                found += weight
        return found, found / total if total else math.nan

    def instance_share(self, concept_id: str) -> float:
        """Among the concepts of its category."""
        return self._statistics.instance_shares[self.base.concepts[concept_id].category]

    def joins(self, subject: str | None, relation: str, target: str | None) -> int:
        """How many of the base's edges of this relation join concepts of these categories. None is any."""
        return self._statistics.category_pairs[subject, relation, target]


@lru_cache(maxsize=1 << 17)
def wu_palmer(base: Base, one: str, other: str) -> float:
    """Their similarity, by longest-path depth."""
    above = base.ancestors(other)
    shared = [found for found in (one, *base.ancestors(one)) if found in above or found == other]
    return 2 * max(map(base.depth, shared), default=0) / (base.depth(one) + base.depth(other))


_taxonomies = lru_cache(maxsize=2)(Taxonomy)


def taxonomy_of(toolkit: Toolkit, hidden: frozenset[str] = frozenset()) -> Taxonomy:
    return _taxonomies(toolkit, hidden)
