from types import SimpleNamespace

import pytest

from graph.lexicon.base import Base
from learner.senses.pairs import Option, choose
from learner.senses.taxonomy import Statistics


@pytest.fixture(scope="module")
def taxonomy(tiny_wordnet):
    base = Base(tiny_wordnet)
    return SimpleNamespace(base=base, joins=lambda *pair: Statistics(base).category_pairs[pair])


@pytest.mark.parametrize(
    ("part", "whole", "relation"),
    [
        ("noun.animal", "noun.group", "holo_member"),
        ("noun.location", "noun.location", "holo_part"),
        ("noun.substance", "noun.substance", "holo_substance"),
    ],
)
def test_the_categories_tell_part_member_and_substance_apart(taxonomy, part, whole, relation):
    assert choose(taxonomy, [Option(None, 1, part)], "holo_part", [Option(None, 1, whole)]).relation == relation


def test_senses_in_which_the_base_agrees_win_over_likelier_ones(taxonomy):
    mice = [Option("tiny-mouse-n", 0.9), Option("tiny-mouse_device-n", 0.1)]
    choice = choose(taxonomy, mice, "holo_part", [Option("tiny-computer-n")])
    assert (choice.subject.concept, choice.implied) == ("tiny-mouse_device-n", True)


def test_a_concept_is_not_related_to_itself(taxonomy):
    assert choose(taxonomy, [Option("tiny-dog-n")], "hypernym", [Option("tiny-dog-n")]) is None
