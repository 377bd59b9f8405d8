"""Patterns as a model stores them, and looking them up: by a wording, and by the raw words of a sentence."""

import math
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

import msgspec
from msgspec import Struct

from graph.records.models import Pattern
from learner.language.words import WordLists
from learner.statements.wordings import ENTRY, Wording

# No wording is proof: parsers and writers both err.
CERTAINTY = 0.98

_SMALL_WORD = 3  # Letters.
_TOKEN = re.compile(r"\w+|[^\w\s]")

Elements = tuple[frozenset[str], ...]


class Form(Struct, frozen=True, kw_only=True, omit_defaults=True):
    elements: list[list[str]]  # For each place, the words that may stand there.
    trials: int = 0  # The pairs that it joined, and that the base or a curator could judge.
    bias: float = 0.0  # The log-odds that a match is right,
    cues: dict[str, float] = {}  # and what each cue adds to them.

    def log_odds(self, cues: Iterable[str]) -> float:
        return self.bias + math.fsum(self.cues.get(cue, 0.0) for cue in cues)

    def probability(self, cues: Iterable[str]) -> float:
        return CERTAINTY / (1 + math.exp(-self.log_odds(cues)))


class Matcher(NamedTuple):
    pattern: Pattern
    form: Form
    id: str

    @classmethod
    def of(cls, pattern: Pattern) -> "Matcher":
        return cls(pattern, msgspec.convert(pattern.form, Form), pattern.id)

    @property
    def elements(self) -> Elements:
        return (frozenset({self.pattern.kind}), *map(frozenset, self.form.elements))


class WordingIndex:
    """Which of some sequences of alternatives a wording fits."""

    def __init__(self, sequences: Iterable[Elements]) -> None:
        self._bits: dict[tuple[int, int, str], int] = defaultdict(int)
        for number, elements in enumerate(sequences):
            for place, words in enumerate(elements):
                for word in words:
                    self._bits[len(elements), place, word] |= 1 << number

    def fitting(self, wording: Wording) -> Iterator[int]:
        """Their numbers, lowest first."""
        bits, length = -1, len(wording)
        for place, word in enumerate(wording):
            bits &= self._bits.get((length, place, word), 0)
            if not bits:
                return
        while bits:
            lowest = bits & -bits
            yield lowest.bit_length() - 1
            bits ^= lowest


class Sieve:
    """Whether a sentence has the words that some pattern needs, and so is worth parsing."""

    def __init__(self, sequences: Iterable[Elements], words: WordLists) -> None:
        self._classes = words.determiner_classes
        self._by_word: dict[str, list[list[frozenset[str]]]] = defaultdict(list)
        for needs in dict.fromkeys(tuple(self._needs(elements, words)) for elements in sequences):
            # A lone comma or "of" is in most sentences: such a pattern matches in those that are parsed anyway.
            if len(needs) > 1 or (needs and min(map(len, needs[0])) > _SMALL_WORD):
                for word in max(needs, key=lambda alternatives: min(map(len, alternatives))):
                    self._by_word[word].append(list(needs))

    @staticmethod
    def _needs(elements: Elements, words: WordLists) -> Iterator[frozenset[str]]:
        """Single words, and pairs of neighbours."""
        if elements[0] - {"dependency", "surface"} or any(
            word.startswith(ENTRY) for place in elements for word in place
        ):
            return  # Definitions are parsed anyway.
        previous: Collection[str] = ()
        for place in elements[1:]:
            if any(word.startswith("<") and word != "<" for word in place):
                previous = ()
                continue
            pieces = frozenset(_TOKEN.findall(word)[0] for word in place)
            if previous and (elements[0] == {"surface"} or place <= words.determiners.keys()):
                yield frozenset(f"{before} {word}" for before in previous for word in pieces)
            else:
                yield pieces
            previous = [_TOKEN.findall(word)[-1] for word in place]

    def passes(self, text: str) -> bool:
        tokens = _TOKEN.findall(text.lower())
        classed = [self._classes.get(token, token) for token in tokens]
        present = {*tokens, *classed, *map(" ".join, zip(tokens, classed[1:], strict=False))}
        for place, word in enumerate(classed):
            # "Is also a" and "is one of the" count as "is a".
            if place > 1 and tokens[place] in self._classes and tokens[place - 2].isalpha():
                present.add(f"{tokens[place - 2]} {word}")
        return any(
            all(not present.isdisjoint(alternatives) for alternatives in needs)
            for word in present & self._by_word.keys()
            for needs in self._by_word[word]
        )


def first_fitting(index: WordingIndex, wordings: Sequence[Wording], families: Sequence[str]) -> dict[str, int]:
    """For each relation, the pattern that fits the most particular wording. `families` has each pattern's relation."""
    found: dict[str, int] = {}
    for wording in wordings:
        for number in index.fitting(wording):
            found.setdefault(families[number], number)
    return found
