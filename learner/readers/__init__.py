"""Files in, documents out. Reading streams, and bad input is yielded as a `Problem`, never raised."""

from collections.abc import Iterator
from pathlib import Path

from graph.records.documents import Document, DocumentKind
from learner.readers.files import read_path
from learner.readers.results import Pending, Problem
from learner.readers.source import Allowance, AllowanceSpent

__all__ = ["Pending", "Problem", "read", "read_lazily"]


def read_lazily(
    path: Path, *, kind: DocumentKind | None = None, name: str | None = None, max_unpacked_bytes: int | None = None
) -> Iterator[Document | Problem | Pending]:
    """As `read`, but costly conversions are left to the caller, who may skip them or run them in other processes."""
    try:
        yield from read_path(path, kind, name, Allowance(max_unpacked_bytes))
    except (AllowanceSpent, OSError) as error:
        yield Problem(name or str(path), str(error), fatal=True)


def read(
    path: Path, *, kind: DocumentKind | None = None, name: str | None = None, max_unpacked_bytes: int | None = None
) -> Iterator[Document | Problem]:
    """Read a file, a folder, or `-` for standard input.

    `name` is what an uploaded file was called: it stands for the path in ids and messages, and tells the format.
    `kind` makes entries of texts, or texts of entries.
    """
    for item in read_lazily(path, kind=kind, name=name, max_unpacked_bytes=max_unpacked_bytes):
        yield item.convert() if isinstance(item, Pending) else item
