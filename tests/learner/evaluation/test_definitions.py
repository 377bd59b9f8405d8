from graph.records.proposals import PLACEMENT, Argument, Extraction, Match
from learner.evaluation.definitions import MarkedSentence, evaluate_definitions

SENTENCES = [
    MarkedSentence("1", "oak", "An oak is a tall tree and a symbol.", True, ["tall tree"]),
    MarkedSentence("2", "Pun", "A pun is an old figure of speech.", True, ["figure of speech"]),
    MarkedSentence("3", "Elm", "An elm grows.", True, ["tree"]),
    MarkedSentence("4", "Ash", "Ash was a problem.", False, []),
]
# The subject's key, the type, the object's words and the method.
PROPOSED = {
    "1": [
        ("Oak", "hypernym", "tree", "pattern"),
        ("Oak", "hypernym", "symbol", "pattern"),
        ("Tree", "hypernym", "tall", "pattern"),
    ],
    "2": [("Pun", "instance_hypernym", "old figure of speech", "pattern"), ("Pun", "holo_part", "speech", "pattern")],
    "3": [("Elm", "hypernym", "elm", PLACEMENT)],
    "4": [("Ash", "hypernym", "problem", "pattern")],
}


def extract(documents):
    def match(text, key, relation, words, method):
        target = Argument(start=text.index(words), end=text.index(words) + len(words))
        return Match(
            subject=Argument(key=key), type=relation, object=target, start=0, end=len(text), method=method, score=1
        )

    return [Extraction(None, tuple(match(one.text, *found) for found in PROPOSED[one.id])) for one in documents]


def test_only_stated_hypernyms_of_the_title_are_scored():
    figures = evaluate_definitions(extract, SENTENCES)
    assert figures == {"sentences": 4, "definitions": 3, "proposals": 4, "precision": 0.5, "recall": 0.6667}
