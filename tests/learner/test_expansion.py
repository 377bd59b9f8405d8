import pytest

from graph.errors import BadInput, LimitExceeded
from graph.lexicon.base import Base
from graph.lexicon.curated import Lexicon
from learner.expansion import expand


@pytest.fixture(scope="module")
def terms(tiny_wordnet):
    lexicon = Lexicon(Base(tiny_wordnet))
    defaults = {"language": "en", "senses": 3, "narrower": 1, "broader": 0, "limit": 20}
    return lambda text, **options: expand(lexicon, text, **defaults | options)


def test_the_longest_terms_are_found_in_any_inflection(terms):
    text = "Geese and the child's stringed  instruments of the United States"
    assert [text[term.start : term.end] for term in terms(text)] == [
        "Geese",
        "child's",
        "stringed  instruments",
        "United States",
    ]
    assert terms("") == terms("of the, and?") == []


def test_the_context_chooses_the_sense(terms):
    def best(text):
        return terms(text)[0].senses[0][0].id

    assert best("mouse") == best("mouse and other rodents") == "tiny-mouse-n"
    assert best("mice for computers") == "tiny-mouse_device-n"
    assert best("bass fish") == "tiny-bass_fish-n"
    assert best("bass instrument") == "tiny-bass_instrument-n"
    assert sum(weight for _, weight in terms("bank of a river")[0].senses) == pytest.approx(1)


def test_weights_fade_with_each_step(terms):
    weights = {one.lemma: one.weight for one in terms("canine", narrower=2)[0].expansions}
    assert (weights["wolf"], weights["poodle"]) == (0.6, 0.36)
    assert "canine" not in weights
    assert "wolf" not in [one.lemma for one in terms("canine", narrower=0)[0].expansions]
    assert len(terms("entity", narrower=5, limit=4)[0].expansions) == 4


def test_limits(terms):
    with pytest.raises(LimitExceeded):
        terms("dog " * 2000)
    with pytest.raises(BadInput):
        terms("dog", narrower=-1)
