"""Analyses and vectors on disk, by content hash. Deleting the file changes only speed."""

import hashlib
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

import msgspec
from filelock import FileLock

from graph.errors import Unavailable

_SCHEMA = """
CREATE TABLE IF NOT EXISTS analysis (key BLOB NOT NULL UNIQUE, document TEXT NOT NULL, value BLOB NOT NULL);
CREATE INDEX IF NOT EXISTS by_document ON analysis (document);
PRAGMA journal_mode = WAL;
"""
# Stands for the document of a text that must leave no trace, such as that of a dry run.
UNSTORED = ""


class AnalysisCache:
    """Each row names the document that it came from, so that a removed document can take its rows with it."""

    def __init__(self, path: Path) -> None:
        self._path = path

    @contextmanager
    def _connected(self) -> Iterator[sqlite3.Connection]:
        # A connection for each use: it is safe across threads, and the log is folded in and deleted on closing.
        self._path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with FileLock(self._path.with_suffix(".lock")):
                connection = sqlite3.connect(self._path, timeout=600)
                connection.executescript(_SCHEMA + "PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON;")
            with closing(connection), connection:
                yield connection
        except sqlite3.DatabaseError as error:
            raise Unavailable(f"the cache {self._path} cannot be used ({error}); it is safe to delete") from error

    def fetch(
        self, analyser: str, texts: Sequence[tuple[str, str]], compute: Callable[[list[str]], Iterable[bytes]]
    ) -> list[bytes]:
        """The analysis of each (document id, text), computing those that are missing."""
        if not texts:
            return []
        keys = [hashlib.blake2b(f"{analyser}\n{text}".encode(), digest_size=16).digest() for _, text in texts]
        with self._connected() as connection:
            select = "SELECT value FROM analysis WHERE key = ?"
            found = {key: row[0] for key in set(keys) if (row := connection.execute(select, (key,)).fetchone())}
            missing = {key: owned for key, owned in zip(keys, texts, strict=True) if key not in found}
            if missing:
                found.update(zip(missing, compute([text for _, text in missing.values()]), strict=True))
                rows = [(key, document, found[key]) for key, (document, _) in missing.items() if document != UNSTORED]
                connection.executemany("INSERT OR IGNORE INTO analysis VALUES (?, ?, ?)", rows)
        return [found[key] for key in keys]

    def forget(self, document_ids: Sequence[str]) -> None:
        if not document_ids:
            return
        with self._connected() as connection:
            listed = msgspec.json.encode(document_ids).decode()
            connection.execute("DELETE FROM analysis WHERE document IN (SELECT value FROM json_each(?))", (listed,))
            connection.commit()
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
