"""A sentence as the words that patterns are made of. They come from the raw text, so a pattern's words can be looked
for before anything is tagged."""

import re
from bisect import bisect_left
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from graph.records.documents import GAP
from learner.language.parser import Parse
from learner.language.sentences import Sentence

ENTRY = "ENTRY"  # A word like any other noun: the paper's rules have disjunctions such as ENTRY|capital.
NOUN = "NOUN"

_TOKEN = re.compile(r"['’]s\b|(?:[A-Z]\.){2,}|\w+(?:(?:-|['’](?!s\b)|(?<=\d)[.,](?=\d))\w+)*|\S")
# The paper compares "general" parts of speech.
_GENERAL = {"PROPN": NOUN, "AUX": "VERB", "SCONJ": "ADP"}


def split_words(text: str) -> list[str]:
    return _TOKEN.findall(text)


@dataclass(frozen=True, slots=True)
class Tokens:
    sentence: Sentence
    words: list[str]
    spans: list[tuple[int, int]]  # In the sentence.

    def text(self, start: int, end: int) -> str:
        return self.sentence.text[self.spans[start][0] : self.spans[end - 1][1]]

    def place(self, start: int, end: int) -> tuple[int, int]:
        """The offsets of these tokens in the document."""
        return self.sentence.start + self.spans[start][0], self.sentence.start + self.spans[end - 1][1]

    def unbroken(self, start: int, end: int) -> range:
        """The tokens around these, as far as a gap on either side."""
        while start and self.words[start - 1] != GAP:
            start -= 1
        while end < len(self.words) and self.words[end] != GAP:
            end += 1
        return range(start, end)

    def nearest_entry(self, start: int, end: int) -> int | None:
        found = [i for i in self.unbroken(start, end) if self.words[i] == ENTRY and not start <= i < end]
        return min(found, key=lambda i: max(start - i, i - end + 1), default=None)

    def classes(self, parse: Parse) -> list[str]:
        """Each word's part of speech: that of its last piece, where the tagger splits it. A sign is its own class."""
        found = []
        for word, (_, end) in zip(self.words, self.spans, strict=True):
            pos = parse.pos[bisect_left(parse.offsets, end) - 1]
            is_sign = len(word) == 1 and not word.isalnum()
            found.append(NOUN if word == ENTRY else word if is_sign else _GENERAL.get(pos, pos))
        return found


def tokenise(sentence: Sentence, leading: Sequence[str], endings: Collection[str]) -> Tokens:
    """The entry's name becomes ENTRY: its `leading` words and then one of `endings`, all in small letters."""
    text = sentence.text
    spans = [found.span() for found in _TOKEN.finditer(text)]
    if spans and text[spans[-1][0] :] == ".":
        spans.pop()
    words = [text[start:end] for start, end in spans]
    if ENTRY in text:
        words = [word.lower() if word == ENTRY else word for word in words]
    free = len(words)
    for last in reversed([i for i, word in enumerate(words) if word.lower() in endings]):
        first = last - len(leading)
        if first >= 0 and last < free and [word.lower() for word in words[first:last]] == leading:
            words[first : last + 1] = [ENTRY]
            spans[first : last + 1] = [(spans[first][0], spans[last][1])]
            free = first
    return Tokens(sentence, words, spans)
