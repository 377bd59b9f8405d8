"""A copy of the base on disk, which a process reads many times faster than it could from Neo4j."""

from functools import lru_cache
from pathlib import Path

import msgspec

from graph.files import replacing
from graph.lexicon.base import Base
from graph.records.vocabulary import Vocabulary


def write_snapshot(vocabulary: Vocabulary, path: Path) -> None:
    with replacing(path) as scratch:
        scratch.write_bytes(msgspec.msgpack.encode(vocabulary))


@lru_cache(maxsize=1)
def read_snapshot(path: Path) -> Base:
    """A snapshot's name must derive from its content, since each process keeps the last one that it read."""
    return Base(msgspec.msgpack.decode(path.read_bytes(), type=Vocabulary))
