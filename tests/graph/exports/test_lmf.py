import pytest
import wn
import wn.validate

from graph.errors import BadInput
from graph.vocabulary.wordnet import read_wordnet
from tests.support import TINY_WORDNET


@pytest.fixture
def saved(exported, tmp_path):
    def saving(**options):
        (tmp_path / "out.xml").write_text(exported("lmf", **options), encoding="utf-8")
        return tmp_path / "out.xml"

    return saving


@pytest.fixture
def loaded(tmp_path, monkeypatch):
    monkeypatch.setattr(wn.config, "_data_directory", tmp_path)
    monkeypatch.setattr(wn.config, "_dbpath", tmp_path / "wn.db")

    def loading(*paths):
        for path in paths:
            wn.add(path, progress_handler=None)
        return wn.Wordnet(" ".join(lexicon.specifier() for lexicon in wn.lexicons()))

    return loading


def faults(path):
    """`wn` does not check an extension, so it is checked as a part of the lexicon that it extends."""
    [lexicon] = wn.lmf.load(path, progress_handler=None)["lexicons"]
    if "extends" in lexicon:
        extension, [lexicon] = lexicon, wn.lmf.load(TINY_WORDNET, progress_handler=None)["lexicons"]
        for kind, children in (("entries", "senses"), ("synsets", "relations")):
            by_id = {item["id"]: item for item in lexicon[kind]}
            for item in extension.get(kind, []):
                if item.get("external"):
                    by_id[item["id"]].setdefault(children, []).extend(item.get(children, []))
                else:
                    lexicon[kind].append(item)
    report = wn.validate.validate(lexicon, progress_handler=None)
    return {code: check["items"] for code, check in report.items() if check["items"]}


def ids(synsets):
    return [synset.id for synset in synsets]


def test_wn_answers_what_was_accepted(curated, saved, loaded, capsys):
    assert faults(saved()) == {}
    assert "keeps 1 suppressed relations, 1 removed lemmas and 1 merged synsets" in capsys.readouterr().err
    words = loaded(TINY_WORDNET, saved())
    [porto], [beagle] = words.synsets("Oporto"), words.synsets("beagle")
    assert ids(beagle.hypernyms()) == ["tiny-dog-n"]
    assert beagle in words.synset("tiny-dog-n").hyponyms()
    assert ids(porto.hypernyms() + porto.holonyms()) == ["tiny-city-n", "tiny-portugal-n"]
    assert (porto.definition(), porto.lexfile()) == ("Porto is a city.", "noun.location")
    assert ids(words.synsets("auto")) == ["tiny-car-n"]
    assert ids(words.synsets("bass")[2].hypernyms()) == ["tiny-musician-n"]
    assert "a red canine" in words.synset("tiny-fox-n").definitions()
    assert ids(words.synset("tiny-lisbon-n").get_related("other")) == ["tiny-portugal-n"]
    assert not words.synsets("tiger") and not words.synsets("Magerit")
    assert ids(words.synset("tiny-rose-n").hypernyms()) == ["tiny-flower-n"]


def test_proposals_are_marked(curated, saved, loaded):
    assert faults(saved(status="all")) == {}
    words = loaded(TINY_WORDNET, saved(status="all"))
    [tiger] = words.synsets("tiger")
    [relation] = tiger.relations("hypernym", data=True)
    assert (tiger.metadata()["status"], relation.metadata()["status"], relation.confidence()) == (
        "proposed",
        "proposed",
        0.5,
    )
    assert words.senses("Magerit")[0].metadata()["status"] == "proposed"


def test_the_whole_lexicon_has_all_curation(curated, saved, loaded):
    assert faults(saved(whole=True)) == {}
    words = loaded(saved(whole=True))
    assert words.synset("tiny-car-n").lemmas() == ["car", "automobile", "auto"]
    assert ids(words.synset("tiny-horse-n").hypernyms()) == ["tiny-mammal-n"]
    assert ids(words.synsets("tool")) == ids(words.synset("tiny-knife-n").hypernyms()) == ["tiny-machine-n"]
    assert words.synset("tiny-fox-n").definition() == "a red canine"


def test_an_untouched_wordnet_comes_back_the_same(scribe, saved, settings, tiny_wordnet):
    again = read_wordnet(str(saved(whole=True)), settings)
    assert (again.words, set(again.edges)) == (tiny_wordnet.words, set(tiny_wordnet.edges))
    described = [[(c.id, c.lemmas, c.definition, c.ili, c.examples) for c in v.concepts] for v in (again, tiny_wordnet)]
    assert described[0] == described[1]


def test_a_thesaurus_becomes_a_lexicon_of_its_own(instruments, saved, loaded):
    assert faults(saved()) == {}
    assert loaded(saved()).synsets("fiddle")[0].hypernyms()[0].lemmas() == ["stringed instrument", "chordophone"]
    with pytest.raises(BadInput, match="no lexicon to extend"):
        saved(whole=False)
