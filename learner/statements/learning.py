"""Learning patterns from a corpus, by distant supervision."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

import msgspec

from graph.records.models import Pattern
from graph.records.relations import inverse
from learner.methods import Training
from learner.statements.induction import (
    Coverage,
    Tally,
    exactly,
    generalised,
    least_precision,
    promising,
    tally,
)
from learner.statements.matching import Elements, Form, Matcher, WordingIndex
from learner.statements.names import NAME_PATTERNS, SPELLING
from learner.statements.sampling import Observation, observe
from learner.statements.supervision import FROM_BASE, Seeds
from learner.statements.weights import Trial, fit
from learner.statements.wordings import Wording, defines

# The characters of text that are parsed to discover wordings, and that are searched to measure the promising ones.
DISCOVERY_SAMPLE = 3_000_000
MEASURING_SAMPLE = 30_000_000
_MAX_MERGED_FROM = 12


def _text(elements: Sequence[Sequence[str]]) -> str:
    return " ".join("|".join(sorted(place)) for place in elements)


def _by_family(observations: Sequence[Observation]) -> dict[str, list[Observation]]:
    found = defaultdict(list)
    for seen in observations:
        found[seen.family].append(seen)
    return found


def _observations(training: Training, earlier: Sequence[Matcher]) -> list[Observation]:
    seeds = Seeds.of(training.base, training.decided, training.examples)
    size = sum(len(document.text) for batch in training.documents("Measuring the corpus") for document in batch)
    shares = DISCOVERY_SAMPLE / max(size, 1), MEASURING_SAMPLE / max(size, 1)

    def read(description: str, sought: Sequence[Elements] | None) -> list[Observation]:
        batches = training.pool.map(observe, training.documents(description), seeds, shares, sought)
        return [seen for batch in batches for seen in batch]

    found = read("Discovering wordings", None)
    if shares[0] >= 1:
        return found
    wordings = {
        w for family, group in _by_family(found).items() for w in promising(family, tally(group), discovering=True)
    }
    return found + read("Measuring wordings", [*map(exactly, sorted(wordings)), *(known.elements for known in earlier)])


def _chosen(tallies: Mapping[str, Mapping[Wording, Tally]], family: str) -> Iterator[Wording]:
    """ "Also known as" does fairly well for is-a, but better for other names, and it does not mean both."""
    from_base = [other for other in tallies if other in FROM_BASE or inverse(other) in FROM_BASE]
    for wording in promising(family, tallies[family]):
        rivals = (tallies[other].get(wording) for other in from_base if family in from_base)
        counted, opposite = tallies[family][wording], tallies.get(inverse(family), {}).get(wording)
        # Neighbours in the taxonomy hit in both directions, by their other senses.
        two_way = opposite is not None and opposite is not counted and 3 * len(opposite.right) > len(counted.right)
        if not two_way and all(rival is None or rival.cautious_rate <= counted.cautious_rate for rival in rivals):
            yield wording


def _patterns_of(
    family: str,
    observations: Sequence[Observation],
    all_tallies: Mapping[str, Mapping[Wording, Tally]],
    earlier: Sequence[Matcher],
) -> Iterator[Pattern]:
    tallies = all_tallies[family]
    known = WordingIndex(matcher.elements for matcher in earlier)
    fresh = [wording for wording in _chosen(all_tallies, family) if not known.fitting(wording)]
    matchers = list(earlier)
    for elements, sources in sorted(generalised(fresh, tallies), key=lambda found: found[1]):
        form = Form(elements=[sorted(place) for place in elements[1:]])
        shared = [" ".join(wording[1:]) for wording in sources if len(tallies[wording].documents) > 1]
        merged_from = tuple(shared[:_MAX_MERGED_FROM]) if len(sources) > 1 else ()
        pattern = Pattern(relation=family, text=_text(form.elements), kind=sources[0][0], merged_from=merged_from)
        matchers.append(Matcher(pattern, form, pattern.id, family))

    index, coverage = WordingIndex(matcher.elements for matcher in matchers), Coverage(family, tallies)
    matched: dict[tuple[int, tuple[str, str]], Observation] = {}
    for seen in observations:
        # A definition is no trial of "<name> is a <noun>", if there is a pattern for definitions.
        fitting = [(defines(wording), number) for wording in seen.wordings for number in index.fitting(wording)[:1]]
        for defining, number in fitting:
            if defining == fitting[0][0]:
                matched.setdefault((number, seen.pair), seen)
    trials, by_pattern = [], defaultdict(list)
    for (number, _), seen in matched.items():
        share = 1.0 if seen.verdict.sure else min(1.0, coverage.of(seen.wordings[0]) * seen.reach)
        trials.append(Trial(number, seen.cues, seen.verdict.relation is not None, share))
        by_pattern[number].append(seen)
    forms = fit([matcher.form for matcher in matchers], [matcher.pattern.kind for matcher in matchers], trials)

    for number, ((pattern, before, *_), form) in enumerate(zip(matchers, forms, strict=True)):
        hits = Counter(seen.verdict.relation for seen in by_pattern[number] if seen.verdict.relation)
        is_new = number >= len(earlier)
        if is_new and hits.total() < 2:
            continue
        expected = sum(form.probability(seen.cues) for seen in by_pattern[number])
        weight = 0 if is_new else max(before.trials, 1)
        precision = (expected + (pattern.precision or 0) * weight) / (len(by_pattern[number]) + weight)
        if precision >= least_precision((pattern.kind, *map(min, form.elements))) or not is_new:
            yield msgspec.structs.replace(
                pattern,
                relation=max(sorted(hits), key=hits.__getitem__) if is_new else pattern.relation,
                support=pattern.support + hits.total(),
                precision=round(precision, 3),
                form=msgspec.to_builtins(form),
            )


def patterns_from(observations: Sequence[Observation], earlier: Sequence[Matcher]) -> tuple[Pattern, ...]:
    groups = _by_family(observations)
    families = sorted({*groups, *(matcher.family for matcher in earlier)})
    tallies = {family: tally(groups[family]) for family in families}
    patterns: list[Pattern] = []
    for family in families:
        patterns += _patterns_of(family, groups[family], tallies, [m for m in earlier if m.family == family])
    return (*patterns, *NAME_PATTERNS)


def learn_patterns(training: Training, prior: Sequence[Pattern] = ()) -> tuple[Pattern, ...]:
    """The `prior` patterns all stay, under their ids, and the corpus's counts are added to theirs."""
    earlier = [Matcher.of(pattern) for pattern in prior if pattern.kind != SPELLING]
    return patterns_from(_observations(training, earlier), earlier)
