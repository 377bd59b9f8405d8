"""Giving a document another text, while all that points into it stays with its words."""

import re
from bisect import bisect_right
from itertools import accumulate

from msgspec.structs import replace
from rapidfuzz.distance import Levenshtein

from graph.records.documents import Document, Link

_TOKEN = re.compile(r"\w+|\W")
# Aligning takes time in proportion to the changes. A text with more changed tokens than this counts as a new one.
_MOST_CHANGES = 20_000


def _stretches(before: str, after: str) -> list[tuple[int, int]]:
    """Where each kept or changed stretch of the earlier text begins, in it and in the later one."""
    old, new = _TOKEN.findall(before), _TOKEN.findall(after)
    changes = Levenshtein.distance(old, new, score_cutoff=_MOST_CHANGES, score_hint=1)
    if changes > _MOST_CHANGES:
        return []
    old_starts, new_starts = ([0, *accumulate(map(len, tokens))] for tokens in (old, new))
    steps = Levenshtein.opcodes(old, new, score_hint=changes)
    return [(old_starts[step.src_start], new_starts[step.dest_start]) for step in steps]


def reworded(document: Document, text: str) -> Document:
    """A link whose words were changed keeps only its target, and such an entity goes."""
    stretches = _stretches(document.text, text) if document.links or document.entities or document.page_starts else []
    ends = [*(start for _, start in stretches[1:]), len(text)]

    def moved(offset: int) -> int:
        at = bisect_right(stretches, offset, key=lambda stretch: stretch[0]) - 1
        return min(stretches[at][1] + offset - stretches[at][0], ends[at])

    def span(start: int | None, end: int | None) -> tuple[int, int] | None:
        if start is None or end is None or not stretches:
            return None
        at = moved(start)
        return (at, at + end - start) if text.startswith(document.text[start:end], at) else None

    entities = ((entity, span(entity.start, entity.end)) for entity in document.entities)
    return replace(
        document,
        text=text,
        links=tuple(Link(link.target, *span(link.start, link.end) or ()) for link in document.links),
        entities=tuple(replace(entity, start=kept[0], end=kept[1]) for entity, kept in entities if kept),
        page_starts=tuple(moved(start) if start > 0 else 0 for start in document.page_starts if stretches),
    )
