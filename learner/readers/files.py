"""From a path to its files, and from a file to its items. A fault in one file never stops the next."""

import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path, PurePath
from typing import IO

from graph.errors import BadInput
from graph.records.documents import DocumentKind
from learner.readers.formats import reader_for
from learner.readers.results import Item, Problem
from learner.readers.source import Allowance, AllowanceSpent, Origin, unpacked

# What lies beside saved pages and notes, and is no document.
_ASSET = re.compile(r"\.(?:png|jpe?g|gif|svg|webp|avif|ico|bmp|css|js|map|woff2?|[ot]tf|eot|mp[34]|ogg|wav|webm)", re.I)
_SYSTEM_NAMES = frozenset({"__MACOSX", "Thumbs.db", "desktop.ini"})


def _is_hidden(name: str) -> bool:
    return name in _SYSTEM_NAMES or (name.startswith((".", "~$")) and name != "..")  # `~$` marks Office's lock files.


def is_passed_over(file: PurePath) -> bool:
    """Whether a file in a folder or an archive is left out without a word."""
    return any(map(_is_hidden, file.parts)) or bool(_ASSET.fullmatch(file.suffix))


def read_file(open_file: Callable[[], AbstractContextManager[IO[bytes]]], origin: Origin) -> Iterator[Item]:
    count = 0
    try:
        with open_file() as packed, unpacked(packed, origin) as stream:
            for item in reader_for(stream, origin)(stream, origin):
                count += 1
                yield item
        if not count:
            raise BadInput("it holds no documents")
    except AllowanceSpent:
        raise
    except BadInput as error:
        yield Problem(origin.place, str(error), fatal=True)
    except Exception as error:
        # Every decompressor has error classes of its own, and none of them may cost the rest of a batch.
        yield Problem(origin.place, _explain(error, count), fatal=True)


def _explain(error: Exception, count: int) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"it cannot be read: {error.strerror.lower()}"
    where = f" after record {count:,}" if count else ""
    if isinstance(error, EOFError):
        return f"it is cut short{where}. Download or copy it again."
    return f"it is damaged{where} ({error or type(error).__name__})"


def _holds_page_assets(folder: Path) -> bool:
    """Browsers save 'Owl.html' with its scripts and frames in 'Owl_files'."""
    page = folder.name.removesuffix("_files")
    return page != folder.name and any(folder.with_name(page + suffix).exists() for suffix in (".html", ".htm"))


def _spelled(path: Path) -> str:
    """A file's name need not be UTF-8, but an id must be."""
    return os.fsencode(path.as_posix()).decode(errors="backslashreplace")


def _files_in(folder: Path, seen: set[Path]) -> Iterator[Path | Problem]:
    seen.add(folder.resolve())  # A symbolic link may lead back up.
    try:
        children = sorted(folder.iterdir())
    except OSError as error:
        yield Problem(str(folder), _explain(error, 0), fatal=True)
        return
    for child in children:
        if not child.is_dir():
            if not is_passed_over(PurePath(child.name)):
                yield child
        elif not (_is_hidden(child.name) or _holds_page_assets(child) or child.resolve() in seen):
            yield from _files_in(child, seen)


def read_path(path: Path, kind: DocumentKind | None, name: str | None, allowance: Allowance) -> Iterator[Item]:
    if str(path) == "-":
        origin = Origin(name or "standard input", name, kind, allowance)
        yield from read_file(lambda: nullcontext(sys.stdin.buffer), origin)
    elif path.is_dir():
        found = None
        for found in _files_in(path, set()):
            yield from [found] if isinstance(found, Problem) else read_path(found, kind, None, allowance)
        if found is None:
            yield Problem(str(path), "the folder holds no documents", fatal=True)
    else:
        id = _spelled(path.resolve()) if path.is_file() else None  # A pipe's path means nothing the next time.
        origin = Origin(name or _spelled(path), name or id, kind, allowance)
        yield from read_file(lambda: path.open("rb"), origin)
