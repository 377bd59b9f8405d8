"""Documents as JSON Lines, or as one JSON array."""

import io
from collections.abc import Iterator
from functools import partial
from typing import Any

import msgspec

from graph.errors import BadInput, LimitExceeded
from graph.records.documents import MAX_TEXT_LENGTH, Document, DocumentKind, Entity, Link
from graph.records.names import digest
from graph.text_files import NOT_UNICODE, open_text, require_decoded
from learner.readers.results import Item, Problem, checked
from learner.readers.source import Origin, buffered, whole_bytes

MAX_LINE_LENGTH = 8 * MAX_TEXT_LENGTH  # Room for a longest text in which every character is escaped.
MAX_BROKEN_FIRST_LINES = 100


class _Record(msgspec.Struct):
    text: str
    id: str | int | None = None
    title: str | int | None = None
    kind: DocumentKind | None = None
    links: list[str | Link] | None = None
    entities: tuple[Entity, ...] | None = None
    redirect: str | None = None
    page_starts: tuple[int, ...] | None = None


_FIELDS = frozenset(_Record.__struct_fields__)


def to_document(fields: Any, kind: DocumentKind | None, extra: dict[str, str] | None = None) -> Document:
    """Apply the defaults for a record's id and kind. Keys that mean nothing here are kept."""
    if not isinstance(fields, dict):
        raise BadInput('expected an object such as {"text": "..."}')
    if "text" not in fields:
        fields = {key.lower() if key.lower() in _FIELDS else key: value for key, value in fields.items()}
    if "text" not in fields:
        raise BadInput(f'the record has no "text"; its keys are {", ".join(list(fields)[:10]) or "none"}')
    try:
        record = msgspec.convert(fields, _Record, strict=False)
    except msgspec.ValidationError as error:
        raise BadInput(str(error)) from error
    title = None if record.title is None else str(record.title).strip() or None
    own_kind = record.kind or ("redirect" if record.redirect else "entry" if title else "text")
    return Document(
        id=(title or digest(record.text)) if record.id in (None, "") else str(record.id),
        text=record.text,
        title=title,
        kind=kind if kind and own_kind in ("entry", "text") else own_kind,
        links=tuple(Link(link) if isinstance(link, str) else link for link in record.links or ()),
        entities=record.entities or (),
        redirect=record.redirect,
        page_starts=record.page_starts or (),
        extra=extra or {key: value for key, value in fields.items() if key not in _FIELDS},
    )


def _decode(text: str) -> Any:
    try:
        return msgspec.json.decode(text)
    except UnicodeError as error:
        raise BadInput(NOT_UNICODE) from error
    except (msgspec.DecodeError, RecursionError) as error:
        raise BadInput(f"this is not valid JSON ({str(error).removeprefix('JSON is malformed: ')})") from error


def _line_to_document(line: str, kind: DocumentKind | None) -> Document:
    # Files that were joined with `cat` have a byte-order mark at each join.
    return to_document(_decode(line.removeprefix("\ufeff")), kind)


def read_lines(stream: io.BufferedReader, origin: Origin) -> Iterator[Item]:
    broken, any_read = 0, False
    for number, line in enumerate(iter(partial(open_text(stream).readline, MAX_LINE_LENGTH), ""), 1):
        if len(line) == MAX_LINE_LENGTH:
            raise LimitExceeded(f"line {number} is longer than the limit of {MAX_LINE_LENGTH:,} characters")
        if line.isspace():
            continue
        item = checked(f"{origin.place}, line {number}", partial(_line_to_document, line, origin.kind))
        yield item
        broken += isinstance(item, Problem)
        any_read = any_read or not isinstance(item, Problem)
        if broken == MAX_BROKEN_FIRST_LINES and not any_read:
            raise BadInput(f"none of its first {broken} lines is a document, so the rest was not read")


def read_whole(stream: io.BufferedReader, origin: Origin) -> Iterator[Item]:
    """An array of records, or one record over several lines."""
    content = _decode(require_decoded(open_text(buffered(whole_bytes(stream))).read()))
    for number, fields in enumerate(content if isinstance(content, list) else [content], 1):
        yield checked(f"{origin.place}, record {number}", partial(to_document, fields, origin.kind))
