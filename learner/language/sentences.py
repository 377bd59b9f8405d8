"""Splitting a document into sentences: by its structure first, then by punctuation. It needs no parser."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Literal

import sentencex
from msgspec import Struct

from graph.records.documents import Document
from learner.language.words import word_lists

# Longer runs are tables or debris, and would cost the parser much time and memory.
MAX_SENTENCE_LENGTH = 1500

Role = Literal["prose", "heading", "item"]

_BLOCK_BREAK = re.compile(r"\n[^\S\n]*\n\s*|\n(?=[^\S\n]*(?:#{2,6}|-) )")
_MARKER = re.compile(r"\s*(?:(?P<heading>#{2,6}) +(?=\S)|(?P<item>-) +(?=\S))")
_PIECE = re.compile(rf"\S(?:.{{0,{MAX_SENTENCE_LENGTH - 2}}}\S(?!\S)|\S{{0,{MAX_SENTENCE_LENGTH - 1}}})")
_LINE = re.compile(r"\S(?:[^\n]*\S)?")
_WRAP_WIDTHS = range(30, 121)
_LINE_ENDS_AS_SPACES = str.maketrans("\n\r\t\f\v\xa0\x85\u2028\u2029", " " * 9)


class Sentence(Struct, frozen=True, gc=False):
    document: str
    start: int
    text: str  # The document's characters from `start`, one for one, with line ends and tabs as spaces.
    role: Role = "prose"
    block: int = 0  # The number of its paragraph, heading or list item.

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def _blocks(text: str) -> Iterator[tuple[int, int, Role]]:
    start = 0
    for end, following in [*(found.span() for found in _BLOCK_BREAK.finditer(text)), (len(text), len(text))]:
        marker = _MARKER.match(text, start, end)
        if marker is None:
            yield start, end, "prose"
        elif marker["item"]:
            yield marker.end(), end, "item"
        elif (line_end := text.find("\n", marker.end(), end)) < 0:
            yield marker.end(), end, "heading"
        else:
            yield marker.end(), line_end, "heading"
            yield line_end, end, "prose"
        start = following


def _meant_line_ends(text: str, start: int, end: int) -> Iterator[int]:
    """Those that end a title, or a sentence without a full stop, and are not there only because the line was full."""
    lines = list(_LINE.finditer(text, start, end))
    width = max((len(line[0]) for line in lines), default=0)
    may_be_wrapped = width <= _WRAP_WIDTHS[-1] and (
        width in _WRAP_WIDTHS or any(line[0][0].islower() for line in lines)
    )
    for line, following in pairwise(lines):
        last, first = line[0].rsplit(maxsplit=1)[-1], following[0].split(maxsplit=1)[0]
        is_full = may_be_wrapped and len(line[0]) + len(first) > 0.7 * width
        # Prepositions and articles are short, and end no sentence.
        if (
            first[0].isupper()
            and last[-1].isalnum()
            and (len(last) > 4 or not last.islower() or not may_be_wrapped)
            and not is_full
        ):
            yield line.end()


def _ends(flat: str, start: int, end: int, language: str) -> Iterator[int]:
    abbreviations = word_lists(language).abbreviations
    for boundary in sentencex.get_sentence_boundaries(language, flat[start:end]):
        place = start + boundary["end_index"]
        before = flat[max(start, place - 12) : place].rstrip().rpartition(" ")[2]
        if before.removesuffix(".") not in abbreviations or flat[place : place + 3].lstrip()[:1].isupper():
            yield place
    yield end


def split_sentences(document: Document, language: str) -> list[Sentence]:
    flat = document.text.translate(_LINE_ENDS_AS_SPACES)
    sentences = []
    for block, (start, end, role) in enumerate(_blocks(document.text)):
        line_ends = _meant_line_ends(document.text, start, end) if document.text.find("\n", start, end) >= 0 else ()
        for first, last in pairwise([start, *sorted({*line_ends, *_ends(flat, start, end, language)})]):
            for piece in _PIECE.finditer(flat, first, last):
                sentences.append(Sentence(document.id, piece.start(), piece[0], role, block))
    return sentences
