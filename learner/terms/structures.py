"""[Terms preposition terms] structures, and the links that they give the clusters."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np

from graph.usage.records import Link
from learner.usage.contexts import Terms
from learner.usage.table import Usage
from learner.usage.uses import NOTHING

_LEAST_USES = 2
_LEAST_LIFT = 3  # How many times more often than by chance two clusters must be joined by a preposition.
_MOST_LINKS = 5

Structure = tuple[int, str]  # The term before, and the preposition.
Structures = dict[Structure, dict[int, int]]  # The terms that follow each, and how often.
Attached = Sequence[Structure]


def structures_in(usage: Usage, terms: Terms) -> Structures:
    dependent = np.flatnonzero((usage.governor != NOTHING) & (terms.exact != NOTHING))
    columns = terms.exact[usage.governor[dependent]], usage.preposition[dependent], terms.exact[dependent]
    found: Structures = defaultdict(dict)
    for (before, preposition, term), uses in sorted(
        Counter(zip(*(one.tolist() for one in columns), strict=True)).items()
    ):
        if uses >= _LEAST_USES and before not in (NOTHING, term):
            found[before, usage.prepositions[preposition]][term] = uses
    return dict(found)


def characteristic(structures: Structures, clusters: Sequence[Sequence[int]]) -> list[list[Structure]]:
    """For each cluster, the structures that prefer it to others, from the few clusters that most often lead to it."""
    home = {term: at for at, cluster in enumerate(clusters) for term in cluster}
    joins: dict[tuple[int, str, int], Counter[Structure]] = defaultdict(Counter)
    leaving: Counter[tuple[int, str]] = Counter()
    arriving: Counter[int] = Counter()
    for (before, preposition), following in structures.items():
        for term, uses in following.items():
            joins[home[before], preposition, home[term]][before, preposition] += uses
            leaving[home[before], preposition] += uses
            arriving[home[term]] += uses
    total, ranked = arriving.total(), defaultdict(list)
    for (source, preposition, target), parts in joins.items():
        lift = parts.total() * total / (leaving[source, preposition] * arriving[target])
        # In a corpus that is too small to tell chance from preference, whatever recurs is kept.
        if lift >= min(_LEAST_LIFT, total / arriving[target] / 2):
            ranked[target].append(
                (-parts.total() * np.log1p(lift), [structure for structure, _ in parts.most_common()])
            )
    best = (sorted(ranked[at])[:_MOST_LINKS] for at in range(len(clusters)))
    return [[structure for _, some in links for structure in some] for links in best]


def links_of(
    cluster: Sequence[int], attached: Attached, structures: Structures, home: dict[int, int], names: Sequence[str]
) -> tuple[Link, ...]:
    """Structures with one preposition make one link, if their first terms are in one cluster."""
    pairs: dict[tuple[int, str], list[tuple[str, str]]] = defaultdict(list)
    for before, preposition in attached:
        following = (term for term in cluster if term in structures[before, preposition])
        pairs[home[before], preposition] += [(names[before], names[term]) for term in following]
    return tuple(Link(preposition, tuple(found)) for (_, preposition), found in pairs.items() if found)
