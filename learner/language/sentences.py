"""Splitting a document into sentences: by its structure first, then by punctuation. It needs no parser."""

import re
from collections.abc import Iterator
from typing import Literal

import sentencex
from msgspec import Struct

from graph.records.documents import Document

# Longer runs are tables or debris, and would cost the parser much time and memory.
MAX_SENTENCE_LENGTH = 1500

Role = Literal["prose", "heading", "item"]

_BLOCK_BREAK = re.compile(r"\n[^\S\n]*\n\s*|\n(?=[^\S\n]*(?:#{2,6}|-) )")
_MARKER = re.compile(r"\s*(?:(?P<heading>#{2,6}) +(?=\S)|(?P<item>-) +(?=\S))")
_PIECE = re.compile(rf"\S(?:.{{0,{MAX_SENTENCE_LENGTH - 2}}}\S(?!\S)|\S{{0,{MAX_SENTENCE_LENGTH - 1}}})")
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


def split_sentences(document: Document, language: str) -> list[Sentence]:
    flat = document.text.translate(_LINE_ENDS_AS_SPACES)
    sentences = []
    for block, (start, end, role) in enumerate(_blocks(document.text)):
        for boundary in sentencex.get_sentence_boundaries(language, flat[start:end]):
            for piece in _PIECE.finditer(flat, start + boundary["start_index"], start + boundary["end_index"]):
                sentences.append(Sentence(document.id, piece.start(), piece[0], role, block))
    return sentences
