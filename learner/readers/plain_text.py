"""Plain text: one file is one document."""

import io
import re
from collections.abc import Iterator
from functools import partial

from graph.errors import BadInput
from graph.records.documents import Document
from learner.readers.prose import ITEM, visible
from learner.readers.results import Item, checked
from learner.readers.source import Origin, whole_text

# Numbers stop at two digits, because a hard-wrapped line may well begin with a year and a full stop.
BULLET = re.compile(r"(?:[-*+•◦▪‣●○■\uf0b7]|(\d{1,2})[.)])\s+")


def mark_lists(lines: list[str]) -> list[str]:
    """Give list items the one bullet that analysis knows. A number is a bullet only where it counts from 1."""
    marked, expected = [], 1
    for line in lines:
        if (found := BULLET.match(line)) and (not found[1] or int(found[1]) in (1, expected)):
            expected = int(found[1]) + 1 if found[1] else expected
            line = ITEM + line[found.end() :]
        marked.append(line)
    return marked


def read(stream: io.BufferedReader, origin: Origin) -> Iterator[Item]:
    lines = [line.strip() for line in visible(whole_text(stream)).splitlines()]
    text = "\n".join(mark_lists(lines)).strip()
    if not text:
        raise BadInput("it holds no text")
    document = partial(Document, id=origin.id_for(text), text=text, title=origin.title, kind=origin.kind or "text")
    yield checked(origin.place, document)
