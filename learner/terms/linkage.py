"""Average linkage over a sparse set of pairs. A pair that is not listed counts as 0."""

import heapq
from collections import defaultdict
from statistics import median

from learner.terms.likeness import Pairs

_MAX_ROUNDS = 10
_LEAST_SHARE_OF_USUAL = 0.4

Neighbours = list[dict[int, float]]


def neighbours_of(pairs: Pairs, size: int) -> Neighbours:
    found: Neighbours = [{} for _ in range(size)]
    for left, right, likeness in zip(pairs.left.tolist(), pairs.right.tolist(), pairs.likeness.tolist(), strict=True):
        found[left][right] = found[right][left] = likeness
    return found


def _agglomerate(neighbours: Neighbours, least: float) -> list[int]:
    """Each term's cluster, named by one of its terms."""
    sums = [dict(row) for row in neighbours]
    members = [[term] for term in range(len(sums))]
    queue = [
        (-mean, one, other)
        for one, row in enumerate(sums)
        for other, mean in row.items()
        if one < other and mean >= least
    ]
    heapq.heapify(queue)

    def mean(one: int, other: int) -> float:
        return sums[one][other] / (len(members[one]) * len(members[other]))

    while queue:
        negated, kept, gone = heapq.heappop(queue)
        if gone not in sums[kept] or mean(kept, gone) != -negated:
            continue
        members[kept] += members[gone]
        for other, total in sums[gone].items():
            del sums[other][gone]
            if other != kept:
                sums[kept][other] = sums[other][kept] = sums[kept].get(other, 0.0) + total
        members[gone], sums[gone] = [], {}
        for other in sums[kept]:
            if mean(kept, other) >= least:
                heapq.heappush(queue, (-mean(kept, other), min(kept, other), max(kept, other)))
    labels = {term: cluster for cluster, terms in enumerate(members) for term in terms}
    return [labels[term] for term in range(len(sums))]


def _move_strays(neighbours: Neighbours, labels: list[int], least: float) -> None:
    """Early merges are made on little evidence. Each term may move to where its pairs exceed `least` by most."""
    sizes: dict[int, int] = defaultdict(int)
    for label in labels:
        sizes[label] += 1
    for turn in range(1, _MAX_ROUNDS + 1):
        before = list(labels)
        for term, row in enumerate(neighbours):
            sizes[labels[term]] -= 1
            sums = defaultdict(float, {labels[term]: 0.0, turn * len(labels) + term: 0.0})  # To stay, or be alone.
            for other, likeness in row.items():
                sums[labels[other]] += likeness
            labels[term] = max(sums, key=lambda label: sums[label] - least * sizes[label])
            sizes[labels[term]] += 1
        if labels == before:
            return


def _without_outliers(cluster: list[int], neighbours: Neighbours) -> list[list[int]]:
    """A close-knit cluster attracts what merely goes with it, as violins and cellos do a musician."""
    inside = set(cluster)
    ties = {term: sum(value for other, value in neighbours[term].items() if other in inside) for term in cluster}
    least = _LEAST_SHARE_OF_USUAL * median(ties.values())
    return [[term for term in cluster if ties[term] >= least], *([term] for term in cluster if ties[term] < least)]


def link(neighbours: Neighbours, least: float) -> list[list[int]]:
    """Every term once."""
    labels = _agglomerate(neighbours, least)
    _move_strays(neighbours, labels, least)
    clusters = defaultdict(list)
    for term, label in enumerate(labels):
        clusters[label].append(term)
    return [part for cluster in clusters.values() for part in _without_outliers(cluster, neighbours)]
