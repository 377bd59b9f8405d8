"""Training the trees: from nothing for the starter model, and further at each `learn`."""

import heapq
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence

import msgspec
import numpy as np

from graph.progress import progress
from graph.records.documents import Document
from graph.records.models import Model
from graph.records.names import digest, name_key, split_title
from graph.records.relations import IS_A
from learner.default.lessons import Lesson, Truth, gloss_as_entry, lessons_in, questions_in
from learner.default.weights import Weights
from learner.methods import Training
from learner.pool import Pool, batches
from learner.senses.trees import Question, Tree, Trees, grow

Case = tuple[Document, Truth | None]

# Each takes the answers of those before it as evidence.
_STAGES = (("mention",), ("entry", "parent"), ("instance",))
_ROUNDS_AND_LEAVES = {
    "mention": (160, 15), "entry": (200, 10), "parent": (260, 24), "ancestor": (140, 24), "instance": (100, 8),
}  # fmt: skip
_FURTHER_ROUNDS = 40
_LESSONS_IN_A_BATCH = 500
_MOST_HIDDEN = 0.03
_MOST_ENTRIES = 4000
_FEWEST_ENTRIES = 100  # Fewer could not show that further training helps.
_HELD_BACK = "0123"  # The first hexadecimal digits of a topic's hash: a quarter of them.


def gloss_cases(pool: Pool, count: int, excluded: Collection[str] = ()) -> list[Case]:
    """A fixed sample of the base's own leaves, each with its gloss as an entry."""
    base = pool.toolkit.base
    leaves = [
        concept
        for concept in base.concepts.values()
        if concept.pos == "n" and concept.definition and concept.id not in excluded
        if base.parents(concept.id) and not base.children(concept.id)
    ]
    leaves.sort(key=lambda concept: (digest(concept.definition or ""), concept.id))
    language = pool.toolkit.paths.language
    return [(gloss_as_entry(concept, language), Truth((concept.id,), is_gloss=True)) for concept in leaves[:count]]


def read_lessons(pool: Pool, cases: Sequence[Case], model: Model) -> list[Lesson]:
    lessons = []
    with progress("Reading entries whose place is known", len(cases)) as advance:
        pending = list(batches(cases, lambda _: 1, _LESSONS_IN_A_BATCH))
        for batch, found in zip(pending, pool.map(lessons_in, pending, model), strict=True):
            lessons += found
            advance(len(batch))
    # The lessons of a batch are hidden together, so they should be unrelated.
    return sorted(lessons, key=lambda lesson: digest(name_key(lesson.entry.title)))


def questions(
    pool: Pool, lessons: Sequence[Lesson], weights: Weights, wanted: Collection[str]
) -> dict[str, list[Question]]:
    # A batch's senses are hidden together, and a small base must keep enough of its leaves to look like itself.
    cost = int(_LESSONS_IN_A_BATCH / (_MOST_HIDDEN * len(pool.toolkit.base.concepts)))
    pending = batches(lessons, lambda lesson: max(1, cost * len(lesson.truth.senses)), _LESSONS_IN_A_BATCH)
    found = defaultdict(list)
    for batch in pool.map(questions_in, pending, weights, wanted):
        for name, asked in batch:
            found[name].append(asked)
    return found


def new_trees(name: str, asked: Sequence[Question], _: Weights) -> list[Tree]:
    rounds, leaves = _ROUNDS_AND_LEAVES[name]
    return grow(asked, rounds=rounds, leaves=leaves).trees


def _better_trees(name: str, asked: Sequence[Question], weights: Weights) -> list[Tree]:
    """Further trees are kept only if they clearly help on entries that they were not grown on."""
    before = Trees(weights.trees[name])
    held_back = [one for one in asked if digest(one.topic)[0] in _HELD_BACK and not one.is_artificial]
    training = [one for one in asked if digest(one.topic)[0] not in _HELD_BACK]
    if len(held_back) < _FEWEST_ENTRIES // 4 or not training:
        return before.trees
    after = grow(training, rounds=_FURTHER_ROUNDS, leaves=_ROUNDS_AND_LEAVES[name][1], start=before)
    gains = before.losses(held_back) - after.losses(held_back)
    return after.trees if gains.mean() > 2 * gains.std() / np.sqrt(len(gains)) else before.trees


def train(
    pool: Pool,
    lessons: Sequence[Lesson],
    weights: Weights,
    method: Callable[[str, Sequence[Question], Weights], list[Tree]],
) -> Weights:
    with progress("Learning senses and placement", len(_STAGES)) as advance:
        for stage in _STAGES:
            asked = questions(pool, lessons, weights, stage)
            trees = {name: method(name, asked[name], weights) for name in asked}
            weights = msgspec.structs.replace(weights, trees={**weights.trees, **trees})
            advance(1)
    return weights


def _cases(training: Training) -> Iterator[Case]:
    """The entries that curators have settled, and those whose title the base has."""
    base, accepted = training.base, defaultdict(list)
    for claim, is_accepted in training.decided.items():
        if is_accepted and claim.type in IS_A and claim.object in base.concepts:
            accepted[claim.subject].append(claim.object)
    for batch in training.documents("Looking for entries that the vocabulary has"):
        for document in batch:
            if document.kind != "entry" or not document.title:
                continue
            settled = training.pinned.get(name_key(document.title))
            if settled in base.concepts:
                yield document, Truth(senses=(settled,))
            elif settled:
                yield document, Truth(parents=tuple(accepted.get(settled, ())))
            elif base.senses(split_title(document.title)[0], "n"):
                yield document, None


def _sample(cases: Iterable[Case]) -> list[Case]:
    """Settled entries first, and then by hash."""
    return heapq.nsmallest(_MOST_ENTRIES, cases, key=lambda case: (case[1] is None, digest(case[0].id)))


def train_further(training: Training, model: Model) -> Model:
    pool, cases = training.pool, _sample(_cases(training))
    if len(cases) < _FEWEST_ENTRIES:
        return model
    lessons = read_lessons(pool, cases + gloss_cases(pool, len(cases) // 2), model)
    return train(pool, lessons, Weights.of(model), _better_trees).within(model)
