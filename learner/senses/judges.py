"""The trained models, applied to an entry or a mention."""

from collections.abc import Collection, Mapping
from functools import cache, cached_property
from typing import NamedTuple

from graph.records.names import digest
from graph.records.vocabulary import Concept
from learner.language.encoder import Vectors
from learner.senses import placement, titles
from learner.senses.entries import Entry, Neighbourhood
from learner.senses.mentions import Mention, mentions, sense_features
from learner.senses.placement import Said
from learner.senses.taxonomy import Taxonomy
from learner.senses.trees import Trees

# A title that the base has, as the title spells it, is more often that concept than a namesake.
LEAST_SENSE_PROBABILITY = 0.25
_FINALISTS = 4
_ANCESTOR_WORTH = 0.1  # Of being right at all, beside being exactly right.
_INFERENCE_MARGIN = 0.05  # By which an inferred parent must beat the stated ones.
_FEWEST_TO_OVERRULE = 2000  # In a smaller base, the nearest concepts are too far to overrule what an entry states.
_UNLIKELY_SENSE = 0.1

# By word, then by `sense_key`: the factor by which a sense is favoured when the word says what an entry is.
Preferences = dict[str, dict[str, float]]


class Parent(NamedTuple):
    concept: str
    exact: float  # The probability that the base's makers would have put the entry right under it,
    ancestor: float  # or anywhere under it.


def sense_key(concept: Concept) -> str:
    """Names a concept by what it says, so that it is the same in another edition with other ids."""
    return digest(concept.definition or concept.label)[:10]


class Judges:
    def __init__(self, taxonomy: Taxonomy, trees: Mapping[str, Trees], preferences: Preferences) -> None:
        self.taxonomy = taxonomy
        self.trees = trees
        self._preferences = preferences
        self._stand_ins = cache(self._find_stand_ins)

    def preference(self, word: str, concept_id: str) -> float:
        factors = self._preferences.get(word)
        return factors.get(sense_key(self.taxonomy.base.concepts[concept_id]), 1.0) if factors else 1.0

    def _find_stand_ins(self, word: str) -> list[str]:
        """Preferred siblings of its senses: WordNet's only "footballer" plays American football."""
        own = self.taxonomy.senses(word)
        return [found for found in self.taxonomy.siblings(own) if found not in own and self.preference(word, found) > 1]

    def senses(
        self, mention: Mention, vector: Vectors, context: Collection[str], near: Neighbourhood | None = None
    ) -> dict[str, float]:
        """How likely each sense is, given that one of them is meant. With `near`, it says what an entry is."""
        word = mention.term.lemma
        if near and word in self._preferences:
            mention = mention._replace(senses=[*mention.senses, *self._stand_ins(word)])
        if len(mention.senses) == 1:
            return {mention.senses[0]: 1.0}
        found = self.trees["mention"].probabilities(sense_features(self.taxonomy, mention, vector, context, near))
        weights = [
            p * self.preference(word, sense) if near else p for sense, p in zip(mention.senses, found, strict=True)
        ]
        total = sum(weights)
        return {sense: weight / total for sense, weight in zip(mention.senses, weights, strict=True)}


class Case:
    """One entry before the judges. Each question is answered when it is first asked."""

    def __init__(self, judges: Judges, entry: Entry) -> None:
        self._judges, self._taxonomy = judges, judges.taxonomy
        self.entry = entry

    @cached_property
    def near(self) -> Neighbourhood:
        return Neighbourhood(self._taxonomy, self.entry)

    @cached_property
    def kinds(self) -> list[list[tuple[Mention, dict[str, float]]]]:
        """For each statement of what the entry is: its terms, longest first, with the likelihoods of their senses."""
        entry = self.entry
        return [
            [
                (mention, self._judges.senses(mention, entry.meaning, entry.stem_counts, self.near))
                for mention in mentions(self._taxonomy, statement, is_object=True)
            ]
            for statement in entry.stated
        ]

    @cached_property
    def said(self) -> dict[str, Said]:
        found: dict[str, Said] = {}
        for number, terms in enumerate(self.kinds):
            for cut, (_, senses) in enumerate(terms):
                for sense, likelihood in senses.items():
                    found.setdefault(sense, Said(number, cut, likelihood))
        return found

    @cached_property
    def sense_candidates(self) -> dict[str, titles.Features]:
        return titles.sense_candidates(self._taxonomy, self.entry, self.near, self.said)

    @cached_property
    def sense(self) -> tuple[str | None, float]:
        """The concept that the entry is about, or None for a new one, and how likely that is."""
        found = self._judges.trees["entry"].probabilities(list(self.sense_candidates.values()))
        best, total = max(found, default=0.0), sum(found)
        if total < LEAST_SENSE_PROBABILITY:
            return None, 1 - total
        return list(self.sense_candidates)[found.index(best)], best / max(total, 1)

    @cached_property
    def parent_candidates(self) -> dict[str, placement.Features]:
        return placement.parent_candidates(self._taxonomy, self.entry, self.near, self.said)

    @cached_property
    def parents(self) -> dict[str, Parent]:
        """The likeliest parents, and those that are stated."""
        candidates, trees = self.parent_candidates, self._judges.trees
        exact = dict(zip(candidates, trees["parent"].probabilities(list(candidates.values())), strict=True))
        stated = [max(senses, key=senses.__getitem__) for terms in self.kinds for _, senses in terms]
        finalists = list(dict.fromkeys([*sorted(exact, key=lambda found: -exact[found])[:_FINALISTS], *stated]))
        above = trees["ancestor"].probabilities([candidates[found] for found in finalists])
        return {
            found: Parent(found, exact[found], max(exact[found], ancestor))
            for found, ancestor in zip(finalists, above, strict=True)
        }

    @cached_property
    def best_parent(self) -> Parent | None:
        def worth(parent: Parent) -> float:
            value = parent.exact + _ANCESTOR_WORTH * parent.ancestor
            said = self.said.get(parent.concept)
            return (value + _INFERENCE_MARGIN) * min(1, said.likelihood / _UNLIKELY_SENSE) if said else value

        trusted = len(self._taxonomy.glosses.ids) >= _FEWEST_TO_OVERRULE or not self.said
        return max(
            (found for found in self.parents.values() if trusted or found.concept in self.said), key=worth, default=None
        )

    def is_instance(self, parent: str | None) -> bool:
        features = titles.kind_features(self._taxonomy, self.entry, self.near, parent)
        return self._judges.trees["instance"].probabilities([features])[0] >= 0.5
