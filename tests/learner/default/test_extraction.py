import msgspec
import pytest

from graph.confidence import combine
from graph.records.documents import Document
from graph.records.proposals import PLACEMENT, Argument, Extraction
from graph.records.vocabulary import Concept, Edge, Vocabulary, VocabularySource, Word
from learner import default
from learner.evaluation.gold import without


def entry(title, text):
    return Document(id=title, title=title, text=text, kind="entry")


def parents(extraction):
    found = [match for match in extraction.matches if match.type == "hypernym"]
    return sorted(found, key=lambda match: -match.score)


PORTO = entry("Porto", "Porto is a city in Portugal. It lies on the Douro.")
ALIEN = entry("Alien (film)", "Alien is a 1979 science fiction film directed by Ridley Scott.")
CELLO = entry("Cello", "The cello is played with a bow, like the violin and the double bass, and has four strings.")
REPORT = Document(id="report", text="The surveyors counted birds such as the kestrel and the osprey.")


def test_the_starter_model_is_small():
    assert len(default.STARTER_FILE.read_bytes()) < 1_000_000
    assert b"oewn-" not in default.STARTER_FILE.read_bytes()


@pytest.mark.parametrize(
    ("title", "text", "concept"),
    [
        (
            "Mouse (computing)",
            "A mouse is a hand-held device that moves a pointer on a computer screen.",
            "mouse_device",
        ),
        ("Mouse", "A mouse is a small rodent with a pointed snout and a long tail.", "mouse"),
        ("Georgia (country)", "Georgia is a country in the Caucasus. Its capital is Tbilisi.", "georgia_country"),
        ("Georgia (U.S. state)", "Georgia is a state in the southeastern United States.", "georgia_state"),
        ("Violins", "Violins are small stringed instruments that are played with a bow.", "violin"),
        ("Lisbôa", "Lisbôa is the capital and largest city of Portugal.", "lisbon"),
    ],
)
def test_an_entry_goes_to_its_sense(extract, title, text, concept):
    assert extract([entry(title, text)])[0].entry.concept == f"tiny-{concept}-n"


def test_a_namesake_is_a_new_concept(extract):
    (found,) = extract([ALIEN])
    assert (found.entry.concept, found.entry.label) == (None, "Alien")
    assert parents(found)[0].object.concept == "tiny-film-n"


def test_a_kind_of_thing_is_a_class_and_a_named_thing_an_instance(extract):
    found = extract([entry("Beagle", "A beagle is a small dog. The nose of the beagle is keen."), PORTO])
    assert [(one.entry.label, one.entry.instance) for one in found] == [("beagle", False), ("Porto", True)]


def test_a_definition_gives_the_kind_and_the_whole(extract):
    (found,) = extract([PORTO])
    stated = {(m.type, m.object.concept, PORTO.text[m.object.start : m.object.end]) for m in found.matches if m.pattern}
    assert {("hypernym", "tiny-city-n", "city"), ("holo_part", "tiny-portugal-n", "Portugal")} <= stated
    assert parents(found)[0].object.concept == "tiny-city-n"  # Although every city of this base is a capital.


@pytest.mark.parametrize(
    ("text", "concept"),
    [
        ("The Suwannee is a bass that swims in the rivers and lakes of Florida.", "tiny-bass_fish-n"),
        ("The Suwannee is a bass with five strings that is played in orchestras.", "tiny-bass_instrument-n"),
    ],
)
def test_an_object_takes_the_sense_that_the_sentence_means(extract, text, concept):
    (found,) = extract([entry("Suwannee", text)])
    assert [match.object.concept for match in parents(found) if match.pattern] == [concept]


def test_a_description_is_not_taken_for_a_whole(extract):
    (found,) = extract([entry("Capps", "Capps is a city in Miller County, in the U.S. state of Missouri.")])
    wholes = {match.object.label for match in found.matches if match.type == "holo_part"}
    assert "Miller County" in wholes and "U.S. state" not in wholes


def test_an_unstated_parent_is_inferred_and_shows_its_grounds(extract):
    best = parents(extract([CELLO])[0])[0]
    assert (best.method, best.object.concept, best.object.start) == (PLACEMENT, "tiny-stringed_instrument-n", None)
    assert CELLO.text[best.start : best.end] == CELLO.text
    assert "tiny-violin-n" in best.siblings


def test_other_parents_stay_below_the_best_however_often_they_are_stated(extract):
    text = "Ada Pires was a Portuguese composer and writer. Pires was a writer of letters. She was also a writer."
    best, *others = parents(extract([entry("Ada Pires", text)])[0])
    rivals = [(str(match.start), match.score) for match in others if match.object.concept != best.object.concept]
    assert rivals
    assert combine(rivals, default.starter_model().calibration.damping) < best.score


def test_terms_in_untitled_text_become_concepts(extract):
    (found,) = extract([REPORT])
    assert found.entry is None
    assert {(m.subject.label, m.object.concept) for m in parents(found)} == {
        ("kestrel", "tiny-bird-n"),
        ("osprey", "tiny-bird-n"),
    }


def test_a_result_does_not_depend_on_the_batch(extract):
    documents = [PORTO, ALIEN, REPORT, CELLO]
    assert extract(documents) == [extract([document])[0] for document in documents]


def test_a_result_does_not_depend_on_the_ids(pool_on, tiny_wordnet, extract):
    renamed = msgspec.json.decode(msgspec.json.encode(tiny_wordnet).replace(b"tiny-", b"other-"), type=Vocabulary)
    other = default.extractor(pool_on(renamed).toolkit, default.starter_model())([PORTO, CELLO])
    assert msgspec.json.encode(other).replace(b"other-", b"tiny-") == msgspec.json.encode(extract([PORTO, CELLO]))


@pytest.mark.parametrize("text", ["", "…", "- one\n- two", "(((", "## Heading"])
def test_an_entry_without_a_definition_is_still_an_entry(extract, text):
    assert extract([entry("?", text)])[0].entry.concept is None


def test_a_redirect_is_another_name_for_its_target(extract):
    (found,) = extract([Document(id="a", title="Oporto", text="", kind="redirect", redirect="Porto (city)")])
    (match,) = found.matches
    assert (match.subject, match.type, match.object.concept) == (
        Argument(key="Porto (city)"),
        "other_name",
        "name:Oporto",
    )


def test_a_disambiguation_page_says_nothing(extract):
    assert extract([Document(id="b", title="Bass", text="Bass is a fish.", kind="disambiguation")]) == [Extraction()]


def test_a_thesaurus_needs_no_glosses(pool_on):
    broader = {"drum": "instrument", "flute": "instrument", "sparrow": "bird"}
    names = [*broader, "instrument", "bird"]
    thesaurus = Vocabulary(
        sources=[VocabularySource(id="t", kind="thesaurus")],
        concepts=[Concept(id=f"t:{name}", lemmas=(name,)) for name in names],
        words=[Word(name, name, "n", (f"t:{name}",)) for name in names],
        edges=[Edge(f"t:{name}", "hypernym", f"t:{parent}") for name, parent in broader.items()],
    )
    extract = default.extractor(pool_on(thesaurus).toolkit, default.starter_model())
    flute, wren = extract([entry("Flute", "A flute is an instrument."), entry("Wren", "A wren is a small bird.")])
    assert flute.entry.concept == "t:flute"
    assert (wren.entry.concept, parents(wren)[0].object.concept) == (None, "t:bird")


def test_another_edition_reuses_the_vectors(pool_on, tiny_wordnet, tmp_path, capsys):
    pool_on(tiny_wordnet, tmp_path)
    assert "Encoding" in capsys.readouterr().err
    smaller = pool_on(without(tiny_wordnet, {"tiny-lisbon-n"}), tmp_path)
    assert "Encoding" not in capsys.readouterr().err
    (found,) = default.extractor(smaller.toolkit, default.starter_model())(
        [entry("Lisbon", "Lisbon is the capital of Portugal.")]
    )
    assert (found.entry.concept, parents(found)[0].object.concept) == (None, "tiny-capital-n")
