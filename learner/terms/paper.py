"""Reinberger and Spyns's clustering. The paper gives no thresholds, so these were tuned in its favour."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence

import numpy as np

from learner.terms.structures import Structure, Structures
from learner.usage.contexts import Terms
from learner.usage.table import Usage
from learner.usage.uses import OBJECT

_VERBS_PER_TERM = 50
_LEAST_VERB_SIMILARITY = 0.2
_LEAST_TERM_SIMILARITY = 0.15
_TERMS_PER_STRUCTURE = 10
_LEAST_COMMON = 2


def similarity(common: int, one: int, other: int) -> float:
    """Of two sets of these sizes: the common items, against the common and the differing together."""
    return common / (one + other - common) if common else 0.0


def verb_probabilities(usage: Usage, terms: Terms) -> list[Counter[int]]:
    """For each term, P(term | verb) by the verbs that have it as their object."""
    objects = np.flatnonzero([role == OBJECT for _, role in usage.slots])
    of_verb = np.bincount(usage.slot, minlength=len(usage.slots))[objects].tolist()
    counts = usage.slot_counts(terms.exact, len(terms.names))[:, objects].tocoo()
    found: list[Counter[int]] = [Counter() for _ in terms.names]
    for term, verb, uses in sorted(zip(counts.row.tolist(), counts.col.tolist(), counts.data.tolist(), strict=True)):
        if of_verb[verb] > uses:  # A verb with one object has none to share it with.
            found[term][verb] = uses / of_verb[verb]
    return found


def verb_class(probabilities: Counter[int]) -> frozenset[int]:
    return frozenset(verb for verb, _ in probabilities.most_common(_VERBS_PER_TERM))


def _similar(sets: Sequence[Collection[int]], others: Sequence[Collection[int]], least: float) -> list[tuple[int, int]]:
    """The places of the pairs that are similar enough, the most similar first."""
    having = defaultdict(list)
    for at, items in enumerate(others):
        for item in items:
            having[item].append(at)
    ranked = []
    for one, items in enumerate(sets):
        for other, common in Counter(at for item in items for at in having.get(item, ())).items():
            if common >= _LEAST_COMMON and (score := similarity(common, len(items), len(others[other]))) >= least:
                ranked.append((-score, one, other))
    return [(one, other) for _, one, other in sorted(ranked)]


def _two_by_two(pairs: list[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    taken: set[int] = set()
    for one, other in pairs:
        if one < other and taken.isdisjoint((one, other)):
            taken.update((one, other))
            yield one, other


def cluster_by_verbs(probabilities: Sequence[Counter[int]]) -> list[list[int]]:
    """Each pass joins sets of terms two by two, until one joins none. A set's verbs are chosen as a term's are."""
    clusters, of_cluster = [[term] for term in range(len(probabilities))], list(probabilities)
    while True:
        verbs = list(map(verb_class, of_cluster))
        pairs = list(_two_by_two(_similar(verbs, verbs, _LEAST_VERB_SIMILARITY)))
        if not pairs:
            return [sorted(cluster) for cluster in clusters if cluster]
        for kept, gone in pairs:
            clusters[kept], of_cluster[kept] = clusters[kept] + clusters[gone], of_cluster[kept] + of_cluster[gone]
            clusters[gone], of_cluster[gone] = [], Counter()


def extend(clusters: Sequence[Sequence[int]], structures: Structures) -> list[tuple[list[int], list[Structure]]]:
    """Each cluster, with its structures. A structure's terms join the cluster that they resemble, until none does.

    The clustering is hard, so a term that has a cluster moves only with it: when one structure resembles both.
    """
    keys = list(structures)
    sets = [sorted(terms, key=lambda term: -terms[term])[:_TERMS_PER_STRUCTURE] for terms in structures.values()]
    members = [list(cluster) for cluster in clusters]
    home = {term: at for at, cluster in enumerate(members) for term in cluster}
    attached: dict[int, int] = {}  # By structure: a term of its cluster.

    def join(kept: int, gone: int) -> bool:
        if kept != gone:
            home.update(dict.fromkeys(members[gone], kept))
            members[kept], members[gone] = members[kept] + members[gone], []
        return kept != gone

    merged = True
    while merged:
        merged, before = False, [cluster[:] for cluster in members]
        for structure, cluster in _similar(sets, before, _LEAST_TERM_SIMILARITY):
            anchor = attached.setdefault(structure, before[cluster][0])
            lone = [term for term in sets[structure] if len(members[home[term]]) == 1]
            for term in (before[cluster][0], *lone):
                merged |= join(home[anchor], home[term])
    linked = defaultdict(list)
    for structure, anchor in attached.items():
        linked[home[anchor]].append(keys[structure])
    return [(sorted(cluster), linked[at]) for at, cluster in enumerate(members) if cluster]
