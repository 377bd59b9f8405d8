"""Acronyms that a text defines, as in "magnetic resonance imaging (MRI)". After Schwartz and Hearst (2003)."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_SHORT_FORM = re.compile(r"\(\s*((?=[\w-]*[A-Z][\w-]*[A-Z])[^\W_][\w-]{1,9}?)s?\s*[),;]")
_SMALL_WORD = re.compile(r"[a-z]{2} ")
_CLAUSE_BREAK = re.compile(r"[,;:()\[\]\n\ufffc]|\. ")


class Acronym(NamedTuple):
    short: tuple[int, int]
    long: tuple[int, int]


def _opens_word(text: str, place: int) -> bool:
    """A word such as "of" does not count."""
    return not text[place - 1 : place].isalnum() and not _SMALL_WORD.match(text, place)


def _long_form_start(short: str, before: str) -> int | None:
    """The shortest end of `before` that has the acronym's letters in order, the first of them opening a word."""
    place = len(before)
    letters = [letter for letter in short.lower() if letter.isalnum()]
    for remaining in range(len(letters) - 1, -1, -1):
        place -= 1
        while place >= 0 and (
            before[place].lower() != letters[remaining] or (not remaining and not _opens_word(before, place))
        ):
            place -= 1
        if place < 0:
            return None
    return before.rfind(" ", 0, place) + 1


def acronyms(text: str) -> Iterator[Acronym]:
    for found in _SHORT_FORM.finditer(text):
        window = text[max(0, found.start() - 150) : found.start()]
        before = _CLAUSE_BREAK.split(window)[-1]
        origin, before, short = found.start() - len(before), before.rstrip(' "”'), found[1]
        start = _long_form_start(short, before)
        long = before[start:] if start is not None else ""
        fits = len(long.split()) <= min(len(short) + 3, 2 * len(short)) and len(long) > 2 * len(short)
        if fits and short not in long:
            yield Acronym(found.span(1), (origin + len(before) - len(long), origin + len(before)))
