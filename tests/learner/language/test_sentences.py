import pytest

from graph.records.documents import Document
from learner.language.sentences import MAX_SENTENCE_LENGTH, split_sentences


def split(text, language="en"):
    sentences = split_sentences(Document(id="d", text=text), language)
    assert all(text[found.start : found.end].split() == found.text.split() for found in sentences)
    return sentences


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Oaks are trees. Roses are not.", ["Oaks are trees.", "Roses are not."]),
        ("Oaks are trees.\nRoses are not.\n", ["Oaks are trees.", "Roses are not."]),
        ("Oaks are trees\r\n\r\nRoses are not", ["Oaks are trees", "Roses are not"]),
        (
            "An oak is a tree\nRoses are flowers\nA poodle is a dog",
            ["An oak is a tree", "Roses are flowers", "A poodle is a dog"],
        ),
        (
            "Care of old oaks \n We studied ten trees.\n All grew.",
            ["Care of old oaks", "We studied ten trees.", "All grew."],
        ),
        (
            "Porto is a city in the north of\nPortugal, on the\nDouro. It is old.",
            ["Porto is a city in the north of Portugal, on the Douro.", "It is old."],
        ),
        (
            "Porto is a large and very old city in northern\nPortugal.",
            ["Porto is a large and very old city in northern Portugal."],
        ),
        (
            "Dr. J. R. Reis moved to the U.S. in 1990. He left.",
            ["Dr. J. R. Reis moved to the U.S. in 1990.", "He left."],
        ),
        ("Reis (b. 1950; lit. King) is a poet. He left.", ["Reis (b. 1950; lit. King) is a poet.", "He left."]),
        ("Acme Inc. is a firm. Trees, e.g. Oaks, grow.", ["Acme Inc. is a firm.", "Trees, e.g. Oaks, grow."]),
        (
            "Yahoo! is a firm. Rosa canina var. alba is a rose.",
            ["Yahoo! is a firm.", "Rosa canina var. alba is a rose."],
        ),
        ("An open ( bracket. It ends. So does this.", ["An open ( bracket.", "It ends.", "So does this."]),
        ("𝔸 😀 is a sign. So is ß.", ["𝔸 😀 is a sign.", "So is ß."]),
        (" \n\n ", []),
    ],
)
def test_sentences(text, expected):
    assert [found.text for found in split(text)] == expected


def test_structure_comes_before_punctuation():
    found = split("## Dogs\nThey bark:\n- Poodle\n- Beagle. A hound\n\nThe end")
    assert [(one.role, one.text) for one in found] == [
        ("heading", "Dogs"),
        ("prose", "They bark:"),
        ("item", "Poodle"),
        ("item", "Beagle."),
        ("item", "A hound"),
        ("prose", "The end"),
    ]
    assert found[2].block != found[3].block == found[4].block


@pytest.mark.parametrize("piece", ["Oaks are trees. ", "word ", "x", "(", "A line\n"])
def test_four_million_characters_lose_nothing_and_give_no_long_sentence(piece):
    text = piece * (4_000_000 // len(piece))
    found = split_sentences(Document(id="d", text=text), "en")
    assert max(len(one.text) for one in found) <= MAX_SENTENCE_LENGTH
    assert "".join(one.text for one in found).replace(" ", "") == "".join(text.split())
