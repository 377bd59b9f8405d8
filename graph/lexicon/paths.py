"""Paths and similarity in the trusted vocabulary. Every id that is passed in is canonical."""

from collections.abc import Collection
from functools import lru_cache
from itertools import pairwise

from graph.lexicon.curated import Lexicon
from graph.lexicon.walks import KINDS_OF, chain, reach
from graph.records.relations import IS_A, Claim, inverse

TAXONOMY = IS_A | KINDS_OF


def parents(lexicon: Lexicon, concept_id: str) -> list[str]:
    return list(dict.fromkeys(parent for name, parent in lexicon.outgoing(concept_id) if name in IS_A))


@lru_cache(maxsize=4)
def descendants(lexicon: Lexicon, concept_id: str) -> list[str]:
    """Nearest first."""
    return list(reach(lexicon, concept_id, KINDS_OF, upward=False))


def path_to_root(lexicon: Lexicon, concept_id: str) -> list[str]:
    """By the first parent of each, nearest first."""
    path = [concept_id]
    while above := [parent for parent in parents(lexicon, path[-1]) if parent not in path]:
        path.append(above[0])
    return path[1:]


def proof(lexicon: Lexicon, concept_id: str, ancestor: str) -> list[Claim] | None:
    """The shortest chain of edges that makes one concept a kind or an instance of another. Every concept is itself."""
    steps = [concept_id] if concept_id == ancestor else chain(lexicon, concept_id, ancestor)
    if steps is None:
        return None
    return [
        next(Claim(here, name, there) for name, other in lexicon.outgoing(here) if other == there and name in IS_A)
        for here, there in pairwise(steps)
    ]


def shortest_path(lexicon: Lexicon, start: str, goal: str, types: Collection[str] = TAXONOMY) -> list[Claim] | None:
    """Along edges of these types, in either direction. The search grows from both ends, the smaller side first."""
    allowed = {*types, *map(inverse, types)}
    came: tuple[dict[str, Claim | None], ...] = ({start: None}, {goal: None})
    frontiers = [[start], [goal]]

    def way_back(side: int, here: str) -> list[Claim]:
        steps = []
        while step := came[side][here]:
            steps.append(step)
            here = step.subject
        return steps

    if start == goal:
        return []
    while all(frontiers):
        side = int(len(frontiers[1]) < len(frontiers[0]))
        frontier, frontiers[side] = frontiers[side], []
        for here in frontier:
            for name, there in lexicon.edges(here):
                if name in allowed and there not in came[side]:
                    came[side][there] = Claim(here, name, there)
                    frontiers[side].append(there)
                    if there in came[1 - side]:
                        return [*way_back(0, there)[::-1], *(step.reversed() for step in way_back(1, there))]
    return None


def _distances_up(lexicon: Lexicon, concept_id: str) -> dict[str, int]:
    distances = {concept_id: 0}
    for ancestor, below in reach(lexicon, concept_id, IS_A).items():
        distances.setdefault(ancestor, distances[below] + 1)
    return distances


def _depth(lexicon: Lexicon, concept_id: str, known: dict[str, int]) -> int:
    """The longest path to a root, in concepts."""
    if concept_id not in known:
        known[concept_id] = 0  # Some published wordnets have a cycle.
        known[concept_id] = 1 + max((_depth(lexicon, up, known) for up in parents(lexicon, concept_id)), default=0)
    return known[concept_id]


def lowest_common_hypernyms(lexicon: Lexicon, first: str, second: str) -> list[str]:
    """The deepest concepts that both are, by id. One of the two may be the answer itself."""
    common = sorted(_distances_up(lexicon, first).keys() & _distances_up(lexicon, second).keys())
    known: dict[str, int] = {}
    deepest = max((_depth(lexicon, found, known) for found in common), default=0)
    return [found for found in common if known[found] == deepest]


def path_similarity(lexicon: Lexicon, first: str, second: str) -> float | None:
    """1 / (1 + the edges between the two, through a common ancestor)."""
    one, other = _distances_up(lexicon, first), _distances_up(lexicon, second)
    return max((1 / (1 + one[found] + other[found]) for found in one.keys() & other.keys()), default=None)


def wu_palmer_similarity(lexicon: Lexicon, first: str, second: str) -> float | None:
    """2d / (2d + the edges from each up to their lowest common hypernym), where d is that one's depth."""
    common = lowest_common_hypernyms(lexicon, first, second)
    if not common:
        return None
    one, other, depth = _distances_up(lexicon, first), _distances_up(lexicon, second), _depth(lexicon, common[0], {})
    return 2 * depth / (2 * depth + min(one[found] + other[found] for found in common))
