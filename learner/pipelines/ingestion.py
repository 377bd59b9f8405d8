"""Adding documents in bulk: read, skip what is unchanged, extract in the pool, and write batch by batch."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path

from msgspec import Struct

from graph.documents import document_from, ids_in_source, labels_of
from graph.progress import say
from graph.records.documents import Document
from graph.records.project import Change, ProjectState
from graph.store import Store
from graph.writer.documents import Outdated, Reading, prepare, relabel, write_documents
from learner.pipelines.edits import read_here, remove
from learner.pipelines.extraction import BATCH_WEIGHT, extract, ready_model, weight
from learner.pipelines.project import open_pool
from learner.pipelines.watch import Watch
from learner.pool import Pool, batches
from learner.readers import Pending, Problem
from learner.toolkit import Toolkit

Item = Document | Pending | Problem

MAX_PROBLEMS_KEPT = 100
_REMOVALS_PER_WRITE = 200


class Report(Struct, kw_only=True):
    added: int = 0
    updated: int = 0
    unchanged: int = 0
    removed: int = 0
    relations_added: int = 0
    relations_retracted: int = 0
    problem_count: int = 0
    problems: list[str] = []  # The first of them.


@dataclass
class Tally:
    report: Report = field(default_factory=Report)
    # A relation that comes with one batch and moves with a later one is neither added nor retracted.
    _balance: Counter[int] = field(default_factory=Counter)

    def count(self, change: Change) -> None:
        self.report.added += len(change.documents_added)
        self.report.updated += len(change.documents_updated)
        self.report.removed += len(change.documents_removed)
        self._balance.update(map(hash, change.added))
        self._balance.subtract(map(hash, change.retracted))

    def complain(self, problem: Problem) -> None:
        say(str(problem))
        self.report.problem_count += 1
        if len(self.report.problems) < MAX_PROBLEMS_KEPT:
            self.report.problems.append(str(problem))

    def close(self) -> Report:
        self.report.relations_added = sum(balance > 0 for balance in self._balance.values())
        self.report.relations_retracted = sum(balance < 0 for balance in self._balance.values())
        return self.report


Unread = tuple[Document | Pending, str | None]  # With the version that is stored under its id, if any.


class Converted(Struct):
    readings: list[Reading]
    unchanged: dict[str, str | None]  # New fingerprints, by id.
    problems: list[Problem]


def _read_batch(toolkit: Toolkit, work: tuple[list[Unread], Path, ProjectState]) -> tuple[Converted, ProjectState]:
    batch, model_file, state = work
    converted = Converted([], {}, [])
    changed: list[tuple[Document, str | None]] = []
    for item, stored_version in batch:
        document, fingerprint = (item, None) if isinstance(item, Document) else (item.convert(), item.fingerprint)
        if isinstance(document, Problem):
            converted.problems.append(document)
        elif document.version == stored_version:
            converted.unchanged[document.id] = fingerprint
        else:
            changed.append((document, fingerprint))
    extractions = extract(toolkit, [document for document, _ in changed], model_file)
    for document, _ in changed:
        if pages := document.extra.get("pages_without_text"):
            say(f"{document.id}: these pages have no text, and may be scans: {pages}")
    for (document, fingerprint), found in zip(changed, extractions, strict=True):
        converted.readings.append(prepare(document, found, fingerprint=fingerprint))
    return converted, state


def _weight(item: Document | Pending) -> int:
    return weight(item) if isinstance(item, Document) else item.size // 2 + 600


def _id_hash(document_id: str) -> bytes:
    return hashlib.blake2b(document_id.encode(), digest_size=12).digest()


class Ingestion:
    """One run of `add`. Use `add` for each input, then `sync` if wanted, then `close`."""

    def __init__(self, store: Store, watch: Watch | None = None) -> None:
        self._store = store
        self._watch = watch or Watch()
        self._tally = Tally()
        self._state = store.state()
        self._pool: Pool = open_pool(store, self._state)
        self._model_file = cache(partial(ready_model, store, self._pool))  # Not needed until something has changed.
        self._inputs = 0
        # The input in which each id was last seen, and what it held. By hashes, since there may be millions.
        self._seen: dict[bytes, tuple[int, int]] = {}

    def __enter__(self) -> "Ingestion":
        return self

    def __exit__(self, *_: object) -> None:
        self._pool.__exit__()

    def add(self, items: Iterable[Item], source: str) -> None:
        with self._watch.counting(f"Adding {source}") as advance:
            work = (
                (batch, self._model_file(self._state.model), self._state)
                for batch in batches(self._changed(items, source, advance), lambda job: _weight(job[0]), BATCH_WEIGHT)
            )
            for converted, read_under in self._pool.map(_read_batch, work):
                for problem in converted.problems:
                    self._tally.complain(problem)
                self._relabel(converted.unchanged, source)
                self._write(converted.readings, source, read_under)
                self._tally.report.unchanged += len(converted.unchanged)
                advance(len(converted.readings) + len(converted.unchanged) + len(converted.problems))

    def _distinct(self, items: Iterable[Item], source: str) -> Iterator[tuple[Document | Pending, str | None]]:
        """Each document with its version or fingerprint, or with None if it replaces one that came earlier in the run.

        A page or file that comes again, or a record of a later input, is an edit. Two records of one input with one id
        are more likely a mistake, and letting the later win would lose text.
        """
        self._inputs += 1
        for item in items:
            if isinstance(item, Problem):
                self._tally.complain(item)
                continue
            content = item.version if isinstance(item, Document) else item.fingerprint
            earlier = self._seen.get(_id_hash(item.id))
            if earlier is None or isinstance(item, Pending) or earlier[0] < self._inputs:
                self._seen[_id_hash(item.id)] = (self._inputs, hash(content))
                if earlier is None or earlier[1] != hash(content):
                    yield item, None if earlier else content
            elif earlier[1] != hash(content):
                message = f"the id {item.id!r} was already used for another text, so this one was skipped"
                self._tally.complain(Problem(source, message, fatal=False))

    def _changed(self, items: Iterable[Item], source: str, advance: Callable[[int], None]) -> Iterator[Unread]:
        for batch in batches(self._distinct(items, source), lambda pair: _weight(pair[0]), 4 * BATCH_WEIGHT):
            labels = labels_of(self._store.database, [item.id for item, _ in batch])
            moved = {}
            for item, content in batch:
                # What is stored says nothing while an earlier text under this id may still be on its way there.
                stored = labels.get(item.id) if content else None
                if stored is None or content not in (stored["version"], stored["fingerprint"]):
                    yield item, stored["version"] if stored else None
                    continue
                self._tally.report.unchanged += 1
                advance(1)
                if stored["source"] != source:
                    moved[item.id] = stored["fingerprint"]
            self._relabel(moved, source)

    def _relabel(self, fingerprints: dict[str, str | None], source: str) -> None:
        if fingerprints:
            self._store.write_plainly(lambda tx: relabel(tx, fingerprints, source))

    def _write(self, readings: list[Reading], source: str, read_under: ProjectState) -> None:
        while readings:
            try:
                change = self._store.write(
                    partial(write_documents, readings=readings, source=source, read_under=read_under)
                )
            except Outdated:
                read_under = self._store.state()
                if read_under.base == self._state.base:
                    self._state = read_under  # Later batches then start with the right model.
                readings = read_here(
                    self._store, read_under, [document_from(one.text, one.details) for one in readings]
                )
            else:
                self._tally.count(change)
                self._tally.report.unchanged += len(readings) - len(change.documents_added + change.documents_updated)
                return

    def sync(self, sources: Iterable[str]) -> None:
        """Remove the documents of these sources that this run did not see, unless some of its input was not read."""
        if self._tally.report.problem_count:
            say("Nothing was removed, because some of the input could not be read.")
            return
        stored = (found for source in sorted(set(sources)) for found in ids_in_source(self._store.database, source))
        gone = sorted(found for found in stored if _id_hash(found) not in self._seen)
        with self._watch.counting("Removing what is gone", len(gone)) as advance:
            for batch in batches(gone, lambda _: 1, _REMOVALS_PER_WRITE):
                self._tally.count(remove(self._store, batch, missing_ok=True))
                advance(len(batch))

    def close(self) -> Report:
        return self._tally.close()
