"""Choosing the senses of a statement's two arguments together, and with them the kind of a part-whole relation."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from graph.records.relations import HYPERNYM, PART_WHOLE, Claim
from learner.senses.taxonomy import Taxonomy

_IMPLIED = 50.0  # A sentence that agrees with the base in some senses of its words is hardly ever meant in others.
_PATTERN_KIND = 4.0  # How much likelier the pattern's own kind of part-whole is than another.
_LEAST_LIKELIHOOD = 0.002


class Option(NamedTuple):
    """One thing that an argument may be."""

    concept: str | None  # None if the base lacks it.
    likelihood: float = 1.0
    category: str | None = None


class Choice(NamedTuple):
    subject: Option
    relation: str
    object: Option
    probability: float  # Of these senses and this kind of relation, among the options.
    fit: float = 1.0  # How usual the relation is between their categories, from 0 to 1.
    implied: bool = False


def _fit(taxonomy: Taxonomy, subject: str | None, relation: str, target: str | None) -> float:
    """The share of such edges from the subject's category that go this way. 1 where the base cannot tell."""
    family = sorted(PART_WHOLE) if relation in PART_WHOLE else [relation]
    total = sum(taxonomy.joins(subject, kind, None) for kind in family)
    if not total or (relation == HYPERNYM and None in (subject, target)):
        return 1.0
    # Where the base has few such edges, the kind is the usual one for such a whole.
    usual = (taxonomy.joins(None, relation, target) + 1) / sum(
        taxonomy.joins(None, kind, target) + 1 for kind in family
    )
    return (taxonomy.joins(subject, relation, target) + usual) / (total + 1)


def _choices(taxonomy: Taxonomy, subject: Option, relation: str, target: Option) -> Iterator[Choice]:
    base, pair = taxonomy.base, (subject.concept or "", target.concept or "")
    implied = base.implies(Claim(pair[0], relation, pair[1]))
    kinds = sorted(PART_WHOLE) if relation in PART_WHOLE else [relation]
    for kind in [kind for kind in kinds if base.has(Claim(pair[0], kind, pair[1]))] or kinds:
        fit = _fit(taxonomy, subject.category, kind, target.category)
        weight = subject.likelihood * target.likelihood * (_IMPLIED if implied else 1)
        # Many an is-a leaves its category on the way up.
        weight *= (fit + 0.03) ** 0.5 if kind == HYPERNYM else fit * (_PATTERN_KIND if kind == relation else 1)
        yield Choice(subject, kind, target, weight, fit, implied)


def choose(taxonomy: Taxonomy, subjects: Sequence[Option], relation: str, objects: Sequence[Option]) -> Choice | None:
    """None if the two could only be one concept."""
    choices = [
        choice
        for subject in subjects
        for target in objects
        if subject.likelihood * target.likelihood >= _LEAST_LIKELIHOOD
        for choice in _choices(taxonomy, subject, relation, target)
    ]
    best = max(choices, key=lambda choice: choice.probability, default=None)
    if best is None or (best.subject.concept and best.subject.concept == best.object.concept):
        return None
    return best._replace(probability=best.probability / sum(choice.probability for choice in choices))
