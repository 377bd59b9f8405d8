import pytest

from graph.errors import BadInput
from learner.evaluation.frames import Triple, attestation, plausibility, read_labels, sample_table
from learner.frames.classes import NounClass, matrix_of, overlaps


def overlap(one, other):
    *_, found = overlaps(*(matrix_of([NounClass(weights, (0,))], 9) for weights in (one, other)))
    return sum(found)


def test_overlap_is_one_for_equal_lists_and_zero_for_disjoint_ones():
    assert overlap({0: 5, 1: 1}, {0: 2, 1: 7}) == 1
    assert overlap({0: 5, 1: 1}, {2: 5, 3: 1}) == 0


def test_one_common_noun_joins_nothing():
    assert overlap({0: 50, 1: 1}, {0: 50, 2: 1}) == 0


def test_frequent_common_nouns_count_more_than_rare_ones():
    frequent, rare = (overlap({0: uses, 1: uses, 2: 4}, {0: uses, 1: uses, 3: 4}) for uses in (8, 1))
    assert (frequent, rare) == pytest.approx((2 / 3 * 16 / 20, 2 / 3 * 2 / 6))


def test_inductions_are_compared_with_nouns_of_like_frequency():
    nouns = ["bread", "rice", "stone", "sand", "mud"]
    bread, rice, stone, *_ = (Triple("eat", "object", noun) for noun in nouns)
    report = attestation([rice], nouns, seen={bread}, later={bread, rice, stone})
    assert (report["attested"], report["by_chance"], report["ratio"], report["ratio_unseen"]) == (1, 0.5, 2, 3)


def test_a_sample_comes_back_with_its_labels(tmp_path):
    sample, path = [Triple("eat", "object", "rice"), Triple("eat", "object", "stone")], tmp_path / "sample.csv"
    path.write_text("".join(sample_table(sample)))
    with pytest.raises(BadInput, match="line 2"):
        read_labels(path)
    path.write_text(path.read_text().replace("rice,", "rice,Plausible").replace("stone,", "stone,implausible"))
    assert plausibility(sample, read_labels(path)) == {"labelled": 2, "plausible": 0.5}
    with pytest.raises(BadInput, match="no label"):
        plausibility([Triple("eat", "with", "fork")], read_labels(path))
