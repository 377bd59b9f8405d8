"""From a corpus to generalised patterns, each with an estimate of its precision."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from graph.records.documents import Document
from graph.records.models import Model, Pattern
from learner.generalisation import Merged, merge, render
from learner.methods import Training
from learner.paper.examples import Example, find_examples
from learner.paper.extraction import METHOD, Finder
from learner.paper.forms import form_of
from learner.paper.mentions import Entry
from learner.toolkit import Toolkit

DEFAULT_THRESHOLD = 1
_WORDINGS_KEPT = 20


def family(relation: str) -> str:
    """Which of the paper's four relations this is: it does not tell parts from members or substances."""
    return {"holo": "holonym", "mero": "meronym"}.get(relation.partition("_")[0], relation)


def collect_examples(training: Training) -> tuple[dict[str, str | None], list[Example]]:
    """The concept of each title, and the examples whose target's own entry, if there is one, has the related sense."""
    titles: dict[str, str | None] = {}
    examples: list[Example] = []
    documents = training.documents("Finding sentences that state known relations")
    for its_titles, its_examples in training.pool.map(find_examples, documents, dict(training.pinned)):
        for key, concept in its_titles.items():
            titles.setdefault(key, concept)
        examples += its_examples
    return titles, [example for example in examples if titles.get(example.key, example.concept) == example.concept]


def _with_words(merged: Sequence[Merged]) -> Iterator[Merged]:
    """A merge that leaves no word would match every noun, so it gives way to the two patterns that it merged."""
    waiting = list(merged)
    while waiting:
        node = waiting.pop()
        if any(element.kind == "word" for element in node.pattern):
            yield node
        else:
            waiting += node.parts


def _pattern(merged: Merged, examples: Sequence[Example]) -> Pattern:
    documents: dict[str, set[str]] = defaultdict(set)
    for example in examples:
        documents[render(example.pattern)].add(example.document)
    shared = sorted((text for text in documents if len(documents[text]) > 1), key=lambda t: (-len(documents[t]), t))
    relations = Counter(example.relation for example in examples)
    return Pattern(
        relation=max(sorted(relations), key=relations.__getitem__),
        text=render(merged.pattern),
        support=len(examples),
        merged_from=tuple(shared[:_WORDINGS_KEPT]),
        form=form_of(merged.pattern),
    )


def generalised(examples: Sequence[Example], threshold: int) -> list[Pattern]:
    by_family = defaultdict(list)
    for example in examples:
        if len(example.pattern) > 1:  # A list item may be the target and nothing else.
            by_family[family(example.relation)].append(example)
    patterns = []
    for group in by_family.values():
        for merged in _with_words(merge([example.pattern for example in group], threshold)):
            sources = [group[index] for index in merged.sources()]
            if len({example.document for example in sources}) > 1:  # Or it would keep one document's text.
                patterns.append(_pattern(merged, sources))
    patterns.sort(key=lambda pattern: (pattern.relation, -pattern.support, pattern.text))
    return list({pattern.id: pattern for pattern in patterns}.values())


def _tally(toolkit: Toolkit, documents: Sequence[Document], patterns: Sequence[Pattern]) -> Counter[tuple[int, bool]]:
    entries = [Entry(toolkit, document) for document in documents if document.kind == "entry"]
    hits = Finder(toolkit, patterns).hits([entry for entry in entries if entry.sense.concept])
    return Counter((hit.pattern, hit.known) for found in hits for hit in found if hit.known is not None)


def with_precision(patterns: Sequence[Pattern], tally: Mapping[tuple[int, bool], int]) -> tuple[Pattern, ...]:
    """The share of a pattern's matches between base concepts that the base bears out, with Laplace's smoothing."""
    counts = [(tally.get((index, True), 0), tally.get((index, False), 0)) for index in range(len(patterns))]
    return tuple(
        replace(pattern, precision=round((known + 1) / (known + unknown + 2), 4))
        for pattern, (known, unknown) in zip(patterns, counts, strict=True)
    )


def learn(training: Training) -> Model:
    threshold = DEFAULT_THRESHOLD if training.threshold is None else training.threshold
    patterns = generalised(collect_examples(training)[1], threshold)
    tally: Counter[tuple[int, bool]] = Counter()
    for counted in training.pool.map(_tally, training.documents("Estimating the patterns' precision"), patterns):
        tally.update(counted)
    return Model(method=METHOD, patterns=with_precision(patterns, tally), parameters={"threshold": threshold})
