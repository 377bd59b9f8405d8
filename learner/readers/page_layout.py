"""From lines on pages back to running text: paragraphs, headings and lists, without the page's furniture."""

import re
from collections import Counter
from itertools import pairwise
from statistics import median

from msgspec import Struct, structs

from learner.readers.plain_text import mark_lists
from learner.readers.prose import HEADING, ITEM

_EDGE_LINES = 4  # How many lines at the top and at the foot of a page are looked at for running ones.
_PAGE_NUMBER = re.compile(r"\W*(?:page )?(?:\d{1,4}|[ivx]{1,5})(?: ?(?:of|/) ?\d+)?\W*", re.IGNORECASE)
_OUTER_NUMBER = re.compile(r"^\d{1,4}(?= )|(?<= )\d{1,4}$")
_DIGITS = re.compile(r"\d+")
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_SENTENCE_END = re.compile(r"[.!?:][\"”’')\]]*$")


class Line(Struct, frozen=True):
    """Positions are in points, from the page's lower left corner."""

    text: str
    left: float
    right: float
    bottom: float
    height: float


class _Measures:
    """What is usual in this document."""

    def __init__(self, pages: list[list[Line]]) -> None:
        lines = [line for page in pages for line in page]
        self.height = median(line.height for line in lines for _ in range(1 + len(line.text) // 20))
        self.words = Counter(word for line in lines for word in _WORD.findall(line.text.lower()))
        widths = sorted(line.right - line.left for line in lines)
        self.width = widths[3 * len(widths) // 4]
        drops = (above.bottom - below.bottom for page in pages for above, below in pairwise(page))
        steps = Counter(round(drop) for drop in drops if drop > self.height / 2)
        self.step = max(steps, key=lambda step: (steps[step], -step), default=self.height)

    def is_heading(self, line: Line) -> bool:
        return line.height > 1.15 * self.height and len(line.text) < 120 and not line.text.endswith((".", ","))

    def ends_paragraph(self, line: Line, following: Line, same_page: bool) -> bool:
        step = line.bottom - following.bottom if same_page else 0
        if self.is_heading(line) != self.is_heading(following) and not following.text[0].islower():
            return True
        if self.is_heading(line):
            return not 0 < step < 1.6 * line.height
        if following.text[0].islower():
            return False
        is_short = line.right - line.left < 0.6 * self.width
        is_indented = step > 0 and following.left - line.left > self.height / 2
        is_outdented = step > 0 and line.text.startswith(ITEM) and following.left <= line.left
        return (
            step > 1.3 * self.step
            or is_short
            or is_outdented
            or (is_indented and bool(_SENTENCE_END.search(line.text)))
        )


def _edges(lines: list[Line]) -> list[Line]:
    """The first and the last row of a page, and those next to them that white space sets off from the body."""
    ordered = sorted(lines, key=lambda line: line.bottom)
    edges = []
    for inward in (ordered[:_EDGE_LINES], ordered[::-1][:_EDGE_LINES]):
        count = sum(abs(line.bottom - inward[0].bottom) < 1 for line in inward)
        for index, (line, inner) in enumerate(pairwise(inward), 1):
            if abs(inner.bottom - line.bottom) > 2 * line.height:
                count = index
                break
        edges += inward[:count]
    return edges


def _running_keys(line: Line, page: int, usual: _Measures) -> set[object]:
    """What a header shares with its like on other pages: its place, and its words or the way it numbers the page."""
    place = round(line.bottom / 4)
    if usual.is_heading(line) or line.text.endswith("."):  # 'Chapter 2' is not another 'Chapter 1'.
        return {(place, line.text)}
    numbers = _OUTER_NUMBER.findall(line.text)
    return {(place, _DIGITS.sub("#", line.text)), *((place, int(number) - page) for number in numbers)}


def _without_furniture(pages: list[list[Line]], usual: _Measures) -> list[list[Line]]:
    edges = [{line: _running_keys(line, page, usual) for line in _edges(lines)} for page, lines in enumerate(pages)]
    repeats = Counter(key for keys_by_line in edges for key in set().union(*keys_by_line.values()))
    # A chapter's header runs for only a few pages, and in a short paper each side's header may come just twice.
    enough = 2 if len(pages) <= 6 else 3
    running = {key for key, count in repeats.items() if count >= enough}
    bodies = [
        [line for line in lines if not (line in keys and (keys[line] & running or _PAGE_NUMBER.fullmatch(line.text)))]
        for lines, keys in zip(pages, edges, strict=True)
    ]
    return bodies if any(bodies) else pages


def _keeps_hyphen(before: str, after: str, words: Counter[str]) -> bool:
    """Whether a hyphen at a line's end belongs to the word. The document's own spelling decides where it can."""
    first, second = _WORD.findall(before[-80:].lower())[-1:], _WORD.match(after.lower())
    if not first or not second or not before[-2:-1].isalpha() or (after[0].isupper() and not before[-2].isupper()):
        return True
    joined, hyphenated = words[first[0] + second[0]], words[f"{first[0]}-{second[0]}"]
    if joined or hyphenated:
        return hyphenated > joined
    # Each half was counted once here. If both are words elsewhere too, this is a compound.
    return "-" in first[0] or (len(first[0]) > 3 and words[first[0]] > 1 and words[second[0]] > 1)


def join_pages(pages: list[list[Line]]) -> tuple[str, tuple[int, ...]]:
    """The text, and the offset at which each page begins."""
    if not any(pages):
        return "", ()
    usual = _Measures(pages)
    pages = _without_furniture(pages, usual)
    marked = iter(mark_lists([line.text for page in pages for line in page]))
    pieces: list[str] = []
    starts: list[int] = []
    length, previous, in_list = 0, None, False
    for number, page in enumerate(pages):
        for index, line in enumerate(page):
            prefix = HEADING if usual.is_heading(line) else ""
            text = next(marked)
            line = line if prefix else structs.replace(line, text=text)
            if previous is None:
                joint, in_list = "", line.text.startswith(ITEM)
            elif line.text.startswith(ITEM):
                joint, in_list = "\n" if in_list else "\n\n", True
            elif previous.text.endswith("-") and not previous.text.endswith(" -") and not prefix:
                joint = ""
                if not _keeps_hyphen(previous.text, line.text, usual.words):
                    pieces[-1], length = pieces[-1][:-1], length - 1
            elif usual.ends_paragraph(previous, line, same_page=index > 0):
                joint, in_list = "\n\n", False
            else:
                joint, prefix = " ", ""
            starts += [length + len(joint)] * (number + 1 - len(starts))  # Pages without text begin here too.
            pieces.append(joint + prefix + line.text)
            length += len(pieces[-1])
            previous = line
    return "".join(pieces), (*starts, *[length] * (len(pages) - len(starts)))
