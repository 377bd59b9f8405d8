import random
from functools import cache

import pytest

from learner.generalisation import align, merge, render, slot, word
from tests.learner.generalisation.plain_loop import plain_merge


def random_patterns(seed, count):
    chance = random.Random(seed)
    tags = chance.choice([[""], ["A", "B"], ["A", "B", "C", "D", ""], [f"T{n}" for n in range(40)]])
    slot_lists = chance.choice([[""], ["X"], ["XY"], ["XY", "YX", "X", "XX"]])
    longest = chance.choice([3, 6, 10])
    patterns = []
    for _ in range(count):
        elements = [word(chance.choice("abc"), chance.choice(tags)) for _ in range(chance.randint(0, longest))]
        names = chance.choice(slot_lists)
        places = sorted(chance.randint(0, len(elements)) for _ in names)
        for name, place in reversed(list(zip(names, places, strict=True))):
            elements.insert(place, slot(name))
        patterns.append(tuple(elements))
    return patterns


@pytest.mark.parametrize("threshold", [0, 1, 2, 3, 5, 9, 10**9])
def test_the_result_is_that_of_the_plain_loop(threshold):
    distance = cache(lambda first, second: align(first, second).distance)
    for seed, count in enumerate([0, 1, 2, 90, *[25] * 16], start=threshold):
        patterns = random_patterns(seed, count)
        found = [(merged.pattern, merged.sources()) for merged in merge(patterns, threshold)]
        assert found == plain_merge(patterns, threshold, distance=distance), seed


def test_the_order_of_the_patterns_does_not_matter():
    patterns = random_patterns(5, 400)
    shuffled = random.Random(0).sample(patterns, len(patterns))
    assert [m.pattern for m in merge(shuffled, 2)] == [m.pattern for m in merge(patterns, 2)] != []


def test_unmerged_patterns_are_dropped_and_merged_ones_know_their_parts():
    part, piece = ((word(noun, "N"), word("of", "P"), slot("X")) for noun in ("part", "piece"))
    lone = (slot("X"), word("has", "V"), word("a", "D"))
    (merged,) = merge([part, lone, piece, (word("in", "P"), slot("X"))], 1)
    assert (render(merged.pattern), merged.distance, merged.sources()) == ("* in|of/P X", 1, [0, 2, 3])
    assert [render(part.pattern) for part in merged.parts] == ["in/P X", "part|piece/N of/P X"]
