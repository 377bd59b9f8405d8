"""Opens a vocabulary's file, compressed or not."""

import io
import lzma
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from xopen import xopen

from graph.errors import BadInput
from graph.text_files import open_text, require_decoded

_COMPRESSED = {".gz", ".bz2", ".xz", ".zst"}


def plain_name(path: Path) -> Path:
    """`mesh.ttl.gz` -> `mesh.ttl`."""
    return Path(path.stem if path.suffix.lower() in _COMPRESSED else path.name)


@contextmanager
def open_file(path: Path, name: str | None = None) -> Iterator[io.BufferedReader]:
    try:
        with xopen(path, "rb", threads=0) as stream:
            yield io.BufferedReader(stream)  # type: ignore[arg-type]
    except (OSError, EOFError, lzma.LZMAError, zlib.error) as error:
        raise BadInput(f"{name or path} cannot be read: {getattr(error, 'strerror', None) or error}") from error


def read_text(path: Path) -> str:
    with open_file(path) as stream:
        try:
            return require_decoded(open_text(stream).read())
        except (BadInput, UnicodeError) as error:
            raise BadInput(f"{path}, {error}") from error
