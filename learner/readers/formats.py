"""Which reader a file needs. Readers are imported on first use, so that the command line starts quickly."""

import io
from collections.abc import Callable, Iterator
from importlib import import_module

from learner.readers.results import Item
from learner.readers.source import HEAD_BYTES, Origin

Reader = Callable[[io.BufferedReader, Origin], Iterator[Item]]

_BY_SUFFIX = {
    ".jsonl": "json_lines.read_lines",
    ".ndjson": "json_lines.read_lines",
}


def reader_for(stream: io.BufferedReader, origin: Origin) -> Reader:
    head = stream.peek(HEAD_BYTES)[:HEAD_BYTES]
    name = _BY_SUFFIX.get(origin.file_name.suffix.lower()) or (
        "json_lines.read_lines" if head[:1] == b"{" else "plain_text.read"
    )
    module, _, function = name.rpartition(".")
    reader: Reader = getattr(import_module(f"learner.readers.{module}"), function)
    return reader
