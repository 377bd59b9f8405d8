"""The edit distance of two patterns, and the pattern that keeps what they share."""

from math import inf
from typing import Literal, NamedTuple

from learner.generalisation.elements import WILDCARD, Element, Elements

Choice = Literal["E", "U", "R", "I"]  # Equal, unequal, remove from the first, insert from the second.


class Alignment(NamedTuple):
    costs: list[list[float]]  # The paper's matrix M.
    choices: list[list[Choice]]  # Its matrix D.

    @property
    def distance(self) -> float:
        """Infinite unless both patterns have the same slots in the same order."""
        return self.costs[-1][-1]


def _edit_cost(element: Element) -> float:
    return inf if element.kind == "slot" else 1


def align(first: Elements, second: Elements) -> Alignment:
    """Of equally cheap choices the order is E, R, I, U, which gives the paper's figure 1."""
    columns = [(element.symbol, _edit_cost(element)) for element in second]
    costs: list[list[float]] = [[0]]
    choices: list[list[Choice]] = [["E"]]
    for _, insertion in columns:
        costs[0].append(costs[0][-1] + insertion)
        choices[0].append("I")
    for element in first:
        symbol, removal, above = element.symbol, _edit_cost(element), costs[-1]
        row = [above[0] + removal]
        chosen: list[Choice] = ["R"]
        for j, (other, insertion) in enumerate(columns):
            choice: Choice = "R"
            cost = above[j + 1] + removal
            if row[j] + insertion < cost:
                cost, choice = row[j] + insertion, "I"
            if symbol == other:
                if above[j] <= cost:
                    cost, choice = above[j], "E"
            elif removal == insertion == 1 and above[j] + 1 < cost:
                cost, choice = above[j] + 1, "U"
            row.append(cost)
            chosen.append(choice)
        costs.append(row)
        choices.append(chosen)
    return Alignment(costs, choices)


def _either(first: Element, second: Element) -> Element:
    if first.kind != second.kind or first.tag != second.tag:
        return WILDCARD
    return first if second.words <= first.words else Element(first.kind, first.tag, first.words | second.words)


def _aligned_backwards(first: Elements, second: Elements) -> list[Element]:
    alignment = align(first, second)
    if alignment.distance == inf:
        raise ValueError("patterns with different slots have no generalisation")
    found = []
    i, j = len(first), len(second)
    while i or j:
        choice = alignment.choices[i][j]
        found.append(_either(first[i - 1], second[j - 1]) if choice in "EU" else WILDCARD)
        i -= choice != "I"
        j -= choice != "R"
    return found


def generalise(first: Elements, second: Elements) -> Elements:
    """Aligned words of one class become a disjunction, and each run of anything else one wildcard."""
    if len(first) == len(second) and all(a.symbol == b.symbol for a, b in zip(first, second, strict=True)):
        found = list(map(_either, first, second))  # The commonest case needs no matrix.
    else:
        found = _aligned_backwards(first, second)[::-1]
    return tuple(e for i, e in enumerate(found) if not (i and e == WILDCARD == found[i - 1]))
