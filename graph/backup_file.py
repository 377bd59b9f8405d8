"""The backup file: a gzip stream of MessagePack frames, each after its length.

A header comes first, then batches of nodes, then batches of edges, then the end. An edge names its nodes by their
positions in the file, so nothing in it depends on the server that it came from.
"""

import gzip
import os
import struct
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from graph.errors import BadInput, Conflict
from graph.files import replacing
from graph.settings import MEGABYTE

MAGIC = b"Wordgraft backup\n"
FORMAT = 1
# A batch becomes one transaction, which must fit a small heap.
BATCH_ROWS = 5000
BATCH_BYTES = 2 * MEGABYTE

_LENGTH = struct.Struct(">I")
_DAMAGE = (EOFError, gzip.BadGzipFile, zlib.error, struct.error, msgspec.DecodeError)

Properties = dict[str, Any]


class Header(Struct, tag=True):
    format: int
    schema: int
    made: str
    project: Properties
    rows: int  # About how many follow, for the progress bar.


class Nodes(Struct, tag=True):
    rows: list[tuple[list[str], Properties]]


class Edges(Struct, tag=True):
    rows: list[tuple[int, str, int, Properties]]


class End(Struct, tag=True):
    nodes: int
    edges: int


Frame = Header | Nodes | Edges | End


def batches(rows: Iterable[Any]) -> Iterator[list[Any]]:
    """Lists of rows, already encoded, for `Nodes` and `Edges`."""
    batch: list[Any] = []
    size = 0
    for row in rows:
        batch.append(msgspec.Raw(msgspec.msgpack.encode(row)))
        size += len(batch[-1])
        if len(batch) == BATCH_ROWS or size >= BATCH_BYTES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


@contextmanager
def writing(path: Path) -> Iterator[Callable[[Frame], None]]:
    """The file appears whole or not at all, and only its owner can read it."""
    if path.exists() and not (path.is_file() and (path.stat().st_size == 0 or _is_backup(path))):
        raise Conflict(f"{path} exists and is not a backup, so it was not overwritten")
    with replacing(path.resolve()) as scratch:
        scratch.touch(mode=0o600)
        with scratch.open("wb") as file:
            with gzip.GzipFile(filename="", fileobj=file, mode="wb", compresslevel=3) as stream:

                def write(frame: Frame) -> None:
                    encoded = msgspec.msgpack.encode(frame)
                    stream.write(_LENGTH.pack(len(encoded)) + encoded)

                stream.write(MAGIC)
                yield write
            file.flush()
            os.fsync(file.fileno())


def frames(path: Path) -> Iterator[Frame]:
    if not _is_backup(path):
        raise BadInput(f"{path} is not a Wordgraft backup")
    decode = msgspec.msgpack.Decoder(Frame).decode
    with gzip.open(path) as stream:
        try:
            stream.read(len(MAGIC))
            while length := stream.read(_LENGTH.size):
                yield decode(stream.read(*_LENGTH.unpack(length)))
        except _DAMAGE as error:
            raise BadInput(f"{path} is damaged or cut short: {error}") from error


def verify(path: Path, *, newest_schema: int) -> Header:
    """Read the whole file, with its checksum."""
    found = frames(path)
    header = last = next(found, None)
    if not isinstance(header, Header):
        raise BadInput(f"{path} is damaged: it has no header")
    if header.format > FORMAT or header.schema > newest_schema:
        raise BadInput(f"{path} was made by a newer release of Wordgraft; upgrade to restore it")
    counted = End(0, 0)
    for last in found:
        if isinstance(last, Nodes):
            counted.nodes += len(last.rows)
        elif isinstance(last, Edges):
            counted.edges += len(last.rows)
    if last != counted:
        raise BadInput(f"{path} is damaged or cut short: it ends after {counted.nodes:,} nodes")
    return header


def _is_backup(path: Path) -> bool:
    try:
        with gzip.open(path) as stream:
            return stream.read(len(MAGIC)) == MAGIC
    except _DAMAGE:
        return False
