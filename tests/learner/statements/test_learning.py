"""Patterns come from the corpus and the base alone."""

from itertools import pairwise

import msgspec
import pytest

from graph.records.documents import Document
from graph.records.relations import Claim
from graph.records.vocabulary import Concept, Edge, Vocabulary, VocabularySource, Word
from learner.default import starter_model
from learner.methods import Training
from learner.statements import learning
from learner.statements.finder import StatementFinder
from learner.statements.glosses import patterns_from_glosses
from learner.statements.learning import learn_patterns
from learner.statements.names import SPELLING

KINDS = [("dogs", "poodles"), ("trees", "oaks"), ("birds", "eagles"), ("metals", "iron"), ("insects", "bees"),
         ("vehicles", "trucks"), ("flowers", "roses"), ("rodents", "mice")]  # fmt: skip
UNRELATED = [(general, particular) for (general, _), (_, particular) in pairwise(KINDS)]


def texts(*sentences):
    return [Document(id=f"{number:03}", text=text) for number, text in enumerate(sentences)]


def learn(pool, documents, prior=(), batch=100, **given):
    def passes(_):
        return [documents[start : start + batch] for start in range(0, len(documents), batch)]

    return learn_patterns(Training(pool=pool, documents=passes, **given), prior)


def learned(patterns):
    return [pattern for pattern in patterns if pattern.kind != SPELLING]


def found(pool, patterns, text):
    statements = StatementFinder(pool.toolkit, patterns).find(texts(text))[0].statements
    return {(one.subject.name.lemma, one.relation, one.object.name.lemma): one.probability for one in statements}


CORPUS = texts(
    *(f"We saw {general} such as {particular}." for general, particular in KINDS),
    *(f"We saw {particular} and other {general}." for general, particular in KINDS),
    *(f"We saw {general} near {particular}." for general, particular in [*UNRELATED, KINDS[0]]),
)


def test_wordings_that_the_base_bears_out_become_patterns(tiny_pool):
    patterns = learned(learn(tiny_pool, CORPUS))
    assert {(p.relation, p.kind, p.text) for p in patterns} == {
        ("hyponym", "surface", "<noun> such as <noun>"),
        ("hyponym", "dependency", "<noun>/head such as <noun>/pobj"),
        ("hypernym", "surface", "<noun> and other <noun>"),
    }
    assert all(pattern.support >= 7 and 0.7 < pattern.precision < 1 for pattern in patterns)
    assert set(found(tiny_pool, patterns, "They sell fruits such as mangoes.")) == {("mango", "hypernym", "fruit")}
    assert not found(tiny_pool, patterns, "They sell fruits near mangoes.")


def test_like_wordings_are_merged(tiny_pool):
    corpus = texts(*(f"We saw {one} {word} other {other}." for other, one in KINDS for word in ("and", "or")))
    (pattern,) = learned(learn(tiny_pool, corpus))
    assert pattern.text == "<noun> and|or other <noun>"
    assert pattern.merged_from == ("<noun> and other <noun>", "<noun> or other <noun>")


def test_the_result_does_not_depend_on_the_batches(tiny_pool):
    assert learn(tiny_pool, CORPUS, batch=1) == learn(tiny_pool, CORPUS)


def test_a_large_corpus_is_sampled_and_its_promising_wordings_are_measured_on_more(tiny_pool, monkeypatch):
    whole = {pattern.id: pattern.support for pattern in learned(learn(tiny_pool, CORPUS))}
    monkeypatch.setattr(learning, "DISCOVERY_SAMPLE", sum(len(one.text) for one in CORPUS) * 0.6)
    assert {pattern.id: pattern.support for pattern in learned(learn(tiny_pool, CORPUS))} == whole
    monkeypatch.setattr(learning, "MEASURING_SAMPLE", 0)
    assert sum(pattern.support for pattern in learn(tiny_pool, CORPUS)) < sum(whole.values())


def test_a_small_corpus_adds_to_the_prior_and_loses_none_of_it(tiny_pool):
    prior = starter_model().patterns
    before, after = (
        {pattern.id: pattern for pattern in patterns} for patterns in (prior, learn(tiny_pool, CORPUS, prior))
    )
    assert before.keys() <= after.keys()
    assert all(abs(after[key].precision - before[key].precision) < 0.15 for key in before)
    assert sum(after[key].support - before[key].support for key in before) >= 2 * len(KINDS)
    assert set(learn(tiny_pool, [], prior)[0].form) == set(prior[0].form)


def test_rejections_lower_a_patterns_precision(tiny_pool):
    wrong = ["harbour", "castle", "meadow", "village", "bridge", "tower"]
    corpus = [*CORPUS, *(Document(id=name, text=f"We saw dogs such as {name}s.") for name in wrong)]
    rejected = {Claim(f"new:{name.title()}", "hypernym", "tiny-dog-n"): False for name in wrong}
    before, after = (
        {pattern.text: pattern.precision for pattern in learn(tiny_pool, corpus, decided=decided)}
        for decided in ({}, rejected)
    )
    assert after["<noun> such as <noun>"] < before["<noun> such as <noun>"] - 0.2
    assert after["<noun> and other <noun>"] == before["<noun> and other <noun>"]


CAPITALS = [("Lisbon", "Portugal"), ("Madrid", "Spain"), ("Oslo", "Norway")]


@pytest.mark.parametrize(
    "given",
    [
        {"examples": [Claim(city, "capital_of", country) for city, country in CAPITALS]},
        {"decided": {Claim(f"new:{city}", "capital_of", f"new:{country}"): True for city, country in CAPITALS}},
    ],
)
def test_any_relation_is_learned_from_a_few_pairs(tiny_pool, given):
    corpus = texts(
        *(f"{city} is the capital of {country}." for city, country in CAPITALS),
        *(f"{city} is a city in {country}." for city, country in CAPITALS[:2]),
        *(
            f"{city} is a city in {country}."
            for city in ("Porto", "Bergen", "Vigo", "Braga")
            for _, country in CAPITALS * 2
        ),
        *(f"Oslo is a city in {region}." for region in ("Europe", "Scandinavia", "Viken")),
    )
    patterns = [pattern for pattern in learn(tiny_pool, corpus, **given) if pattern.relation == "capital_of"]
    assert found(tiny_pool, patterns, "Vienna is the capital of Austria.")["Vienna", "capital_of", "Austria"] > 0.6
    assert not found(tiny_pool, patterns, "Graz is a city in Austria.")


def lexicon(language, pos, kinds):
    lemmas = sorted({lemma for pair in kinds for lemma in pair})
    return Vocabulary(
        sources=[VocabularySource(id="own", kind="wordnet", language=language)],
        concepts=[Concept(id=lemma, lemmas=(lemma,), pos=pos) for lemma in lemmas],
        words=[Word(lemma, lemma, pos, (lemma,)) for lemma in lemmas],
        edges=[Edge(particular, "hypernym", general) for particular, general in kinds],
    )


def test_verbs_have_hypernyms_too(pool_on):
    kinds = [("stroll", "walk"), ("whisper", "speak"), ("sip", "drink"), ("sprint", "run")]
    pool = pool_on(lexicon("en", "v", kinds))
    patterns = learn(pool, texts(*(f"To {one} is to {other} in a certain way." for one, other in kinds)))
    assert set(found(pool, patterns, "To shout is to talk slowly.")) == {("shout", "hypernym", "talk")}


def test_another_language_needs_only_its_lexicon_and_its_model(pool_on):
    kinds = [("Pudel", "Hund"), ("Adler", "Vogel"), ("Lachs", "Fisch"), ("Hammer", "Werkzeug"), ("Ahorn", "Baum")]
    pool = pool_on(lexicon("de", "n", kinds), "de", "de_core_news_sm")
    patterns = learn(pool, texts(*(f"Der {one} ist ein {other}." for one, other in kinds)))
    assert set(found(pool, patterns, "Die Geige ist ein Instrument.")) == {("Geige", "hypernym", "Instrument")}
    assert not found(pool, patterns, "Der Wal ist kein Fisch.")
    assert not found(pool, patterns, "Der Wal ist angeblich ein Fisch.")


def test_a_compound_goes_under_its_head_where_the_base_files_such_terms_there(pool_on):
    sorts = ["lung", "liver", "kidney", "skin", "brain", "heart", "bone", "blood", "breast", "colon"]
    filed = [(f"{sort} {head}", head) for sort in sorts for head in ("cancer", "abscess")]
    elsewhere = [(f"{sort} {head}", "illness") for sort in sorts for head in ("syndrome", "fever")]
    pool = pool_on(lexicon("en", "n", [*filed, *elsewhere, ("syndrome", "word"), ("fever", "word")]))
    patterns = learn(pool, texts(*(f"We studied the {term}. The {term} is rare." for term, _ in [*filed, *elsewhere])))
    cancer, fever = (
        found(pool, patterns, f"We studied the eye {head}. The eye {head} is rare.") for head in ("cancer", "fever")
    )
    assert cancer["eye cancer", "hypernym", "cancer"] > 0.7
    assert not fever


def test_glosses_teach_how_parts_are_worded(pool_on):
    towns = [
        (f"{start}ford", f"{start}shire")
        for start in ["Al", "Bar", "Cal", "Dun", "El", "Far", "Gil", "Hal", "Il", "Jar", "Kel", "Lan"]
    ]
    places = lexicon("en", "n", towns)
    glosses = {town: f"a town in {county}" for town, county in towns}
    concepts = [msgspec.structs.replace(concept, definition=glosses.get(concept.id)) for concept in places.concepts]
    edges = [Edge(town, "holo_part", county) for town, county in towns]
    pool = pool_on(msgspec.structs.replace(places, concepts=concepts, edges=edges))
    (pattern,) = patterns_from_glosses(pool, concepts)
    assert (pattern.relation, pattern.text) == ("holo_part", "<entry>/nsubj is town in <name>/pobj")
