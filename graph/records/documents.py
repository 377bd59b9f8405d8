"""A document as every reader delivers it."""

import sys
from typing import Any, Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from graph.errors import BadInput, LimitExceeded
from graph.records.names import digest

MAX_ID_LENGTH = 1000
MAX_TEXT_LENGTH = 20_000_000

# An entry is about its title; a text's title is only for display. A redirect makes its title another name for
# `redirect`. A disambiguation page defines nothing.
DocumentKind = Literal["entry", "text", "redirect", "disambiguation"]


class Link(Struct, frozen=True, omit_defaults=True):
    """A link to a title. Without offsets, the anchor is unknown."""

    target: str
    start: int | None = None
    end: int | None = None


class Entity(Struct, frozen=True):
    start: int
    end: int
    label: str


class Document(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """In `text`, a blank line ends a paragraph, `## ` starts a heading and `- ` a list item.

    Offsets count code points, end exclusive. `GAP` stands where a reader dropped something that it could not render.
    """

    id: str
    text: str
    title: str | None = None
    kind: DocumentKind = "text"
    links: tuple[Link, ...] = ()
    entities: tuple[Entity, ...] = ()
    redirect: str | None = None
    page_starts: tuple[int, ...] = ()  # The offset at which each page begins, for formats that have pages.
    extra: dict[str, Any] = {}

    @property
    def version(self) -> str:
        # msgspec leaves out a default only if it is the very same object, which an unpickled string is not.
        return digest(msgspec.json.encode(replace(self, kind=sys.intern(self.kind)), order="sorted"))


GAP = "\ufffc"  # The object replacement character. No pattern matches across it.


def validate(document: Document) -> Document:
    """Refuse what could not be stored, or whose offsets would not reproduce its words."""
    if not document.id.strip():
        raise BadInput("a document's id is empty")
    if len(document.id) > MAX_ID_LENGTH:
        raise LimitExceeded(f"a document's id has {len(document.id):,} characters; the limit is {MAX_ID_LENGTH:,}")
    name, length = f"document {document.id!r}", len(document.text)
    if length > MAX_TEXT_LENGTH:
        raise LimitExceeded(f"{name} has {length:,} characters; the limit is {MAX_TEXT_LENGTH:,}. Split it.")
    if document.kind != "text" and not (document.title or "").replace("_", " ").strip():
        raise BadInput(f"{name} is of the kind {document.kind!r}, which needs a title")
    if document.kind == "redirect" and not document.redirect:
        raise BadInput(f"{name} is a redirect without a target")
    spans: tuple[Link | Entity, ...] = (*document.links, *document.entities)
    for span in spans:
        if span.start is None and span.end is None:
            continue
        if span.start is None or span.end is None or not 0 <= span.start < span.end <= length:
            raise BadInput(f"{name}: the offsets {span.start}-{span.end} are not inside its {length:,} characters")
    try:
        msgspec.json.encode(document)
    except UnicodeEncodeError as error:
        raise BadInput(f"{name} holds half of a surrogate pair, which is not text") from error
    return document
