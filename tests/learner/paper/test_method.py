import pytest
from msgspec.structs import replace

from graph.lexicon.base import Base
from graph.lexicon.snapshot import write_snapshot
from graph.records.documents import GAP, Document, Link
from graph.records.models import Model
from graph.records.proposals import Extraction
from graph.records.vocabulary import Word
from learner import paper
from learner.language.models import spacy_model_folder
from learner.methods import Training
from learner.pool import Pool
from learner.toolkit import Toolkit, ToolkitPaths


@pytest.fixture(scope="module")
def pool(settings, tiny_wordnet, tmp_path_factory):
    folder = tmp_path_factory.mktemp("paper")
    write_snapshot(tiny_wordnet, folder / "base")
    paths = ToolkitPaths(
        language="en",
        base_snapshot=folder / "base",
        spacy_model=spacy_model_folder(settings, "en_core_web_sm"),
        encoder=folder,
        analyses=folder / "analyses.sqlite",
        shared_cache=folder,
    )
    return Pool(paths, 0)


def entry(title, text, *links, kind="entry"):
    return Document(id=title, title=title, text=text, kind=kind, links=links)


CORPUS = [
    entry("Lisbon", "Lisbon is part of Portugal.", Link("Portugal", 18, 26)),
    entry("Madrid", "Madrid is part of Spain.", Link("Spain")),
    entry("Paris", "Paris is part of France."),
    entry("Poodle", "A poodle is a dog."),
    entry("Oak", "An oak is a tall tree."),
    entry("Rodent", "Rodents include the mouse."),
    entry("Canine", "Canines include the wolf."),
    entry("Fleet", "A fleet consists of ships."),
    entry("Forest", "A forest consists of trees."),
    entry("Violin", "Nobody doubts that violins count among stringed instruments."),
]


def learn(pool, documents, threshold=None, size=100):
    batches = [documents[start : start + size] for start in range(0, len(documents), size)]
    return paper.learn(Training(pool=pool, documents=lambda _: batches, threshold=threshold))


@pytest.fixture(scope="module")
def model(pool):
    return Model.from_json(learn(pool, CORPUS).to_json())


@pytest.fixture
def extract(pool, model):
    return lambda document: paper.extractor(pool.toolkit, model)([document])[0]


def claims(extraction):
    return [(m.subject.concept or m.subject.key, m.type, m.object.concept or m.object.key) for m in extraction.matches]


def test_all_four_relations_are_learned_and_a_lone_wording_is_dropped(model):
    assert {(p.relation, p.text, p.support) for p in model.patterns} == {
        ("holo_part", "ENTRY/NOUN is/VERB part/NOUN of/ADP TARGET", 3),
        ("hypernym", "A|An/DET ENTRY/NOUN is/VERB a/DET * TARGET", 2),
        ("hyponym", "ENTRY/NOUN include/VERB the/DET TARGET", 2),
        ("mero_member", "A/DET ENTRY/NOUN consists/VERB of/ADP TARGET", 2),
    }


def test_only_wordings_that_documents_share_are_kept(model):
    assert [p.merged_from for p in model.patterns if p.relation == "hypernym"] == [()]
    assert all(p.merged_from == (p.text,) for p in model.patterns if p.relation != "hypernym")


def test_the_threshold_decides_what_merges(pool):
    assert "hypernym" not in {p.relation for p in learn(pool, CORPUS, threshold=0).patterns}


def test_the_model_does_not_depend_on_order_or_batches(pool, model):
    assert learn(pool, CORPUS[::-1], size=1).to_json() == model.to_json()


def test_matches_that_the_base_does_not_bear_out_lower_the_precision(pool, model):
    doubted = learn(pool, [*CORPUS, entry("Seine", "Seine is part of Asia.")])
    assert [p.precision for m in (model, doubted) for p in m.patterns if p.relation == "holo_part"] == [0.8, 0.6667]


def test_a_target_whose_entry_has_another_sense_is_no_example(pool):
    device = entry("Mouse", "A mouse is moved by hand to point at things on a computer screen.")
    assert "hyponym" not in {p.relation for p in learn(pool, [*CORPUS, device]).patterns}


def test_an_empty_corpus_gives_a_model_that_finds_nothing(pool):
    assert paper.extractor(pool.toolkit, learn(pool, []))(CORPUS)[0].matches == ()


@pytest.mark.parametrize(
    ("title", "text", "concept"),
    [
        ("Mouse", "A mouse is a small rodent with a long tail.", "tiny-mouse-n"),
        ("Mouse", "A mouse is a device for pointing at computer screens.", "tiny-mouse_device-n"),
        ("Geese", "They honk.", "tiny-goose-n"),
        ("Georgia (country)", "It has mountains.", "tiny-georgia_country-n"),
        ("Alien (film)", "Alien is a film about a being from another world.", None),
    ],
)
def test_entry_senses(extract, title, text, concept):
    assert extract(entry(title, text)).entry.concept == concept


def test_a_title_that_the_base_lacks_is_a_new_concept(extract):
    porto, beagle = extract(entry("Porto", "Porto is old. It is hilly.")), extract(entry("Beagle", "A beagle barks."))
    assert (porto.entry.concept, porto.entry.instance, porto.entry.definition) == (None, True, (0, 13))
    assert (beagle.entry.concept, beagle.entry.instance) == (None, False)


def test_a_match_has_its_words_its_pattern_and_the_level_filter(extract, model):
    text = "It is old. Vila Real is part of Portugal, they say."
    (match,) = extract(entry("Vila Real", text)).matches
    (pattern,) = [p for p in model.patterns if p.id == match.pattern]
    assert [text[a.start : a.end] for a in (match.subject, match.object)] == ["Vila Real", "Portugal"]
    assert (match.start, match.end, match.score, match.same_level) == (11, len(text), pattern.precision, True)


@pytest.mark.parametrize(
    ("document", "expected"),
    [
        (entry("Cello", "A cello is a big stringed instrument."), ("Cello", "hypernym", "tiny-stringed_instrument-n")),
        (entry("Beagle", "A beagle is a farm dog that chases a fox."), ("Beagle", "hypernym", "tiny-dog-n")),
        (entry("Pet", "Pets include the cat."), ("tiny-cat-n", "hypernym", "Pet")),
        (entry("Gaggle", "A gaggle consists of geese."), ("tiny-goose-n", "holo_member", "Gaggle")),
        (entry("Sintra", "Sintra is part of Greater Lisbon."), ("Sintra", "holo_part", "Greater Lisbon")),
        (
            entry("Gori", "Gori is part of Georgia.", Link("Georgia (country)")),
            ("Gori", "holo_part", "tiny-georgia_country-n"),
        ),
        (entry("Faro", "Faro is part of the south.", Link("Algarve", 16, 25)), ("Faro", "holo_part", "Algarve")),
    ],
)
def test_matches_are_in_the_stored_direction_with_the_whole_target(extract, document, expected):
    assert claims(extract(document)) == [expected]


@pytest.mark.parametrize("text", [f"A beagle is a {GAP} dog.", f"A beagle {GAP} is a dog.", "A ENTRY is a dog."])
def test_nothing_matches_across_a_gap_or_without_the_entry(extract, text):
    assert extract(entry("Beagle", text)).matches == ()


@pytest.mark.parametrize("kind", ["text", "redirect", "disambiguation"])
def test_only_entries_define_anything(pool, model, kind):
    other = entry("Porto", "Porto is part of Portugal.", kind=kind)
    first, second = paper.extractor(pool.toolkit, model)([other, CORPUS[0]])
    assert first == Extraction()
    assert claims(second) == [("Lisbon", "holo_part", "tiny-portugal-n")]


def test_a_sentence_that_cannot_match_is_not_tagged(pool, extract, monkeypatch):
    tagged, parse = [], pool.toolkit.parser.parse
    monkeypatch.setattr(pool.toolkit.parser, "parse", lambda sentences: tagged.extend(sentences) or parse(sentences))
    extract(entry("Porto", "Part of Porto is old. Porto is part of Portugal. It rains."))
    assert [sentence.text for sentence in tagged] == ["Porto is part of Portugal."]


def test_a_noun_that_only_looks_like_a_plural_keeps_its_own_sense(pool, model, tiny_wordnet):
    words = [
        Word("w1", "species", "n", ("tiny-group-n", "tiny-abstraction-n")),
        Word("w2", "specie", "n", ("tiny-metal-n",)),
    ]
    toolkit = Toolkit(pool.toolkit.paths)
    toolkit.base = Base(replace(tiny_wordnet, words=[*tiny_wordnet.words, *words]))
    (extraction,) = paper.extractor(toolkit, model)([entry("Dodo", "A dodo is a species.")])
    assert claims(extraction) == [("Dodo", "hypernym", "tiny-group-n")]
