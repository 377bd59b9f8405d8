"""Zip and tar archives. Members are read as streams and never written out, so their names can do no harm."""

import io
import shutil
import tarfile
import tempfile
import zipfile
from collections.abc import Iterator
from functools import partial
from pathlib import PurePosixPath
from typing import IO

from graph.errors import BadInput, LimitExceeded
from learner.readers import table, word
from learner.readers.files import is_passed_over, read_file
from learner.readers.results import Item, Problem
from learner.readers.source import Origin

MAX_DEPTH = 3
_ENCRYPTED = 0x1


def _require_shallow(origin: Origin) -> None:
    if origin.depth >= MAX_DEPTH:
        raise LimitExceeded(f"archives are read only {MAX_DEPTH} deep. Unpack it first.")


def read_zip(stream: io.BufferedReader, origin: Origin) -> Iterator[Item]:
    with tempfile.TemporaryFile() as copy:  # A zip's index is at its end, and the stream may be a pipe.
        shutil.copyfileobj(stream, copy)
        if not zipfile.is_zipfile(copy):
            raise BadInput("it is not a zip archive, or is cut short")
        archive = zipfile.ZipFile(copy)
        names = set(archive.namelist())
        # Office files are zips too, and on standard input no name tells them apart.
        if names & {"word/document.xml", "xl/workbook.xml"}:
            copy.seek(0)
            yield from (word if "word/document.xml" in names else table).read(io.BufferedReader(copy), origin)
            return
        if names & {"[Content_Types].xml", "mimetype"}:
            raise BadInput("slides, e-books and OpenDocument files are not read. Save it as DOCX, xlsx or PDF.")
        _require_shallow(origin)
        for member in sorted(archive.infolist(), key=lambda member: member.filename):
            name = member.filename.replace("\\", "/")
            if name.endswith("/") or is_passed_over(PurePosixPath(name)):
                continue
            if member.flag_bits & _ENCRYPTED:
                yield Problem(origin.member(name).place, "it has a password. Unpack the archive first.", fatal=True)
            else:
                yield from read_file(partial(archive.open, member), origin.member(name))


def _open_in_tar(archive: tarfile.TarFile, member: tarfile.TarInfo) -> IO[bytes]:
    content = archive.extractfile(member)
    assert content is not None  # Only folders and devices have none.
    return content


def read_tar(stream: io.BufferedReader, origin: Origin) -> Iterator[Item]:
    _require_shallow(origin)
    try:
        with tarfile.open(fileobj=stream, mode="r|", errors="replace") as archive:
            while member := archive.next():
                archive.members.clear()  # type: ignore[attr-defined]  # It would keep a record of every member.
                if member.isfile() and not is_passed_over(PurePosixPath(member.name)):
                    yield from read_file(partial(_open_in_tar, archive, member), origin.member(member.name))
            # tarfile takes a missing or damaged header for the end, which is properly marked by two empty blocks.
            if archive.fileobj.read(tarfile.BLOCKSIZE) != bytes(tarfile.BLOCKSIZE):
                raise EOFError
    except tarfile.ReadError as error:
        raise EOFError from error
