"""One file being read: its names, its bytes, and the limit on them."""

import io
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import PurePosixPath
from typing import IO, Any

from xopen import xopen

from graph.errors import BadInput, LimitExceeded
from graph.records.documents import MAX_TEXT_LENGTH, Document, DocumentKind
from graph.records.names import digest
from graph.text_files import open_text, require_decoded
from learner.readers.results import Pending, defer

MAX_WHOLE_FILE_BYTES = 512 << 20  # For formats that cannot be streamed.
HEAD_BYTES = 4096
_COMPRESSION_SUFFIXES = {".gz", ".bz2", ".xz", ".zst"}


class AllowanceSpent(LimitExceeded):
    """Ends the whole reading, where any other fault ends only one file."""


class Allowance:
    """The bytes that one path may unpack to. An archive and its members are the same bytes, so levels count apart."""

    def __init__(self, limit: int | None) -> None:
        self._limit = limit
        self._spent: Counter[int] = Counter()

    def spend(self, count: int, depth: int) -> None:
        self._spent[depth] += count
        if self._limit is not None and self._spent[depth] > self._limit:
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

    def whole(self, convert: Callable[..., Document], content: str | bytes) -> Pending:
        """The file as one document, to be made by `convert(content, id=, name=, kind=)`."""
        return defer(convert, content, id=self.id_for(content), place=self.place, name=self.title, kind=self.kind)

    def member(self, name: str) -> "Origin":
        inner = PurePosixPath(name.lstrip("/")).as_posix()
        id = f"{self.id}/{inner}" if self.id else inner
        return Origin(f"{self.place}/{inner}", id, self.kind, self.allowance, self.depth + 1)


class _Metered(io.RawIOBase):
    """Counts what is read. It hides the file's name too, so that the content alone decides on decompression."""

    def __init__(self, stream: Any, origin: Origin | None = None) -> None:
        self._stream = stream
        self._origin = origin
        self._started = False

    def readable(self) -> bool:
        return True

    def _head(self) -> bytes:
        """Enough to tell the format by, even from a slow pipe. A break in it shows again at the next read."""
        head = b""
        try:
            while len(head) < HEAD_BYTES and (more := self._stream.read1(HEAD_BYTES - len(head))):
                head += more
        except EOFError:
            if not head:
                raise
        return head

    def readinto(self, buffer: Any) -> int:
        # Taking only what is at hand delivers all that comes before a break.
        data = self._stream.read1(len(buffer)) if self._started else self._head()
        self._started = True
        if self._origin:
            self._origin.allowance.spend(len(data), self._origin.depth)
        buffer[: len(data)] = data
        return len(data)


@contextmanager
def unpacked(stream: IO[bytes], origin: Origin) -> Iterator[io.BufferedReader]:
    packed = io.BufferedReader(_Metered(stream), 1 << 16)
    with xopen(packed, "rb", threads=0) as plain:
        yield io.BufferedReader(_Metered(plain, origin), 1 << 16)


def require_extra(module: str, extra: str) -> None:
    if find_spec(module) is None:
        raise BadInput(f"reading it needs the {extra!r} extra: pip install 'wordgraft[{extra}]'")


def buffered(content: bytes) -> io.BufferedReader:
    return io.BufferedReader(io.BytesIO(content))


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
