"""Walks along the edges of a vocabulary."""

from collections.abc import Collection, Sequence
from typing import Protocol

from graph.records.relations import IS_A, inverse

Neighbour = tuple[str, str]  # (relation type as read from here, the concept at the other end)
KINDS_OF = frozenset(map(inverse, IS_A))


class HasEdges(Protocol):
    def edges(self, concept_id: str, /) -> Sequence[Neighbour]: ...

    def outgoing(self, concept_id: str, /) -> Sequence[Neighbour]:
        """Only the edges in their stored direction, of which even a hub has few."""


def reach(graph: HasEdges, start: str, types: Collection[str], *, upward: bool = True) -> dict[str, str]:
    """Every concept that edges of these types lead to, nearest first, each with the one that it was reached from."""
    neighbours = graph.outgoing if upward else graph.edges
    reached: dict[str, str] = {}
    queue = [start]
    for here in queue:
        for relation_type, there in neighbours(here):
            if relation_type in types and there not in reached:
                reached[there] = here
                queue.append(there)
    return reached


def chain(graph: HasEdges, start: str, goal: str, types: Collection[str] = IS_A) -> list[str] | None:
    """The shortest way up from `start` to `goal`, both included."""
    reached = reach(graph, start, types)
    if goal not in reached:
        return None
    path = [goal, reached[goal]]
    while path[-1] != start:
        path.append(reached[path[-1]])
    return path[::-1]
