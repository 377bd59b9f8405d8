"""What the basic classes are, and which nouns the merge of two classes keeps: as published, and by default."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from learner.frames.classes import MIN_COMMON_NOUNS, NounClass
from learner.usage.profiles import Profiles
from learner.usage.vectors import associations, nearest, unit


class Merging(Protocol):
    weights: csr_array  # The basic classes: a row for each slot, and a column for each noun.
    least_overlap: float

    def merge(self, one: NounClass, other: NounClass) -> list[int]:
        """The nouns of the concept, or none if there is to be none."""


class Union:
    """The published method: every noun of either class is allowed in the slots of both."""

    least_overlap = 0.4

    def __init__(self, counts: csr_array) -> None:
        self.weights = csr_array(counts.multiply(counts > 1))

    def merge(self, one: NounClass, other: NounClass) -> list[int]:
        return sorted({*one.weights, *other.weights})


_LEAST_ASSOCIATION = 1.0
_USUAL_SLOT = 0.1  # Its share of a noun's uses.
_LEAST_SHARE_OF_VERB = 0.08  # Rarer slots are mostly adjuncts that any verb takes, or the parser's mistakes.
_SAME_KIND = 0.3  # Cosines: of a common noun with the most typical of them,
_NEAR_CORE = 0.5  # and of any other noun with their mean.
_NEIGHBOURS = 15
_LEAST_SUPPORT = 0.12  # The mean likeness of a noun's neighbours, counting only those that were seen in the slot.
_LEAST_CORE_SHARE = 0.15  # Of each class's weight.
_MOST_NOUNS = 30


class Cautious:
    """Takes the common nouns that are of one kind, and adds only those like them whose likes fill the other slot."""

    least_overlap = 0.05

    def __init__(self, counts: csr_array, profiles: Profiles, share_of_verb: NDArray[np.float64]) -> None:
        self._seen = counts
        strength = associations(csr_array(counts.T)).T.tocsr()
        # In a narrow corpus a kind of noun may be too common to be strongly associated with anything.
        usual = counts.multiply(counts > 1).multiply(1 / np.maximum(counts.sum(axis=0), 1)[None]) > _USUAL_SLOT
        kept = ((strength > _LEAST_ASSOCIATION) + usual).multiply((share_of_verb >= _LEAST_SHARE_OF_VERB)[:, None])
        self.weights = csr_array(strength.multiply(kept).multiply(counts.sqrt()))
        self._vectors = unit(np.hstack([profiles.meaning, profiles.syntax]))
        self._neighbours, likeness = nearest(self._vectors, _NEIGHBOURS)
        self._likeness = np.maximum(likeness, 0)

    def _core(self, one: NounClass, other: NounClass) -> list[int]:
        common = [noun for noun in one.weights if noun in other.weights]
        weights = np.array([min(one.weights[noun], other.weights[noun]) for noun in common])
        alike = self._vectors[common] @ self._vectors[common].T > _SAME_KIND
        return [noun for noun, kept in zip(common, alike[np.argmax(alike @ weights)], strict=True) if kept]

    def _suits(self, nouns: Sequence[int], slots: Sequence[int]) -> NDArray[np.bool_]:
        """Whether each noun, in each of the slots, was seen or is like others that were."""
        suits, seen = np.ones(len(nouns), dtype=bool), self._seen
        for slot in slots:
            there = np.zeros(seen.shape[1], dtype=bool)
            there[seen.indices[seen.indptr[slot] : seen.indptr[slot + 1]]] = True
            support = (there[self._neighbours[nouns]] * self._likeness[nouns]).mean(axis=1)
            suits &= there[nouns] | (support >= _LEAST_SUPPORT)
        return suits

    def merge(self, one: NounClass, other: NounClass) -> list[int]:
        core = self._core(one, other)
        if len(core) < MIN_COMMON_NOUNS:
            return []
        nouns = sorted({*one.weights, *other.weights})
        nearness = self._vectors[nouns] @ unit(self._vectors[core].sum(axis=0, keepdims=True))[0]
        suits = self._suits(nouns, [*one.slots, *other.slots])
        # A concept lies under the one that it is merged into, with all its nouns.
        inherited = {noun for part in (one, other) if part.id for noun in part.weights}
        if not all(suits[at] for at, noun in enumerate(nouns) if noun in inherited):
            return []
        ranked = (at for at in np.argsort(-nearness, kind="stable") if nearness[at] >= _NEAR_CORE or nouns[at] in core)
        kept = inherited.union([nouns[at] for at in ranked if suits[at]][:_MOST_NOUNS])
        shares = (sum(part.weights.get(noun, 0) for noun in kept) / sum(part.weights.values()) for part in (one, other))
        return sorted(kept) if min(shares) >= _LEAST_CORE_SHARE else []
