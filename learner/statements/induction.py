"""From judged pairs to patterns: choosing the wordings that go with a relation, and generalising them."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from learner.generalisation import WILDCARD, Merged, merge, slot, word
from learner.statements.matching import Elements, WordingIndex
from learner.statements.sampling import Observation
from learner.statements.wordings import ENTRY, SLOTS, Wording

# The share of true relations that a base has, at the least. It is assumed where a corpus is too small to tell.
_LEAST_COVERAGE = 0.35
# The best wording is taken to be this precise; what it lacks beyond that is the base's incompleteness.
_BEST_PRECISION = 0.92
_MERGE_DISTANCE = 2
# A class of nouns stands in a pattern only if this many of its nouns did well there.
_NOUNS_FOR_CLASS = 3


@dataclass(slots=True)
class Tally:
    """Of different pairs, so that a sentence that many documents repeat counts once."""

    shape: str
    tried: set[str] = field(default_factory=set)
    right: set[str] = field(default_factory=set)
    sentences: set[int] = field(default_factory=set)  # These, and what follows, of the right ones only.
    documents: set[str] = field(default_factory=set)
    particulars: set[Wording] = field(default_factory=set)

    @property
    def rate(self) -> float:
        return len(self.right) / len(self.tried)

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
            counted.tried.add(seen.pair)
            if seen.verdict.relation:
                counted.right.add(seen.pair)
                counted.sentences.add(seen.sentence)
                counted.documents.add(seen.document)
                counted.particulars.add(seen.wordings[0])
    return tallies


def defines(wording: Iterable[str]) -> bool:
    return any(element.startswith(ENTRY) for element in wording)


def coverage(tallies: Mapping[Wording, Tally]) -> dict[bool, float]:
    """The share of true relations that the base has: of those that definitions state, and of the others."""
    best = {True: 0.0, False: 0.0}
    for wording, counted in tallies.items():
        if len(counted.tried) >= 30:
            best[defines(wording)] = max(best[defines(wording)], counted.cautious_rate)
    return {defining: min(1.0, max(_LEAST_COVERAGE, rate / _BEST_PRECISION)) for defining, rate in best.items()}


def promising(tallies: Mapping[Wording, Tally], least_precision: float) -> list[Wording]:
    covered = coverage(tallies)
    # The more wordings are tried, the more of them are right a few times by luck.
    least = max(2, round(math.log10(len(tallies) or 1)) - 1)
    return sorted(
        wording
        for wording, counted in tallies.items()
        if min(len(counted.right), len(counted.sentences)) >= least
        and counted.cautious_rate >= least_precision * covered[defines(wording)]
        and (not _has_class(wording) or len(counted.particulars) >= _NOUNS_FOR_CLASS)
    )


def _is_slot(element: str) -> bool:
    return element.startswith(SLOTS)


def _has_class(wording: Wording) -> bool:
    return any(element.startswith("<") and not _is_slot(element) for element in wording)


def exactly(wording: Wording) -> Elements:
    return tuple(frozenset({element}) for element in wording)


def generalised(
    chosen: Sequence[Wording], tallies: Mapping[Wording, Tally]
) -> Iterator[tuple[Elements, list[Wording]]]:
    """Patterns with the wordings that they came from. Only wordings of like shape and like precision are merged."""
    groups = defaultdict(list)
    for wording in chosen:
        frame = tuple(element if _is_slot(element) else element[0] == "<" for element in wording)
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
        return sum(len(tallies[w].right) for w in wordings) / sum(len(tallies[w].tried) for w in wordings)

    sources = [group[source] for source in tree.sources()]
    if WILDCARD not in tree.pattern:
        elements = tuple(element.words or frozenset({element.tag}) for element in tree.pattern)
        index = WordingIndex([elements])
        if rate([wording for wording in rivals if list(index.fitting(wording))]) >= 0.9 * rate(sources):
            yield elements, sources
            return
    for part in tree.parts:
        yield from _cut(part, group, rivals, tallies)
