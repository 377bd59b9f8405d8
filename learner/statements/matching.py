"""Patterns as a model stores them, and looking them up: by a wording, and by the raw words of a sentence."""

import math
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import msgspec
from msgspec import Struct

from graph.records.models import Pattern
from learner.language.words import WordLists
from learner.statements.supervision import family_of
from learner.statements.wordings import DEPENDENCY, SURFACE, Wording, defines, has_class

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
    family: str

    @classmethod
    def of(cls, pattern: Pattern) -> "Matcher":
        return cls(pattern, msgspec.convert(pattern.form, Form), pattern.id, family_of(pattern.relation))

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
        self.vocabulary = {word for _, _, word in self._bits}

    def fitting(self, wording: Wording) -> list[int]:
        """Their numbers, lowest first."""
        bits, length, numbers = -1, len(wording), []
        for place, word in enumerate(wording):
            bits &= self._bits.get((length, place, word), 0)
            if not bits:
                return []
        while bits:
            lowest = bits & -bits
            numbers.append(lowest.bit_length() - 1)
            bits ^= lowest
        return numbers


def _needs(elements: Elements, words: WordLists) -> Iterator[frozenset[str]]:
    """What a sentence must have, to match: for each need, one of some words or pairs of neighbouring words."""
    previous: Collection[str] = ()
    for place in elements[1:]:
        if any(word.startswith("<") and word != "<" for word in place):
            previous = ()
            continue
        pieces = frozenset(_TOKEN.findall(word)[0] for word in place)
        if previous and (elements[0] == {SURFACE} or place <= words.determiners.keys()):
            yield frozenset(f"{before} {word}" for before in previous for word in pieces)
        else:
            yield pieces
        previous = [_TOKEN.findall(word)[-1] for word in place]


class Sieve:
    """Whether a sentence has the words that some pattern needs, and so is worth parsing."""

    def __init__(self, sequences: Iterable[Elements], words: WordLists) -> None:
        self._standing_for = {word: words.standing_for(word) for word in (*words.determiner_classes, *words.copulas)}
        self._skipped, self._of, self._indefinite = words.fillers, words.of, words.indefinite
        self._by_word: dict[str, list[tuple[frozenset[str], ...]]] = defaultdict(list)
        # Definitions and lists are parsed anyway.
        searched = (e for e in sequences if e[0] <= {DEPENDENCY, SURFACE} and not defines(min(place) for place in e))
        for needs in dict.fromkeys(tuple(_needs(elements, words)) for elements in searched):
            # "Of", "is" and commas are in most sentences. A pattern of those alone matches in what is parsed anyway.
            telling = [need for need in needs if all(len(word) > _SMALL_WORD and word[0].isalpha() for word in need)]
            if telling:
                for word in max(telling, key=lambda need: min(map(len, need))):
                    self._by_word[word].append(needs)

    def passes(self, text: str) -> bool:
        tokens = _TOKEN.findall(text.lower())
        classed = [self._standing_for.get(token, token) for token in tokens]
        present = {*tokens, *classed, *map(" ".join, pairwise(classed))}
        for first, middle, last in zip(classed, classed[1:], classed[2:], strict=False):
            if middle in self._skipped:  # "Is also a" counts as "is a", and so does "is one of".
                present.add(f"{first} {self._indefinite if last in self._of else last}")
        return any(
            all(not present.isdisjoint(need) for need in needs)
            for word in present & self._by_word.keys()
            for needs in self._by_word[word]
        )


def best_fitting(index: WordingIndex, wordings: Sequence[Wording], matchers: Sequence[Matcher]) -> Iterable[Matcher]:
    """For each family, the pattern of the most particular wording. A noun in two classes counts in the better one."""
    found: dict[str, tuple[Wording, Matcher]] = {}
    for wording in wordings:
        for number in index.fitting(wording):
            matcher = matchers[number]
            earlier, rival = found.setdefault(matcher.family, (wording, matcher))
            alike = has_class(earlier) and has_class(wording) and defines(earlier) == defines(wording)
            if alike and matcher.form.bias > rival.form.bias:
                found[matcher.family] = wording, matcher
    return [matcher for _, matcher in found.values()]
