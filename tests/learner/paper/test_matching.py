import random
import re

from graph.records.documents import GAP
from learner.generalisation import WILDCARD, word
from learner.language.sentences import Sentence
from learner.paper.examples import TARGET
from learner.paper.matching import Matcher
from learner.paper.mentions import Mention
from learner.paper.tokens import tokenise


class EveryN:
    """An entry whose terms are the word n."""

    def mention(self, tokens, end, classes):
        return Mention(end - 1, end, "N", ()) if tokens.words[end - 1] == "n" else None


def matched(patterns, letters):
    tokens = tokenise(Sentence("d", 0, " ".join(letters)), [], ())
    matcher = Matcher(patterns)
    found = {index for index, _ in matcher.matches(EveryN(), tokens, ["X"] * len(letters))}
    return found, matcher.may_match(tokens)


def pattern(letters):
    return tuple({"*": WILDCARD, "n": TARGET}.get(letter) or word(letter, "X") for letter in letters)


def test_the_automaton_agrees_with_regular_expressions_and_the_raw_test_loses_nothing():
    chance = random.Random(0)
    for _ in range(500):
        sides = ["".join(chance.choices("abc*", k=chance.randint(0, 4))) for _ in range(8)]
        texts = [f"{left}n{right}" for left, right in zip(sides[::2], sides[1::2], strict=True)]
        letters = "".join(chance.choices(f"aabbccnn{GAP}", k=chance.randint(0, 14)))
        found, may_match = matched(list(map(pattern, texts)), letters)
        assert found == {i for i, text in enumerate(texts) if re.search(text.replace("*", f"[^{GAP}]*"), letters)}
        assert may_match or not found


def test_many_wildcards_do_not_blow_up():
    assert matched([pattern("a*" * 40 + "bn"), pattern("a*" * 40 + "n")], "a" * 700 + "n") == ({1}, True)
