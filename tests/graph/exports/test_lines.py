import pytest
from msgspec.structs import replace

from graph.curation.concepts import choose_sense
from graph.curation.identity import merge
from graph.curation.relations import decide
from graph.errors import BadInput, Conflict
from graph.exports import Options, export
from graph.records.documents import Document
from tests.support import MODEL, PATTERNS

PORTO = "new:Porto|instance_hypernym|tiny-city-n"
BEAGLE = "new:Beagle|hypernym|tiny-dog-n"


def test_a_relation_cites_its_sentence_page_and_pattern(scribe, rows):
    document = Document(id="report", text="Nothing here.\n\nPorto is a city.", page_starts=(0, 15))
    scribe.write(document)
    assert rows("relations") == [
        {
            "id": PORTO,
            "subject": {"id": "new:Porto", "label": "Porto"},
            "relation": "instance_hypernym",
            "object": {"id": "tiny-city-n", "label": "city"},
            "status": "candidate",
            "confidence": 0.9,
            "supported": True,
            "inferred": False,
            "past": False,
            "evidence": [
                {
                    "document": "report",
                    "version": document.version,
                    "sentence": "Porto is a city.",
                    "start": 15,
                    "end": 31,
                    "subject_text": "Porto",
                    "object_text": "city",
                    "method": "pattern",
                    "pattern": PATTERNS["is a"].id,
                    "pattern_text": "X is a Y",
                    "score": 0.9,
                    "page": 2,
                    "past": False,
                }
            ],
        }
    ]


def test_status_and_confidence_choose_the_relations(scribe, rows):
    scribe.text("a", "Porto is a city. beagle seems a dog. poodle is a dog. tiger is a feline.")
    scribe.do(decide, [PORTO], "accepted")
    assert [row["status"] for row in rows("relations")] == ["candidate", "accepted", "candidate", "known"]
    assert [row["id"] for row in rows("relations", status="accepted")] == [PORTO]
    confident = rows("relations", status="candidate", min_confidence=0.8)
    assert [row["subject"]["label"] for row in confident] == ["tiger"]


def test_an_accepted_relation_without_evidence_is_marked(scribe, rows):
    scribe.text("a", "Porto is a city.")
    scribe.do(decide, [PORTO], "accepted", note="sure")
    scribe.remove("a")
    [row] = rows("relations")
    assert (row["status"], row["supported"], row["evidence"]) == ("accepted", False, [])
    [decision] = rows("decisions")
    assert [decision[key] for key in ("action", "target", "author", "note")] == [
        "accept",
        PORTO,
        "first curator",
        "sure",
    ]


def test_the_order_of_arrival_does_not_show(scribe, exported):
    texts = {"b": "beagle is a dog. Porto is a city.", "a": "Porto seems a city.", "c": "Porto is a city."}
    seen = []
    for order in ("abc", "cba"):
        for name in order:
            scribe.entry("Porto", texts[name], id=name)
        seen.append((exported("relations"), exported("entries")))
        scribe.remove(*order)
        scribe.switch(MODEL)
    assert seen[0] == seen[1]
    assert BEAGLE in seen[0][0]


def test_entries_show_what_curators_chose_and_merged(scribe, rows):
    for title in ("Georgia", "Porto", "Olisipo"):
        scribe.entry(title, "It is a city.")
    scribe.text("plain", "beagle is a dog.")
    scribe.do(choose_sense, "Georgia", "tiny-georgia_country-n")
    scribe.do(merge, "new:Olisipo", "tiny-lisbon-n")
    assert [tuple(row.values()) for row in rows("entries")] == [
        ("Georgia", "Georgia", "tiny-georgia_country-n", False, 1.0),
        ("Olisipo", "Olisipo", "tiny-lisbon-n", False, 0.5),
        ("Porto", "Porto", "new:Porto", True, 0.5),
    ]


def test_patterns_are_those_of_the_model_in_force(scribe, rows):
    assert len(rows("patterns")) == len(PATTERNS)
    scribe.switch(replace(MODEL, patterns=(PATTERNS["is a"],)))
    [row] = rows("patterns")
    assert [row[key] for key in ("relation", "text", "support", "precision")] == ["hypernym", "X is a Y", 3, 0.9]


def test_a_model_switch_during_an_export_is_not_passed_off_as_a_whole_file(scribe):
    scribe.text("a", "Porto is a city.")
    chunks = export(scribe.store, "relations")
    scribe.switch(MODEL)
    with pytest.raises(Conflict, match="run it again"):
        list(chunks)


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("relation", {}, "choose one of relations"),
        ("relations", {"status": "maybe"}, "does not take the status 'maybe'"),
        ("patterns", {"whole": False}, "does not take the option 'additions'"),
        ("relations", {"min_confidence": 80}, "between 0 and 1"),
    ],
)
def test_a_wrong_request_is_refused_at_once(empty_store, name, options, message):
    with pytest.raises(BadInput, match=message):
        export(empty_store, name, Options(**options))
