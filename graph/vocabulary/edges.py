"""Collects a file's relations in their stored direction, and accounts for every one of them."""

from graph.records.relations import IS_A, SYMMETRIC, inverse, is_stored_direction
from graph.records.vocabulary import Edge


class EdgeSet:
    """Files state most relations from both ends; each is kept once, in the order first met."""

    def __init__(self) -> None:
        self._edges: dict[Edge, None] = {}
        self.stated = 0

    def add(
        self, subject: str, kind: str, target: str, subject_sense: str | None = None, target_sense: str | None = None
    ) -> None:
        self.stated += 1
        if kind in SYMMETRIC:
            backwards = (target, target_sense or "") < (subject, subject_sense or "")
        else:
            backwards = not is_stored_direction(kind)
        if backwards:
            self._edges[Edge(target, inverse(kind), subject, target_sense, subject_sense)] = None
        else:
            self._edges[Edge(subject, kind, target, subject_sense, target_sense)] = None

    def edges(self) -> list[Edge]:
        return list(self._edges)


def find_cycles(edges: list[Edge]) -> list[list[str]]:
    """Loops in the taxonomy, each as the concepts along it with the first repeated at the end."""
    parents: dict[str, list[str]] = {}
    for edge in edges:
        if edge.type in IS_A:
            parents.setdefault(edge.subject, []).append(edge.object)
    cycles: list[list[str]] = []
    finished: set[str] = set()
    for start in parents:
        if start in finished:
            continue
        trail = {start: iter(parents[start])}
        while trail:
            concept = next(reversed(trail))
            parent = next(trail[concept], None)
            if parent is None:
                finished.add(concept)
                del trail[concept]
            elif parent in trail:
                path = list(trail)
                cycles.append([*path[path.index(parent) :], parent])
            elif parent not in finished:
                trail[parent] = iter(parents.get(parent, ()))
    return cycles
