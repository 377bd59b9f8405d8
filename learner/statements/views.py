"""A sentence as the parser should see it: without the asides and the odd names that derail it."""

import re
from collections.abc import Iterator, Sequence

import msgspec
from msgspec import Struct

from graph.records.documents import GAP
from learner.language.parser import Parse, Parser
from learner.language.sentences import Sentence
from learner.statements.entry import Span

# Any parser takes this for a name, which it may not do with "A Cup of Day".
_STAND_IN = "Anderson"
_BRACKET = re.compile(r"[()\[\]]")
_NOISE = re.compile(r'\[\[|\]\]|["“”„]')
_QUOTED_NAME = re.compile(r'["“]([A-Z][^"“”]{0,60}?)[,.]?["”]')
# An aside of words alone, such as "also called spandril". Dates, figures and pronunciations are not.
_WORDY = re.compile(r"\s*[a-z][a-z.]+,? (?:[^\W\d]|[ ,.'\"“”-]){3,120}")
_SPARE_SPACE = re.compile(r"(?<![^ ]) +| +(?=[,.;]|$)")


class View(Struct, frozen=True, gc=False):
    sentence: Sentence
    text: str
    origins: list[int]  # For each character, its place in the sentence.
    names: dict[int, int]  # The start and the end, in the sentence, of each name that has a stand-in.


def asides(text: str) -> list[Span]:
    """The outermost brackets, themselves included."""
    found: list[Span] = []
    opened: list[int] = []
    for bracket in _BRACKET.finditer(text.replace("[[", "  ").replace("]]", "  ")):
        if bracket[0] in "([":
            opened.append(bracket.start())
        elif opened:
            start = opened.pop()
            found = [*(span for span in found if span[0] < start), (start, bracket.end())]
    return found


def _view(sentence: Sentence, dropped: Sequence[Span], name: Span | None) -> View:
    characters = list(sentence.text)
    spans = [found.span(1) for found in _QUOTED_NAME.finditer(sentence.text)]
    if name:
        spans = [name, *(span for span in spans if span[1] <= name[0] or span[0] >= name[1])]
    for start, end in (*dropped, *(found.span() for found in _NOISE.finditer(sentence.text))):
        characters[start:end] = " " * (end - start)
    names = {start: end for start, end in spans if characters[start] != " " and GAP not in sentence.text[start:end]}
    for start, end in names.items():
        characters[start:end] = [_STAND_IN, *[""] * (end - start - 1)]
    text = "".join(characters)
    origins = [place for place, written in enumerate(characters) for _ in written]
    for spare in reversed(list(_SPARE_SPACE.finditer(text))):
        del origins[spare.start() : spare.end()]
    return View(sentence, _SPARE_SPACE.sub("", text), origins, names)


def views(sentence: Sentence, mention: Span | None, *, defining: bool) -> Iterator[View]:
    """The sentence itself; then, for a definition, the title with each wordy part of the aside that follows it."""
    text = sentence.text
    brackets = asides(text)
    name = None
    if mention and not text[mention[0] : mention[1]].split()[-1].islower():
        name = mention if defining or " " in text[mention[0] : mention[1]] else None
    if not defining:
        yield _view(sentence, [(a, b) for a, b in brackets if not _WORDY.fullmatch(text, a + 1, b - 1)], name)
        return
    yield _view(sentence, [span for span in brackets if not (mention and mention[0] <= span[0] < mention[1])], name)
    for start, end in brackets:
        if mention and not text[mention[1] : start].strip(' "”') and start >= mention[1]:
            for part in re.finditer("[^;]+", text[start + 1 : end - 1]):
                if _WORDY.fullmatch(part[0]):
                    first, last = start + 1 + part.start(), start + 1 + part.end()
                    yield _view(
                        sentence, [(0, mention[0]), (start + 1, first), (last, end - 1), (end, len(text))], name
                    )


def parse_views(parser: Parser, seen: Sequence[View]) -> list[Parse]:
    """Parses whose words and offsets are those of the sentences themselves."""
    parses = parser.parse([msgspec.structs.replace(view.sentence, text=view.text) for view in seen])
    for view, parse in zip(seen, parses, strict=True):
        parse.offsets[:] = [view.origins[offset] for offset in parse.offsets]
        for token, offset in enumerate(parse.offsets):
            if offset in view.names and parse.words[token] == _STAND_IN:
                parse.words[token] = parse.lemmas[token] = view.sentence.text[offset : view.names[offset]]
                parse.pos[token] = "PROPN"
    return parses
