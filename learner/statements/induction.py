"""From judged pairs to patterns: choosing the wordings that go with a relation, and generalising them."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from graph.records.relations import HYPERNYM, inverse, is_stored_direction
from learner.generalisation import WILDCARD, Merged, merge, slot, word
from learner.statements.matching import Elements, WordingIndex
from learner.statements.sampling import Observation
from learner.statements.supervision import FROM_BASE
from learner.statements.wordings import COMPOUND, LIST, SLOTS, Wording, defines, has_class

# The share of true relations that a base has, at the least. It is assumed where a corpus is too small to tell.
_LEAST_COVERAGE = 0.3
# A good wording is taken to be this precise; what it lacks beyond that is the base's incompleteness.
_GOOD_PRECISION = 0.88
# Whoever enters a compound under its head has the head before their eyes.
_COMPOUND_COVERAGE = 0.9
# Wider merges let in crossings that nobody wrote, such as "a group of" from "a group in" and "the capital of".
_MERGE_DISTANCE = 1
# A class of nouns stands in a pattern only if this many of its nouns did well there.
_NOUNS_FOR_CLASS = 4


@dataclass(slots=True)
class Tally:
    """Of different pairs, so that a sentence that many documents repeat counts once."""

    shape: str
    tried: dict[tuple[str, str], float] = field(default_factory=dict)  # With the weight of each.
    right: set[tuple[str, str]] = field(default_factory=set)
    sentences: set[int] = field(default_factory=set)  # These, and what follows, of the right ones only.
    documents: set[str] = field(default_factory=set)
    objects: Counter[str] = field(default_factory=Counter)
    particulars: set[Wording] = field(default_factory=set)

    def is_varied(self) -> bool:
        """ "A country bordered by Spain" makes Spain a country, but only countries do well in that wording."""
        return len(self.right) < 4 or max(self.objects.values(), default=0) <= 0.6 * len(self.right)

    @property
    def rate(self) -> float:
        return len(self.right) / max(sum(self.tried.values()), len(self.right))

    @property
    def cautious_rate(self) -> float:
        """The lower end of Wilson's interval, at about 90%."""
        # The items of one list are right or wrong together.
        n, rate, z = (
            len(self.tried) * min(1, len(self.sentences) / len(self.right)) if self.right else 1,
            self.rate,
            1.3,
        )
        return (rate + z * z / (2 * n) - z * math.sqrt(rate * (1 - rate) / n + z * z / (4 * n * n))) / (1 + z * z / n)


def tally(observations: Iterable[Observation]) -> dict[Wording, Tally]:
    tallies: dict[Wording, Tally] = {}
    for seen in observations:
        for wording in seen.wordings:
            counted = tallies.get(wording) or tallies.setdefault(wording, Tally(seen.shape))
            counted.tried[seen.pair] = seen.reach
            if seen.verdict.relation:
                if seen.family in FROM_BASE or inverse(seen.family) in FROM_BASE:
                    counted.objects[seen.pair[is_stored_direction(seen.family)]] += seen.pair not in counted.right
                counted.right.add(seen.pair)
                counted.sentences.add(seen.sentence)
                counted.documents.add(seen.document)
                counted.particulars.add(seen.wordings[0])
    return tallies


class Coverage:
    """The share of true relations that the base has. It has more of those that definitions state."""

    def __init__(self, family: str, tallies: Mapping[Wording, Tally]) -> None:
        self._defined = self._estimate([counted for wording, counted in tallies.items() if defines(wording)])
        others = [counted for wording, counted in tallies.items() if not defines(wording) and wording[0] != COMPOUND]
        # A thing has many classes, and a base few of them. Its wholes are the same wherever they are stated.
        self._other = max(
            self._estimate(others), self._defined * (0.45 if HYPERNYM in (family, inverse(family)) else 1)
        )

    @staticmethod
    def _estimate(tallies: Sequence[Tally]) -> float:
        good = [counted for counted in tallies if counted.cautious_rate >= _LEAST_COVERAGE / 2]
        # Not the very best wording, which suits the base by accident, but the one that a third of the hits surpass.
        remaining = sum(len(counted.right) for counted in good) / 3
        for counted in sorted(good, key=lambda counted: -counted.cautious_rate):
            remaining -= len(counted.right)
            if remaining <= 0:
                return min(1.0, max(_LEAST_COVERAGE, counted.cautious_rate / _GOOD_PRECISION))
        return _LEAST_COVERAGE

    def of(self, wording: Wording) -> float:
        if wording[0] == COMPOUND:
            return _COMPOUND_COVERAGE
        return self._defined if defines(wording) else self._other


def least_precision(wording: Wording) -> float:
    if wording[0] == LIST:
        return 0.15  # Most lists are not lists of kinds, but their cues tell well which are.
    # A class lets in many nouns that were never tried.
    return 0.6 if has_class(wording) else 0.3


def promising(family: str, tallies: Mapping[Wording, Tally], *, discovering: bool = False) -> list[Wording]:
    """While `discovering`, two hits are enough, since the wording will be measured on other sentences."""
    coverage = Coverage(family, tallies)
    is_a = HYPERNYM in (family, inverse(family))  # There the noun in between is itself the likely object.
    # The more wordings are tried, the more of them are right a few times by luck.
    tried = Counter(map(defines, tallies))
    least = {defining: 2 if discovering else max(2, round(math.log10(count)) - 1) for defining, count in tried.items()}
    if not is_stored_direction(family) and not discovering:
        # Luck is commoner where the class comes first: what stands near "countries" is often a country.
        least = {defining: count * count // 2 for defining, count in least.items()}
    return sorted(
        wording
        for wording, counted in tallies.items()
        if min(len(counted.right), len(counted.sentences)) >= least[defines(wording)]
        and counted.cautious_rate >= least_precision(wording) * coverage.of(wording)
        and counted.is_varied()
        and (not has_class(wording) or (not is_a and len(counted.particulars) >= _NOUNS_FOR_CLASS))
    )


def _is_slot(element: str) -> bool:
    return element.startswith(SLOTS)


def exactly(wording: Wording) -> Elements:
    return tuple(frozenset({element}) for element in wording)


def generalised(
    chosen: Sequence[Wording], tallies: Mapping[Wording, Tally]
) -> Iterator[tuple[Elements, list[Wording]]]:
    """Patterns with the wordings that they came from. Only wordings of like shape and like precision are merged."""
    groups = defaultdict(list)
    for wording in chosen:
        frame = tuple(element if element[0] == "<" else "" for element in wording)
        band = round(math.log2(tallies[wording].rate))
        groups[wording[0], frame, tallies[wording].shape, band].append(wording)
    by_length = defaultdict(list)
    for wording in tallies:
        by_length[wording[0], *filter(_is_slot, wording), len(wording)].append(wording)
    for group in groups.values():
        given = [tuple(slot(e) if _is_slot(e) else word(e) for e in wording) for wording in group]
        trees = merge(given, _MERGE_DISTANCE)
        merged = {source for tree in trees for source in tree.sources()}
        yield from ((exactly(wording), [wording]) for source, wording in enumerate(group) if source not in merged)
        rivals = by_length[group[0][0], *filter(_is_slot, group[0]), len(group[0])]
        for tree in trees:
            yield from _cut(tree, group, rivals, tallies)


def _cut(
    tree: Merged, group: Sequence[Wording], rivals: Sequence[Wording], tallies: Mapping[Wording, Tally]
) -> Iterator[tuple[Elements, list[Wording]]]:
    """The most general patterns of a merge tree that let in no wording worse than their own."""

    def rate(wordings: Sequence[Wording]) -> float:
        return sum(len(tallies[w].right) for w in wordings) / sum(sum(tallies[w].tried.values()) for w in wordings)

    sources = [group[source] for source in tree.sources()]
    if WILDCARD not in tree.pattern:
        elements = tuple(element.words or frozenset({element.tag}) for element in tree.pattern)
        index = WordingIndex([elements])
        if rate([wording for wording in rivals if index.fitting(wording)]) >= 0.9 * rate(sources):
            yield elements, sources
            return
    for part in tree.parts:
        yield from _cut(part, group, rivals, tallies)
