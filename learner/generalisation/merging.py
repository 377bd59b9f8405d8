"""Merging the two nearest patterns, again and again, until none are within a threshold."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from heapq import heappop, heappush

from learner.generalisation.alignment import generalise
from learner.generalisation.elements import Elements, render
from learner.generalisation.neighbours import Neighbours, Speller


@dataclass(frozen=True, eq=False, slots=True)
class Merged:
    """A pattern with its history: a tree whose leaves are the patterns that were given."""

    pattern: Elements
    parts: tuple["Merged", ...] = field(default=(), repr=False)  # The two that it generalises; none for a leaf.
    distance: int = 0  # Between the parts.
    source: int | None = None  # A leaf's index among the patterns given.

    def sources(self) -> list[int]:
        """The indices of all the given patterns that went into it."""
        found, waiting = [], [self]
        while waiting:
            node = waiting.pop()
            waiting += node.parts
            if node.source is not None:
                found.append(node.source)
        return sorted(found)


def merge(patterns: Sequence[Elements], threshold: int) -> list[Merged]:
    """The generalised patterns. One that merged with no other, not even with a copy of itself, is dropped.

    Ties: the patterns are numbered by length and then by text, and each merged one takes the next number. Of equally
    near pairs, that whose higher number is lowest goes first, and then that whose lower number is.
    """
    order = sorted(range(len(patterns)), key=lambda index: (len(patterns[index]), render(patterns[index])))
    nodes = {number: Merged(patterns[index], source=index) for number, index in enumerate(order)}
    # No generalisation has more than a wildcard beside each element, so no two are further apart than this.
    threshold = min(threshold, 4 * max(map(len, patterns), default=0) + 2)
    speller, neighbours = Speller(threshold), Neighbours()
    spellings: dict[int, str] = {}
    spelled: dict[str, int] = {}  # Its inverse. Both hold what `neighbours` holds.

    # (d, n) says that no pattern before n is nearer to it than d. Those before n only ever get fewer, so an entry
    # stays true, and the first entry that proves exact is the pair that a search of all pairs would choose.
    waiting = [(0, number) for number in nodes]
    next_number, radius = len(nodes), 0
    while waiting:
        bound, number = heappop(waiting)
        if number not in nodes:
            continue
        radius = max(radius, bound)
        if bound == 0:
            spelling = speller.spelling(nodes[number].pattern)
            distance, partner = 0, spelled.setdefault(spelling, number)
            if partner == number:
                spellings[number] = spelling
                neighbours.add(number, spelling, speller.mask(nodes[number].pattern))
                distance = 1
        else:
            distance, partner = neighbours.nearest_earlier(number, radius) or (radius + 1, number)
        if distance > bound:
            if distance <= threshold:
                heappush(waiting, (distance, number))
            continue
        for gone in (partner, number):
            if gone in spellings:
                del spelled[spellings.pop(gone)]
                neighbours.remove(gone)
        parts = nodes.pop(partner), nodes.pop(number)
        nodes[next_number] = Merged(generalise(parts[0].pattern, parts[1].pattern), parts, distance)
        heappush(waiting, (0, next_number))
        next_number += 1
    return [node for node in nodes.values() if node.parts]
