"""One file being read: its names, its bytes, and the limit on them."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import IO, Any

from xopen import xopen

from graph.errors import LimitExceeded
from graph.records.documents import MAX_TEXT_LENGTH, DocumentKind
from graph.records.names import digest
from graph.text_files import open_text, require_decoded

MAX_WHOLE_FILE_BYTES = 512 << 20  # For formats that cannot be streamed.
HEAD_BYTES = 4096
_COMPRESSION_SUFFIXES = {".gz", ".bz2", ".xz", ".zst"}


class AllowanceSpent(LimitExceeded):
    """Ends the whole reading, where any other fault ends only one file."""


class Allowance:
    """The bytes that one path may unpack to, over all its files and archive members."""

    def __init__(self, limit: int | None) -> None:
        self._limit = limit
        self._spent = 0

    def spend(self, count: int) -> None:
        self._spent += count
        if self._limit is not None and self._spent > self._limit:
            raise AllowanceSpent(f"it unpacks to more than the limit of {self._limit:,} bytes")


@dataclass(frozen=True)
class Origin:
    place: str  # As the user knows it: for messages, and for the format.
    id: str | None  # Standard input has none.
    kind: DocumentKind | None
    allowance: Allowance
    depth: int = 0  # How many archives it is inside.

    @property
    def file_name(self) -> PurePosixPath:
        """Without a suffix that only names the compression."""
        name = PurePosixPath(PurePosixPath(self.place).name)
        return name.with_suffix("") if name.suffix.lower() in _COMPRESSION_SUFFIXES else name

    @property
    def title(self) -> str | None:
        return self.file_name.stem if self.id else None

    def id_for(self, content: str | bytes) -> str:
        return self.id or digest(content)

    def member(self, name: str) -> "Origin":
        inner = PurePosixPath(name.lstrip("/")).as_posix()
        id = f"{self.id}/{inner}" if self.id else inner
        return Origin(f"{self.place}/{inner}", id, self.kind, self.allowance, self.depth + 1)


class _Metered(io.RawIOBase):
    """Counts what is read. It hides the file's name too, so that the content alone decides on decompression."""

    def __init__(self, stream: Any, allowance: Allowance) -> None:
        self._stream = stream
        self._allowance = allowance
        self._started = False

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        # A full head for telling the format; then whatever is at hand, so that all before a break is delivered.
        data = self._stream.read1(len(buffer)) if self._started else self._stream.read(min(len(buffer), HEAD_BYTES))
        self._started = True
        self._allowance.spend(len(data))
        buffer[: len(data)] = data
        return len(data)


@contextmanager
def unpacked(stream: IO[bytes], allowance: Allowance) -> Iterator[io.BufferedReader]:
    packed = io.BufferedReader(_Metered(stream, Allowance(None)), 1 << 16)
    with xopen(packed, "rb", threads=0) as plain:
        yield io.BufferedReader(_Metered(plain, allowance), 1 << 16)


def whole_bytes(stream: io.BufferedReader) -> bytes:
    content = bytearray()
    while chunk := stream.read(1 << 20):
        content += chunk
        if len(content) > MAX_WHOLE_FILE_BYTES:
            raise LimitExceeded(f"it is larger than {MAX_WHOLE_FILE_BYTES >> 20} MB, the limit for its format")
    return bytes(content)


def whole_text(stream: io.BufferedReader) -> str:
    text = open_text(stream).read(MAX_TEXT_LENGTH + 1)
    if len(text) > MAX_TEXT_LENGTH:
        raise LimitExceeded(f"it has more than {MAX_TEXT_LENGTH:,} characters, the limit for one document. Split it.")
    return require_decoded(text)
