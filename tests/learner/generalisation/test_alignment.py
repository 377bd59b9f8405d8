from math import inf

import pytest

from learner.generalisation import WILDCARD, align, generalise, render, slot, word


def pattern(text):
    return tuple(
        WILDCARD if token == "*" else slot(token) if token in ("X", "Y") else word(*token.split("/"))
        for token in text.split()
    )


A = pattern("It/PRP is/VBZ a/DT kind/NN of/IN")
B = pattern("It/PRP is/VBZ nice/JJ of/IN")
C = pattern("It/PRP is/VBZ the/DT type/NN of/IN")


def test_figure_1_of_the_paper():
    alignment = align(pattern("It is a kind of"), pattern("It is nice of"))
    assert alignment.costs == [
        [0, 1, 2, 3, 4],
        [1, 0, 1, 2, 3],
        [2, 1, 0, 1, 2],
        [3, 2, 1, 1, 2],
        [4, 3, 2, 2, 2],
        [5, 4, 3, 3, 2],
    ]
    # The figure leaves the corner blank, and the paper does not say how ties go: R and I before U reproduce it.
    assert ["".join(row) for row in alignment.choices] == ["EIIII", "REIII", "RREII", "RRRUI", "RRRRU", "RRRRE"]
    assert alignment.distance == 2


def test_section_3_4_without_tags():
    assert render(generalise(pattern("It is a kind of"), pattern("It is nice of"))) == "It is a|nice * of"


def test_section_3_5_words_of_different_classes_become_one_wildcard():
    # The paper's prose forbids replacing across classes, which would give 3. Its formula (2) and its example give 2.
    # Section 3.4 would write two wildcards here; the example has one.
    assert align(A, B).distance == 2
    assert render(generalise(A, B)) == "It/PRP is/VBZ * of/IN"


def test_section_3_5_words_of_one_class_are_at_no_distance():
    assert align(A, C).distance == 0
    assert render(generalise(A, C)) == "It/PRP is/VBZ a|the/DT kind|type/NN of/IN"


def test_a_wildcard_absorbs_what_it_is_aligned_with():
    assert render(generalise(generalise(A, B), C)) == "It/PRP is/VBZ * of/IN"


def test_a_slot_is_kept_even_where_dropping_it_would_be_cheaper():
    first, second = pattern("X a b c"), pattern("a b c X")
    assert align(first, second).distance == 6
    assert render(generalise(first, second)) == "* X *"


@pytest.mark.parametrize("other", ["Y of X", "X of", "X of X"])
def test_patterns_with_different_slots_have_no_generalisation(other):
    assert align(pattern("X of Y"), pattern(other)).distance == inf
    with pytest.raises(ValueError, match="different slots"):
        generalise(pattern("X of Y"), pattern(other))
