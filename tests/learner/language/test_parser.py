from learner.language.cache import AnalysisCache
from learner.language.models import spacy_model_folder
from learner.language.parser import Parser
from learner.language.sentences import Sentence

TEXTS = ["The geese were flying south.", "", "She has had mice, and he has geese too.", "Leaves leave; Paris isn't."]


def test_a_parse_is_what_spacy_gives_whatever_came_before(settings, tmp_path):
    parser = Parser(spacy_model_folder(settings, "en_core_web_sm"), AnalysisCache(tmp_path / "cache.sqlite"))
    sentences = [Sentence("d", 0, text) for text in TEXTS]
    parses = parser.parse(sentences[:1]) + parser.parse(sentences[1:])
    for text, parse in zip(TEXTS, parses, strict=True):
        columns = parse.words, parse.offsets, parse.lemmas, parse.pos, parse.tags, parse.heads, parse.deps
        expected = [(t.text, t.idx, t.lemma_, t.pos_, t.tag_, t.head.i, t.dep_) for t in parser.nlp(text)]
        assert list(zip(*columns, strict=True)) == expected
    assert parser.parse(sentences) == parses
