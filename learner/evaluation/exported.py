"""The lines of the `relations` and `entries` exports. Measures read these, and so see just what a user gets."""

from collections.abc import Iterator
from typing import TypeVar

import msgspec
from msgspec import Struct

from graph.exports import export
from graph.store import Store

Line = TypeVar("Line")


class Named(Struct, frozen=True, gc=False):
    id: str
    label: str


class Cited(Struct, frozen=True, gc=False):
    document: str
    sentence: str


class Relation(Struct, frozen=True, gc=False):
    id: str
    subject: Named
    relation: str
    object: Named
    status: str
    confidence: float | None
    evidence: list[Cited]
    inferred: bool = False


class EntryLine(Struct, frozen=True, gc=False):
    document: str
    title: str
    concept: str


def exported(store: Store, name: str, kind: type[Line]) -> Iterator[Line]:
    decoder, rest = msgspec.json.Decoder(kind), b""
    for chunk in export(store, name):
        whole, _, rest = (rest + chunk).rpartition(b"\n")
        yield from decoder.decode_lines(whole)
