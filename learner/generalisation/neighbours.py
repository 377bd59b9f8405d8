"""Finding the pattern nearest to another, without measuring the distance to most of them."""

from collections import Counter
from collections.abc import Hashable

import numpy as np
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import extractOne

from learner.generalisation.elements import Elements

_MASK_BITS = 64


class Speller:
    """Spells patterns as strings whose Levenshtein distance is theirs, as far as `limit`."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._letters: dict[Hashable, str] = {}
        self._bits: dict[Hashable, int] = {}

    def spelling(self, pattern: Elements) -> str:
        # A slot is written so many times that no edits within the limit can misalign it.
        return "".join(
            self._letters.setdefault(element.symbol, chr(len(self._letters)))
            * (self._limit + 1 if element.kind == "slot" else 1)
            for element in pattern
        )

    def mask(self, pattern: Elements) -> int:
        """A bit for each "n-th such symbol after k slots". Each bit that another pattern lacks costs an edit."""
        seen: Counter[Hashable] = Counter()
        slots = mask = 0
        for element in pattern:
            if element.kind == "slot":
                slots += 1
            else:
                place = slots, element.symbol
                seen[place] += 1
                mask |= 1 << self._bits.setdefault((place, seen[place]), len(self._bits) % _MASK_BITS)
        return mask


class Neighbours:
    """Numbered spellings, added in rising order."""

    def __init__(self) -> None:
        self._numbers = np.empty(0, np.int64)
        self._masks = np.empty(0, np.uint64)
        self._spellings = np.empty(0, object)
        self._present = np.empty(0, np.bool_)
        self._used = 0

    def _compact(self) -> None:
        """Drop the removed rows, and leave a little room: searches read every row in use."""
        kept = np.flatnonzero(self._present[: self._used])
        self._used, size = len(kept), len(kept) * 9 // 8 + 64
        self._numbers = np.resize(self._numbers[kept], size)
        self._masks = np.resize(self._masks[kept], size)
        self._spellings = np.resize(self._spellings[kept], size)
        self._present = np.resize(self._present[kept], size)

    def _row(self, number: int) -> int:
        return int(self._numbers[: self._used].searchsorted(number))

    def add(self, number: int, spelling: str, mask: int) -> None:
        if self._used == len(self._numbers):
            self._compact()
        row = self._used
        self._numbers[row], self._masks[row], self._spellings[row], self._present[row] = number, mask, spelling, True
        self._used += 1

    def remove(self, number: int) -> None:
        self._present[self._row(number)] = False

    def nearest_earlier(self, number: int, radius: int) -> tuple[int, int] | None:
        """The (distance, number) of the nearest with a lower number, and of equally near ones the lowest."""
        row = self._row(number)
        mask, earlier = self._masks[row], self._masks[:row]
        rows = np.flatnonzero(np.bitwise_count(earlier & ~mask) <= radius)
        rows = rows[(np.bitwise_count(mask & ~earlier[rows]) <= radius) & self._present[rows]]
        candidates = self._spellings[rows].tolist()
        found = extractOne(self._spellings[row], candidates, scorer=Levenshtein.distance, score_cutoff=radius)
        return None if found is None else (int(found[1]), int(self._numbers[rows[found[2]]]))
