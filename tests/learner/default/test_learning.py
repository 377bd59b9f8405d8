import random

import pytest

from graph.confidence import confidence
from graph.errors import BadInput
from graph.records.documents import Document
from graph.records.models import Calibration
from graph.records.relations import Claim
from learner import default
from learner.default import training
from learner.default.calibration import Judged, calibrate
from learner.default.scoring import Cues
from learner.default.weights import Weights
from learner.methods import Training

NAMES = ["Alvito", "Borba", "Cuba", "Elvas", "Moura", "Nisa", "Serpa", "Tomar"]


def entry(title, text):
    return Document(id=title, title=title, text=text, kind="entry")


def learn(pool, documents, **given):
    return default.learn(Training(pool=pool, documents=lambda _: [documents], **given))


def stated(pool, model, document, relation):
    (found,) = default.extractor(pool.toolkit, model)([document])
    return next(match for match in found.matches if match.type == relation and match.pattern)


def test_a_small_corpus_changes_no_weight_and_loses_no_pattern(pool):
    starter, model = default.starter_model(), learn(pool, [entry(n, f"{n} is a city in Portugal.") for n in NAMES])
    assert Weights.of(model) == Weights.of(starter)
    assert {pattern.id for pattern in model.patterns} >= {pattern.id for pattern in starter.patterns}


def test_decisions_move_the_scores_of_other_claims(pool):
    towns = [entry(name, f"{name} is a city in Portugal.") for name in NAMES]
    claims = [Claim(f"new:{name}", "holo_part", "tiny-portugal-n") for name in NAMES]
    rejected, undecided, accepted = (
        stated(pool, learn(pool, towns, decided=decided), entry("Vigo", "Vigo is a city in Spain."), "holo_part").score
        for decided in (dict.fromkeys(claims[:3], False), {}, dict.fromkeys(claims, True))
    )
    assert rejected < undecided - 0.1
    assert undecided < accepted


def test_a_corrected_sense_is_followed_for_other_entries(pool):
    *decided_on, other = (entry(name, f"{name} is a bass.") for name in NAMES)
    wrong = stated(pool, default.starter_model(), other, "hypernym").object.concept
    (right,) = {"tiny-bass_fish-n", "tiny-bass_instrument-n"} - {wrong}
    decided = {
        Claim(f"new:{d.title}", "hypernym", sense): sense == right for d in decided_on for sense in (wrong, right)
    }
    assert stated(pool, learn(pool, decided_on, decided=decided), other, "hypernym").object.concept == right


def test_an_entry_that_was_settled_as_new_gets_a_parent_of_its_own(pool):
    lisbon = entry("Lisbon", "Lisbon is the capital and largest city of Portugal.")
    (found,) = default.extractor(pool.toolkit, learn(pool, [lisbon], pinned={"Lisbon": "new:Lisbon"}))([lisbon])
    assert (found.entry.concept, found.entry.confidence) == (None, 1)


def test_many_settled_entries_train_the_trees_further(pool):
    """These curators put every such place under `region`, which no sentence says."""
    titles = [f"{name} {number}" for name in NAMES for number in range(16)]
    towns = [entry(title, f"{title} lies by a river in Portugal.") for title in titles]
    pinned = {title: f"new:{title}" for title in titles}
    decided = {Claim(concept, "hypernym", "tiny-region-n"): True for concept in pinned.values()}
    given = Training(pool=pool, documents=lambda _: [towns], decided=decided, pinned=pinned)
    vigo = entry("Vigo", "Vigo lies by a river in Portugal.")
    models = default.starter_model(), training.train_further(given, default.starter_model())
    before, after = (default.extractor(pool.toolkit, model)([vigo])[0].matches for model in models)
    assert "tiny-region-n" not in {match.object.concept for match in before}
    assert "tiny-region-n" in {match.object.concept for match in after}


def test_overconfident_scores_are_calibrated():
    chance = random.Random(0)
    judged = [Judged("holo_part", [("sentence", Cues(0.9, {}))], chance.random() < 0.6) for _ in range(400)]
    calibration = calibrate(judged, {}, Calibration())
    assert confidence("holo_member", [("sentence", 0.9)], calibration) == pytest.approx(0.6, abs=0.06)
    assert confidence("hypernym", [("sentence", 0.9)], calibration) == 0.9


def test_repetition_counts_for_little_where_it_has_not_helped():
    repeated = [(str(number), Cues(0.5, {})) for number in range(5)]
    judged = [Judged("hypernym", repeated, number % 2 == 0) for number in range(190)]
    assert calibrate(judged, {}, Calibration(damping=0.5)).damping <= 0.2


def test_the_papers_threshold_is_refused(pool):
    with pytest.raises(BadInput, match="--method paper"):
        learn(pool, [], threshold=1)
