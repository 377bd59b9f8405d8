"""Learning patterns from a corpus, by distant supervision."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

import msgspec

from graph.records.models import Pattern
from learner.methods import Training
from learner.statements.induction import coverage, defines, exactly, generalised, promising, tally
from learner.statements.matching import Elements, Form, Matcher, WordingIndex, first_fitting
from learner.statements.sampling import Observation, observe
from learner.statements.supervision import Seeds, family_of
from learner.statements.weights import Trial, fit

# The characters of text that are parsed to discover wordings, and that are searched to measure the promising ones.
DISCOVERY_SAMPLE = 3_000_000
MEASURING_SAMPLE = 30_000_000
_PROMISING_PRECISION = 0.15
_LEAST_PRECISION = 0.25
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
    wordings = {w for group in _by_family(found).values() for w in promising(tally(group), _PROMISING_PRECISION)}
    return found + read("Measuring wordings", [*map(exactly, sorted(wordings)), *(known.elements for known in earlier)])


def _patterns_of(family: str, observations: Sequence[Observation], earlier: Sequence[Matcher]) -> Iterator[Pattern]:
    tallies = tally(observations)
    covered = coverage(tallies)
    known = WordingIndex(matcher.elements for matcher in earlier)
    fresh = [wording for wording in promising(tallies, _LEAST_PRECISION) if not list(known.fitting(wording))]
    matchers = list(earlier)
    for elements, sources in sorted(generalised(fresh, tallies), key=lambda found: found[1]):
        form = Form(elements=[sorted(place) for place in elements[1:]])
        shared = [" ".join(wording[1:]) for wording in sources if len(tallies[wording].documents) > 1]
        merged_from = tuple(shared[:_MAX_MERGED_FROM]) if len(sources) > 1 else ()
        pattern = Pattern(relation=family, text=_text(form.elements), kind=sources[0][0], merged_from=merged_from)
        matchers.append(Matcher(pattern, form, ""))

    index, same = WordingIndex(matcher.elements for matcher in matchers), [family] * len(matchers)
    matched: dict[tuple[int, str], Observation] = {}
    for seen in observations:
        for number in first_fitting(index, seen.wordings, same).values():
            matched.setdefault((number, seen.pair), seen)
    trials, by_pattern = [], defaultdict(list)
    for (number, _), seen in matched.items():
        share = 1.0 if seen.verdict.sure else covered[defines(seen.wordings[0])]
        trials.append(Trial(number, seen.cues, seen.verdict.relation is not None, share))
        by_pattern[number].append(seen)
    forms = fit([matcher.form for matcher in matchers], [matcher.pattern.kind for matcher in matchers], trials)

    for number, ((pattern, before, _), form) in enumerate(zip(matchers, forms, strict=True)):
        hits = Counter(seen.verdict.relation for seen in by_pattern[number] if seen.verdict.relation)
        is_new = number >= len(earlier)
        if is_new and hits.total() < 2:
            continue
        expected = sum(form.probability(seen.cues) for seen in by_pattern[number])
        weight = 0 if is_new else max(before.trials, 1)
        precision = (expected + (pattern.precision or 0) * weight) / (len(by_pattern[number]) + weight)
        if precision >= _LEAST_PRECISION or not is_new:
            yield msgspec.structs.replace(
                pattern,
                relation=max(sorted(hits), key=hits.__getitem__) if is_new else pattern.relation,
                support=pattern.support + hits.total(),
                precision=round(precision, 3),
                form=msgspec.to_builtins(form),
            )


def patterns_from(observations: Sequence[Observation], earlier: Sequence[Matcher]) -> tuple[Pattern, ...]:
    groups = _by_family(observations)
    patterns = [
        pattern
        for family in sorted({*groups, *(family_of(matcher.pattern.relation) for matcher in earlier)})
        for pattern in _patterns_of(
            family, groups[family], [m for m in earlier if family_of(m.pattern.relation) == family]
        )
    ]
    return tuple(patterns)


def learn_patterns(training: Training, prior: Sequence[Pattern] = ()) -> tuple[Pattern, ...]:
    """The `prior` patterns all stay, under their ids, and the corpus's counts are added to theirs."""
    earlier = [Matcher.of(pattern) for pattern in prior]
    return patterns_from(_observations(training, earlier), earlier)
