import pytest

from graph.confidence import confidence
from graph.records.models import Calibration


def test_further_sentences_add_less_and_less_and_copies_add_nothing():
    one, copied, two, three = (
        confidence("hypernym", [(sentence, 0.6) for sentence in sentences], Calibration(damping=0.5))
        for sentences in ("a", "aa", "ab", "abc")
    )
    assert one == copied == 0.6
    assert two - one > three - two > 0


def test_a_curve_applies_to_its_relation_only():
    calibration = Calibration(curves={"holo_part": [(0, 0), (0.8, 0.4), (1, 1)]})
    assert confidence("holo_part", [("a", 0.9)], calibration) == pytest.approx(0.7)
    assert confidence("hypernym", [("a", 0.9)], calibration) == 0.9
