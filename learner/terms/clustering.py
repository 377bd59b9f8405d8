"""From the table of uses to named, linked clusters, by either method."""

from collections.abc import Callable, Sequence
from itertools import combinations
from statistics import fmean

from graph.usage.groups import Curated
from graph.usage.records import Group, Grouping, group_id
from learner.language.words import word_lists
from learner.terms import paper
from learner.terms.likeness import likely_pairs
from learner.terms.linkage import link, neighbours_of
from learner.terms.structures import Attached, characteristic, links_of, structures_in
from learner.toolkit import Toolkit
from learner.usage.background import Background
from learner.usage.choice import choose_terms
from learner.usage.continuity import continued
from learner.usage.naming import Namer
from learner.usage.profiles import profile
from learner.usage.table import Usage

LEAST_LIKENESS = 0.095  # The mean, over a cluster's pairs. Few pairs are related, so this is far above chance.
_MOST_COMPARED = 60  # Of a large cluster's terms, for its confidence.


class TermClustering:
    def __init__(self, toolkit: Toolkit, background: Background, usage: Usage, top: int) -> None:
        self._base, self._usage = toolkit.base, usage
        self.terms = choose_terms(usage, top, background, word_lists(toolkit.paths.language))
        self._profiles = profile(toolkit, background, usage, self.terms)
        self._structures = structures_in(usage, self.terms)

    def _by_likeness(self) -> list[Group]:
        neighbours = neighbours_of(likely_pairs(self._profiles, self._base), len(self.terms.names))
        clusters = link(neighbours, LEAST_LIKENESS)
        linked = list(zip(clusters, characteristic(self._structures, clusters), strict=True))
        return self._groups(linked, lambda one, other: neighbours[one].get(other, 0.0))

    def _as_published(self) -> list[Group]:
        probabilities = paper.verb_probabilities(self._usage, self.terms)
        verbs = list(map(paper.verb_class, probabilities))

        def likeness(one: int, other: int) -> float:
            return paper.similarity(len(verbs[one] & verbs[other]), len(verbs[one]), len(verbs[other]))

        return self._groups(paper.extend(paper.cluster_by_verbs(probabilities), self._structures), likeness)

    def _groups(
        self, linked: Sequence[tuple[list[int], Attached]], likeness: Callable[[int, int], float]
    ) -> list[Group]:
        names, namer = self.terms.names, Namer(self.terms, self._profiles, self._base)
        home = {term: at for at, (cluster, _) in enumerate(linked) for term in cluster}
        groups = []
        for cluster, attached in linked:
            named = namer.name(cluster)
            pairs = [likeness(*pair) for pair in combinations(cluster[:_MOST_COMPARED], 2)]
            groups.append(
                Group(
                    id=group_id("terms", (names[term].casefold() for term in cluster)),
                    name=named.name,
                    members=named.members,
                    confidence=round(fmean(pairs or [0]), 4),
                    parent=named.parent,
                    links=links_of(cluster, attached, self._structures, home, names),
                )
            )
        return groups

    def grouping(self, method: str, decided: Sequence[Curated] = ()) -> Grouping:
        fresh = self._as_published() if method == "paper" else self._by_likeness()
        groups = continued([group for group in fresh if len(group.members) > 1], decided, exclusive=True)
        grouped = {member.term.casefold() for group in groups for member in group.members}
        lone = [
            Group(
                id=group_id("terms", [member.term.casefold()]),
                name=member.term,
                members=(member,),
                links=group.links if len(group.members) == 1 else (),
            )
            for group in fresh
            for member in group.members
            if member.term.casefold() not in grouped
        ]
        return Grouping(method=method, groups=tuple(groups), lone=tuple(lone))
