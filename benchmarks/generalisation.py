"""The CPU time of the merge loop, against the loop as the paper prints it.

    python -m benchmarks.generalisation --home PROJECT [--thresholds 1 3] PATH...

The patterns are real ones: up to eight tagged words on either side of a noun, from the documents given.
"""

import argparse
import itertools
import random
import time
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from rapidfuzz.distance import Levenshtein

from benchmarks.paper_tables import in_batches, read_entries
from graph.records.documents import Document
from graph.settings import Settings
from graph.store import open_store
from learner.generalisation import Elements, merge, word
from learner.generalisation.neighbours import Speller
from learner.paper.examples import TARGET
from learner.pipelines.project import open_pool
from learner.toolkit import Toolkit
from tests.learner.generalisation.plain_loop import plain_rounds

LARGE, SMALL = 50_000, 2_000


def contexts(toolkit: Toolkit, documents: Sequence[Document]) -> Iterator[Elements]:
    chance = random.Random(0)
    for batch in in_batches(documents):
        for parse in toolkit.parser.parse([sentence for document in batch for sentence in toolkit.sentences(document)]):
            words = list(map(word, parse.words, parse.pos))
            for at in (i for i, pos in enumerate(parse.pos) if pos in ("NOUN", "PROPN")):
                before, after = chance.randint(1, 8), chance.randint(1, 8)
                yield (*words[max(0, at - before) : at], TARGET, *words[at + 1 : at + 1 + after])


def timed_merge(patterns: Sequence[Elements], threshold: int) -> tuple[float, int]:
    """The seconds taken, and the number of merges."""
    start = time.process_time()
    merged = merge(patterns, threshold)
    return time.process_time() - start, sum(len(each.sources()) - 1 for each in merged)


def plain_merges_within(seconds: float, patterns: Sequence[Elements], threshold: int) -> int:
    """How far the plain loop gets, given RapidFuzz's distance so that only the loops are compared."""
    spelling = cache(Speller(threshold).spelling)
    deadline = time.process_time() + seconds
    rounds = plain_rounds(patterns, threshold, lambda a, b: Levenshtein.distance(spelling(a), spelling(b)))
    return sum(1 for _ in itertools.takewhile(lambda _: time.process_time() < deadline, rounds)) - 1


def report(patterns: Sequence[Elements], thresholds: Sequence[int]) -> None:
    for threshold in thresholds:
        seconds, merges = timed_merge(patterns, threshold)
        print(f"{len(patterns):,} patterns, threshold {threshold}: {merges:,} merges in {seconds:.1f} s", flush=True)
    seconds, merges = timed_merge(patterns[:SMALL], thresholds[0])
    print(f"{SMALL:,} patterns, threshold {thresholds[0]}: {merges:,} merges in {seconds:.3f} s", flush=True)
    made = plain_merges_within(100 * seconds, patterns[:SMALL], thresholds[0])
    print(f"In 100 times as long, the plain loop makes {made:,} of them")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("paths", type=Path, nargs="+")
    parser.add_argument("--home", type=Path, required=True)
    parser.add_argument("--thresholds", type=int, nargs="+", default=[1, 9])
    options = parser.parse_args()
    with open_store(Settings(home=options.home)) as store:
        toolkit = open_pool(store, store.state(), workers=0).toolkit
    report(list(itertools.islice(contexts(toolkit, read_entries(options.paths)), LARGE)), options.thresholds)


if __name__ == "__main__":
    main()
