"""A table with a text column: one row is one document, with the defaults of a JSON record."""

import io
from collections.abc import Iterator
from functools import partial

from graph.tables import BrokenRow, read_rows
from learner.readers.json_lines import to_document
from learner.readers.results import Item, Problem, checked
from learner.readers.source import Origin

_COLUMNS = {
    "text": ("body", "content", "full text", "abstract", "sentence", "description"),
    "id": ("document id", "doc id"),
    "title": (),
}


def read(stream: io.BufferedReader, origin: Origin) -> Iterator[Item]:
    for row in read_rows(stream, _COLUMNS, required=["text"]):
        place = f"{origin.place}, line {row.line}"
        if isinstance(row, BrokenRow):
            yield Problem(place, row.message)
        elif not row.cells["text"]:
            yield Problem(place, "the row has no text")
        else:
            yield checked(place, partial(to_document, row.cells, origin.kind, row.others))
