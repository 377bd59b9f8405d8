"""The shipped patterns, on short sentences."""

import random

import pytest

from graph.records.documents import GAP, Document, Link
from learner.default import starter_model
from learner.language.words import word_lists
from learner.statements.finder import StatementFinder
from learner.statements.matching import Sieve


@pytest.fixture(scope="module")
def finder(tiny_pool):
    return StatementFinder(tiny_pool.toolkit, starter_model().patterns)


def document(text, title=None, **fields):
    return Document(id=title or text, text=text, title=title, **{"kind": "entry" if title else "text", **fields})


@pytest.fixture
def read(finder):
    return lambda text, title=None, **fields: finder.find([document(text, title, **fields)])[0].statements


def pairs(statements, relation="hypernym"):
    """A subject by its name, and an object by its shortest term."""
    chosen = (found for found in statements if found.relation.startswith(relation))
    return {(found.subject.terms[-1].lemma, found.object.terms[-1].lemma) for found in chosen}


@pytest.mark.parametrize(
    ("title", "text", "kinds"),
    [
        ("Beagle", "The beagle is a small dog.", {"dog"}),
        ("Beagle", "A beagle is a breed of hound.", {"hound"}),
        ("Cello", "In music, the cello is a kind of stringed instrument.", {"instrument"}),
        ("Douro", "The Douro is one of the longest rivers of Iberia.", {"river"}),
        (
            "Ana Reis",
            "Ana Maria Reis (1901–1980; pronounced [ʁɐjʃ]) was a poet, critic and editor.",
            {"poet", "critic", "editor"},
        ),
        ("Mark Twain", "Samuel Clemens, known as Mark Twain, was an American writer.", {"writer"}),
        ("Down We Go (film)", "Down We Go is a 2016 American western film directed by a newcomer.", {"film"}),
        ("Porto", f"Porto ({GAP}) is a city.", {"city"}),
        ("Tata District", "Tata is a district.", {"district"}),
        ("Farming in Kent", "Kent is a county.", set()),
        ("Porto", f"{GAP} is a coastal city.", {"city"}),
        ("Porto", "is a coastal city.", {"city"}),
        ("Porto", "For the wine, see Port.\n\nPorto is a city.", {"city"}),
        ("Vale Park", "Vale Park is a nature reserve west of the old town.", {"reserve"}),
        ("Recusancy", "The term recusancy refers to an offence.", {"offence"}),
        ("Donn", "In Irish mythology, Donn, or the Dark One, is a god.", {"god"}),
        ("Levant", "The Levant refers to a region.", {"region"}),
        ("Nibble", "A nibble is the term for a small unit.", {"unit"}),
        ("Hypoid", "The shape of a hypoid is a hyperboloid.", set()),
        ("Mercury", "Mercury may refer to:\n\n- Mercury is a planet.", set()),
    ],
)
def test_what_an_entry_is(read, title, text, kinds):
    about_entry = [found for found in read(text, title) if found.subject.entry]
    assert {kind for _, kind in pairs(about_entry)} == kinds


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("They keep dogs such as beagles and poodles.", {("beagle", "dog"), ("poodle", "dog")}),
        ("They sold cellos, violins and other instruments.", {("cello", "instrument"), ("violin", "instrument")}),
        ("She studies many trees, including oaks and larches.", {("oak", "tree"), ("larch", "tree")}),
        ("They never eat fish such as salmon.", {("salmon", "fish")}),
        ("She likes bathing, cooking and sports such as tennis.", {("tennis", "sport")}),
        ("It is a pain after Christmas.", set()),
        ("A beagle is a dog.", {("beagle", "dog")}),
        ("We treat diseases such as viral hepatitis.", {("viral hepatitis", "disease")}),
    ],
)
def test_both_arguments_come_from_a_sentence_without_a_title(read, text, expected):
    assert pairs(read(text)) == expected


@pytest.mark.parametrize("title", ["Whale", None])
@pytest.mark.parametrize(
    "text",
    [
        "A whale is not a fish.",
        "A whale isn't a fish.",
        "A whale is no longer a fish.",
        "A whale is never a kind of fish.",
        "A whale was wrongly thought to be a fish.",
        "A whale was mistakenly regarded as a fish.",
        "Sailors believed that a whale is a fish.",
        "It is a myth that a whale is a fish.",
        "It is not true that a whale is a fish.",
        "If a whale is a fish, it has gills.",
        "A whale might be a fish.",
        "A whale is allegedly a fish.",
        "So a whale is a fish?",
        f"A whale is {GAP} a fish.",
        "They catch fish, unlike whales.",
    ],
)
def test_nothing_comes_from_what_is_not_asserted(read, text, title):
    assert pairs(read("A whale is a mammal.", title)) == {(title or "whale", "mammal")}
    assert pairs(read(text, title)) == set()


def test_a_denied_conjunct_is_left_out(read):
    assert pairs(read("A whale is an animal, not a fish.", "Whale")) == {("Whale", "animal")}


def test_the_subject_is_the_head_and_not_the_nearest_noun(read):
    assert not {pair for pair in pairs(read("The man with the telescope is the leader.")) if pair[0] == "telescope"}


def test_a_pronoun_is_the_entry_or_nothing(read):
    assert ("Porto", "port") in pairs(read("Porto is a city. It is a busy port.", "Porto"))
    assert ("Porto", "port") in pairs(read("Porto is a city. The city is a busy port.", "Porto"))
    assert pairs(read("Porto is a city. Its mayor came late. He is a lawyer.", "Porto")) == {("Porto", "city")}
    assert pairs(read("It is a busy port.")) == set()


def test_a_place_is_part_of_each_place_in_its_address(read):
    found = read("Amarante is a town in Minho, Portugal.", "Amarante")
    assert pairs([one for one in found if one.subject.entry], "holo") == {
        ("Amarante", "Minho"),
        ("Amarante", "Portugal"),
    }
    assert pairs(found) == {("Amarante", "town")}


def test_a_species_is_a_member_of_its_family(read):
    found = read("Apion rubrum is a species of beetle in the family Brentidae.", "Apion rubrum")
    assert pairs(found, "holo_member") == {("Apion rubrum", "Brentidae")}
    assert pairs(found) == {("Apion rubrum", "beetle"), ("Brentidae", "family")}


@pytest.mark.parametrize(
    ("title", "text", "relation", "past"),
    [
        ("Ana Reis", "Ana Reis was a poet.", "hypernym", False),
        ("Ana Reis", "Ana Reis is a former footballer.", "hypernym", True),
        ("Olivenza", "Olivenza was part of Portugal.", "holo", True),
        ("Olivenza", "Olivenza is part of Spain.", "holo", False),
    ],
)
def test_a_former_state_is_past(read, title, text, relation, past):
    assert [found.past for found in read(text, title) if found.relation.startswith(relation)] == [past]


def test_terms_run_from_longest_to_shortest_and_reproduce_their_words(read):
    text = "Intro.\n\nThe Owls (founded 1990) are a famous\nIrish rock band."
    (found,) = read(text, "The Owls")
    assert [term.lemma for term in found.object.terms] == [
        "famous Irish rock band",
        "Irish rock band",
        "rock band",
        "band",
    ]
    assert [" ".join(text[term.start : term.end].split()) for term in found.object.terms] == [
        t.lemma for t in found.object.terms
    ]
    assert found.object.name.lemma == "Irish rock band"
    assert text[found.subject.start : found.subject.end] == "The Owls"


def test_a_term_of_the_base_keeps_its_complement(read):
    (found,) = read("A lagoon is a body of water.", "Lagoon")
    assert found.object.terms[0].lemma == "body of water"


@pytest.mark.parametrize("link", [Link("Georgia (country)"), Link("Georgia (country)", 20, 27)])
def test_a_phrase_knows_its_link(read, link):
    found = read("Batumi is a city in Georgia.", "Batumi", links=(link,))
    assert [one.object.link for one in found if one.relation == "holo_part"] == ["Georgia (country)"]


@pytest.mark.parametrize(
    ("title", "text"),
    [
        (None, "Some common dogs include:\n- Poodle\n- Beagle (a hound)"),
        (None, "## Dogs\n- Poodle\n- Beagle"),
        ("Dog", "The dog barks.\n\n## Breeds\n- Poodle\n- Beagle"),
    ],
)
def test_a_list_gives_kinds_of_what_introduces_it(read, title, text):
    assert ("beagle", "dog") in {(one.lower(), other.lower()) for one, other in pairs(read(text, title))}


def test_a_list_of_links_gives_nothing(read):
    assert read("The dog barks.\n\n## See also\n- Poodle\n- Beagle", "Dog") == []


@pytest.mark.parametrize(
    ("title", "text", "expected"),
    [
        ("Porto", "Porto, also known as Oporto, is a city.", ("Porto", "Oporto")),
        ("Porto", "Porto (also known as Oporto) is a city.", ("Porto", "Oporto")),
        ("Ana Reis", "Ana Maria Reis was a poet.", ("Ana Reis", "Ana Maria Reis")),
        ("Colour wheel", "A color wheel is a chart.", ("Colour wheel", "color wheel")),
        (None, "We used magnetic resonance imaging (MRI) twice.", ("magnetic resonance imaging", "MRI")),
    ],
)
def test_other_names(read, title, text, expected):
    assert pairs(read(text, title), "other_name") == {expected}


def test_a_redirect_is_another_name(read):
    (found,) = read("", "Oporto", kind="redirect", redirect="Porto")
    assert (found.subject.link, found.relation, found.object.name.lemma) == ("Porto", "other_name", "Oporto")


def test_an_acronym_stands_for_its_long_form(read):
    text = "Herpes simplex virus (HSV) spreads fast. We study pathogens such as HSV."
    assert ("herpes simplex virus", "pathogen") in {(one.lower(), other) for one, other in pairs(read(text))}


def test_a_repeated_compound_is_a_kind_of_its_head(read):
    assert pairs(read("Care of the sled dog.\nEach sled dog needs rest.")) == {("sled dog", "dog")}
    assert pairs(read("Care of the sled dog.\nEach one needs rest.")) == set()


def test_a_reading_does_not_depend_on_the_batch(finder):
    documents = [document("Porto is a city. It is a port.", "Porto"), document("It is a dog."), document("", "Empty")]
    assert finder.find(documents) == [finder.find([one])[0] for one in documents]


def test_scrambled_text_never_fails_and_keeps_its_offsets(finder):
    marks = [*',()[];:-.?"2İß', "[[", "'s", "(PO)", GAP, "\n", "\n- ", "\n\n## "]
    words = "Porto|is|a|the|was|of|and|or|such as|not|kind|dogs|other|one|to|MRI|also known as|is a|Porto is a"
    pieces = [*marks, *words.split("|")]
    chance = random.Random(0)
    titles = [None, "Porto", "Porto (city)", "The", "(", "İ ß, a"]
    documents = [
        document(" ".join(chance.choices(pieces, k=chance.randrange(14))), chance.choice(titles)) for _ in range(600)
    ]
    statements = [
        (one, found)
        for one, reading in zip(documents, finder.find(documents), strict=True)
        for found in reading.statements
    ]
    assert len(statements) > 10
    for one, found in statements:
        for phrase in (found.subject, found.object):
            if phrase.start is not None:
                assert found.sentence.start <= phrase.start < phrase.end <= found.sentence.end
                assert GAP not in one.text[phrase.start : phrase.end]


def test_a_disabled_pattern_states_nothing(tiny_pool):
    kept = [
        pattern
        for pattern in starter_model().patterns
        if "such" not in pattern.text and "<acronym>" not in pattern.text
    ]
    text = "They keep dogs such as beagles in a dog house (DH)."
    assert StatementFinder(tiny_pool.toolkit, kept).find([document(text)])[0].statements == []


def test_only_sentences_with_a_patterns_words_are_parsed():
    wordings = [("surface", "<noun>", "such", "as", "<noun>"), ("dependency", "<noun>/nsubj", "is", "a", "<noun>/attr")]
    sieve = Sieve([tuple(frozenset({word}) for word in wording) for wording in wordings], word_lists("en"))
    assert all(map(sieve.passes, ["Dogs such as beagles bark.", "It was also an oak.", "It is one of the trees."]))
    assert not any(map(sieve.passes, ["Such dogs bark as they run.", "A dog is barking."]))
