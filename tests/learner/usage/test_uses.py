"""On parses that are written out, so that no model is needed."""

import msgspec
import pytest

from graph.lexicon.base import Base
from learner.language.parser import Parse
from learner.language.sentences import Sentence
from learner.language.words import word_lists
from learner.usage.background import Background
from learner.usage.choice import choose_nouns, choose_terms
from learner.usage.table import build_usage
from learner.usage.uses import SentenceUses, Use, uses_in

WORDS = word_lists("en")
_POS = {"NN": "NOUN", "NNS": "NOUN", "JJ": "ADJ", "IN": "ADP", "VBD": "VERB", "VBN": "VERB"}


def read(tokens):
    """Each token is word/tag/label/head, with the lemma after it if that differs."""
    rows = [token.split("/") for token in tokens.split()]
    words = [row[0] for row in rows]
    text = " ".join(words)
    offsets = [len(" ".join([*words[:at], ""])) for at in range(len(words))]
    lemmas = [row[4] if len(row) > 4 else row[0].lower() for row in rows]
    tags, deps, heads = ([row[column] for row in rows] for column in (1, 2, 3))
    parse = Parse(words, offsets, lemmas, [_POS.get(tag, "X") for tag in tags], tags, list(map(int, heads)), deps)
    return text, uses_in(Sentence("d", 0, text), parse, WORDS)


@pytest.mark.parametrize(
    "tokens",
    [
        "Nurses/NNS/nsubj/1/nurse gave/VBD/ROOT/1/give oral/JJ/amod/3 drugs/NNS/dobj/1/drug",
        "Oral/JJ/amod/1 drugs/NNS/nsubjpass/3/drug were/AUX/auxpass/3 given/VBN/ROOT/3/give by/IN/agent/3 "
        "nurses/NNS/pobj/4/nurse",
        "Oral/JJ/amod/1 drugs/NNS/ROOT/1/drug given/VBN/acl/1/give by/IN/agent/2 nurses/NNS/pobj/3/nurse",
        "Oral/JJ/amod/1 drugs/NNS/nsubj:pass/2/drug given/VBN/ROOT/2/give by/IN/case/4 nurses/NNS/obl:agent/2/nurse",
    ],
    ids=["active", "passive", "participle", "universal labels"],
)
def test_active_and_passive_are_one(tokens):
    text, uses = read(tokens)
    assert {use.phrase: use.slots for use in uses} == {
        "nurse": [("give", "subject")],
        "oral drug": [("give", "object")],
    }
    assert {text[use.start : use.end].lower() for use in uses} == {"nurses", "oral drugs"}


def test_conjuncts_share_a_slot_or_a_governor():
    _, uses = read(
        "Doses/NNS/nsubj/5/dose of/IN/prep/0 heparin/NN/pobj/1 or/CC/cc/2 aspirin/NN/conj/2 fell/VBD/ROOT/5/fall "
        "in/IN/prep/5 men/NNS/pobj/6/man and/CC/cc/7 women/NNS/conj/7/woman"
    )
    assert [(use.phrase, use.governor, use.preposition, use.first_conjunct, use.slots) for use in uses] == [
        ("dose", -1, "", -1, [("fall", "subject")]),
        ("heparin", 0, "of", 1, []),
        ("aspirin", 0, "of", 1, []),
        ("man", -1, "", 3, [("fall", "in")]),
        ("woman", -1, "", 3, [("fall", "in")]),
    ]


def table(*sentences):
    packed = [
        SentenceUses(digest, 9, [Use(one, 0, 1, [("see", "object")]) for one in phrases])
        for digest, phrases in sentences
    ]
    return build_usage([("d", msgspec.msgpack.encode(packed))])


def test_forms_of_a_term_are_one_and_a_repeated_sentence_counts_once(tiny_wordnet):
    background = Background(Base(tiny_wordnet))
    phrases = ["wild goose", "wild geese", "big wild goose", "Wild-goose", "AIDS", "AIDS", "aid", "aid", "tame goose"]
    usage = table(("one", phrases), ("one", phrases))
    terms = choose_terms(usage, 10, background, WORDS)
    assert dict(zip(terms.names, terms.counts, strict=True)) == {"wild goose": 4, "AIDS": 2, "aid": 2}
    nouns = choose_nouns(usage, background, WORDS)
    assert usage.slot_counts(nouns.exact, len(nouns.names)).toarray()[nouns.names.index("goose"), 0] == 4


def test_a_hidden_source_gives_no_senses(tiny_wordnet):
    base = Base(tiny_wordnet)
    assert Background(base).senses_of_ending("hunting dog") == ["tiny-dog-n"]
    assert Background(base, [tiny_wordnet.sources[0].id]).senses_of_ending("hunting dog") == []
