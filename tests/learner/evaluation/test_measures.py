import csv

import msgspec
import pytest

from graph.errors import BadInput
from graph.lexicon.base import Base
from graph.records.relations import Claim
from learner.evaluation.exported import Cited, EntryLine, Named, Relation
from learner.evaluation.gold import GoldPlace, without
from learner.evaluation.placement import best_parents, score_placement
from learner.evaluation.relations import blind_table, draw, entries_with_is_a, evaluate_relations


def relation(subject, target, confidence, kind="hypernym", status="candidate", inferred=False, sentence="It is so."):
    cited = [Cited("doc", sentence)]
    ends = Named(subject, subject), kind, Named(target, target)
    return Relation(f"{subject}|{kind}|{target}", *ends, status, confidence, cited, inferred)


def test_removing_a_synset_takes_its_senses_and_relations(tiny_wordnet):
    base = Base(without(tiny_wordnet, {"tiny-georgia_state-n", "tiny-lisbon-n"}))
    assert base.senses("Georgia") == ["tiny-georgia_country-n"]
    assert "lisboa" not in base.words
    assert "tiny-lisbon-n" not in base.children("tiny-capital-n")


def test_placement_scores_the_most_confident_hypernym_and_counts_silence_as_wrong(tiny_wordnet):
    base = Base(tiny_wordnet)
    gold = [GoldPlace(name, f"tiny-{name}-n") for name in ("lisbon", "madrid", "paris", "poodle")]
    relations = [
        relation("lisbon", "tiny-capital-n", 0.9),
        relation("lisbon", "tiny-city-n", 0.8),
        relation("lisbon", "new:Port", 0.99),
        relation("madrid", "tiny-city-n", 0.7),
        relation("paris", "tiny-river-n", 0.2),
    ]
    entries = [EntryLine(place.title, place.title, place.title) for place in gold]
    report = score_placement(base, gold, best_parents(entries, relations, base.concepts))
    assert (report["answered"], report["exact"], report["ancestor_precision"]) == (3, 0.25, 0.6667)
    assert report["ancestor_precision_of_confident_half"] == 1
    assert 0.45 < report["wu_palmer"] < 0.7
    assert [error["title"] for error in report["errors"]] == ["madrid", "paris", "poodle"]


RELATIONS = [
    *(relation(f"sure{n}", "x", 0.9, inferred=n < 20) for n in range(100)),
    *(relation(f"doubtful{n}", "x", 0.3) for n in range(300)),
    *(relation(f"known{n}", "x", 0.9, status="known") for n in range(50)),
]


def test_the_sample_is_seeded_and_leaves_out_what_is_known():
    strata = draw(RELATIONS, size=40, seed=0)
    assert [(stratum.size, len(stratum.sample)) for stratum in strata] == [(300, 5), (100, 40)]
    assert strata == draw(RELATIONS[::-1], size=40, seed=0) != draw(RELATIONS, size=40, seed=1)


def test_relations_from_chosen_documents_stand_for_all():
    elsewhere = msgspec.structs.replace(RELATIONS[0], evidence=[Cited("unseen", "It is so.")])
    (stratum,) = draw([elsewhere, *RELATIONS[1:]], size=40, seed=0, documents={"unseen"})
    assert (stratum.size, stratum.sample) == (100, [elsewhere])


def test_the_table_is_blind_and_holds_no_formula(tiny_wordnet):
    strata = draw([relation("a", "tiny-dog-n", 0.8765, inferred=True), relation("=b", "c", 0.5)], size=9, seed=0)
    text = "".join(blind_table(Base(tiny_wordnet), strata, 0))
    assert "0.8765" not in text and "inferred" not in text
    rows = {row["subject"]: row for row in csv.DictReader(text.splitlines())}
    assert rows.keys() == {"a", "'=b"}
    assert rows["a"]["object_meaning"].startswith("a canine")


def test_precision_yield_and_calibration_are_weighted_by_what_each_band_holds():
    labels = {Claim.parse(found.id): found.confidence > 0.8 and not found.inferred for found in RELATIONS}
    report = evaluate_relations(draw(RELATIONS, size=100, seed=0), labels)
    is_a = report["is-a"]
    assert (is_a["confident"]["precision"], is_a["confident"]["right"]) == (0.8, 80)
    assert (is_a["confident_stated"]["precision"], is_a["confident_inferred"]["precision"]) == (1, 0)
    assert (is_a["at_least"]["0.0"]["relations"], is_a["at_least"]["0.0"]["precision"]) == (400, 0.2)
    assert report["calibration_error"] == pytest.approx((100 * 0.1 + 300 * 0.3) / 400)


def test_missing_labels_are_refused():
    with pytest.raises(BadInput, match="45 of the 45 sampled relations have no label"):
        evaluate_relations(draw(RELATIONS, size=40, seed=0), {})


def test_coverage_counts_only_confident_is_a():
    entries = [EntryLine(f"leads/{name}", name, name) for name in ("sure1", "doubtful1", "absent", "known1")]
    assert entries_with_is_a(entries, RELATIONS) == {"leads": 0.5}
