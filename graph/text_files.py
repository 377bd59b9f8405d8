"""Bytes to text, the same way for every file that a user brings."""

import io
import json
import re

from graph.errors import BadInput

NOT_UNICODE = "the text is not UTF-8, and its encoding cannot be told for sure. Save the file as UTF-8."
_UNDECODED_BYTE = re.compile("[\udc80-\udcff]")


def open_text(stream: io.BufferedReader) -> io.TextIOWrapper:
    """UTF-8, or what a byte-order mark says, with any line ends. Bad bytes are left for `require_decoded` to place."""
    return io.TextIOWrapper(stream, encoding=json.detect_encoding(stream.peek(4)), errors="surrogateescape")


def is_decoded(text: str) -> bool:
    return text.isascii() or not _UNDECODED_BYTE.search(text)


def require_decoded(text: str, first_line: int = 1) -> str:
    if not text.isascii() and (found := _UNDECODED_BYTE.search(text)):
        line = first_line + text.count("\n", 0, found.start())
        raise BadInput(f"line {line}: {NOT_UNICODE}")
    return text
