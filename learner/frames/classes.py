"""Classes of nouns, and the overlap of two."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from learner.usage.table import Numbers

MIN_COMMON_NOUNS = 2


@dataclass(frozen=True)
class NounClass:
    """A basic class has one slot and no id. A concept has the slots of both its parts."""

    weights: Mapping[int, float]  # By noun.
    slots: tuple[int, ...]
    id: str | None = None
    barred: frozenset[int] = frozenset()  # Slots that a curator took from it, or from a concept under it.

    def could_join(self, other: "NounClass") -> bool:
        """Each must bring the other a slot, and none that it may not have."""
        own, others = set(self.slots), set(other.slots)
        return not (own <= others or others <= own or self.barred & others or other.barred & own)


def matrix_of(classes: Sequence[NounClass], nouns: int) -> csr_array:
    starts = np.cumsum([0, *(len(one.weights) for one in classes)])
    columns = np.array([noun for one in classes for noun in one.weights], dtype=np.int32)
    weights = np.array([weight for one in classes for weight in one.weights.values()], dtype=np.float64)
    return csr_array((weights, columns, starts), shape=(len(classes), nouns))


def overlaps(ones: csr_array, others: csr_array) -> tuple[Numbers, Numbers, Numbers, NDArray[np.float64]]:
    """For the rows of one and of the other that have two nouns in common: their numbers, how many, and the overlap.

    Each side contributes the weight of the common nouns, scaled by their share of its nouns, and the sum is divided
    by the weight of all. So equal lists give 1, and disjoint lists 0.
    """
    in_one, in_other = ones.sign(), others.sign()
    common = (in_one @ in_other.T).tocoo()
    enough = common.data >= MIN_COMMON_NOUNS
    left, right, count = common.row[enough], common.col[enough], common.data[enough]
    if not len(left):
        return left, right, count, count
    of_one = (ones @ in_other.T)[left, right] * count / np.diff(ones.indptr)[left]
    of_other = (in_one @ others.T)[left, right] * count / np.diff(others.indptr)[right]
    return left, right, count, (of_one + of_other) / (ones.sum(axis=1)[left] + others.sum(axis=1)[right])
