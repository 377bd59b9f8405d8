"""Wikitext files. Each top-level heading, `= Title =`, starts an entry; without any, the file is one entry."""

import io
import re
from collections.abc import Iterator

from learner.readers.results import Item, defer
from learner.readers.source import Origin, whole_text
from learner.readers.wiki.links import Namespaces
from learner.readers.wiki.tags import without_comments
from learner.readers.wiki.wikitext import to_document

_TITLE = re.compile(r"^=([^=\n][^\n]*)=[ \t]*$", re.MULTILINE)


def read(stream: io.BufferedReader, origin: Origin) -> Iterator[Item]:
    content = whole_text(stream)
    file_id = origin.id_for(content)
    before, *rest = _TITLE.split(without_comments(content))
    context = {"kind": origin.kind, "namespaces": Namespaces.of({})}
    if before.strip():
        yield defer(to_document, before.strip(), id=file_id, place=origin.place, title=origin.title, **context)
    for heading, text in zip(rest[::2], rest[1::2], strict=True):
        title = heading.strip()
        place = f"{origin.place}, entry {title!r}"
        yield defer(to_document, text.strip(), id=f"{file_id}#{title}", place=place, title=title, **context)
