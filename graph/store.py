"""An open project: its database, its vocabulary in memory, and the one lock that every write takes."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from neo4j import ManagedTransaction

from graph.connection import Database, connect
from graph.errors import NotFound
from graph.lexicon.curated import Lexicon
from graph.lexicon.snapshot import read_snapshot, write_snapshot
from graph.records.decisions import Decision
from graph.records.models import Model
from graph.records.project import ProjectState
from graph.settings import Settings
from graph.transaction import Queries, Transaction
from graph.vocabulary.storage import load_vocabulary

Result = TypeVar("Result")

_STATE = "MATCH (p:Project {id: 'project'}) RETURN properties(p) AS state"
# Setting a property takes the node's lock, and the read that follows sees the last writer's commit.
_LOCK = "MATCH (p:Project {id: 'project'}) SET p.locked = true RETURN properties(p) AS state"
_DECISIONS = """
MATCH (d:Decision) WHERE $after < d.number <= $last RETURN properties(d) AS decision ORDER BY d.number
"""
_MODELS_KEPT = 3


def decision_from(properties: dict[str, Any]) -> Decision:
    return msgspec.convert({**properties, "effects": msgspec.json.decode(properties["effects"])}, Decision)


class Store:
    """Safe to share between threads."""

    def __init__(self, database: Database, settings: Settings) -> None:
        self.database = database
        self.settings = settings
        self._loaded: tuple[str, Lexicon] | None = None  # With the hash of its base.
        self._loading = threading.Lock()
        self._models: dict[str, Model] = {}

    def _state_in(self, rows: list[dict[str, Any]]) -> ProjectState:
        if not rows:
            raise NotFound(
                f"there is no project in {self.settings.neo4j_uri or self.settings.home}: run `wordgraft init`"
            )
        return msgspec.convert(rows[0]["state"], ProjectState)

    def is_initialised(self) -> bool:
        return bool(self.database.rows(_STATE))

    def state(self) -> ProjectState:
        return self._state_in(self.database.rows(_STATE))

    def snapshot_path(self, base: str) -> Path:
        return self.settings.home.resolve() / "cache" / f"base-{base}.msgpack"

    def snapshot(self, base: str) -> Path:
        """The base on disk, written anew from the database if the cache lacks it."""
        path = self.snapshot_path(base)
        if not path.exists():
            write_snapshot(load_vocabulary(self.database), path)
        return path

    @property
    def lexicon(self) -> Lexicon:
        """As of the last `refresh`, or of this store's last write. It costs no query."""
        return self._loaded[1] if self._loaded else self.refresh()

    def refresh(self, state: ProjectState | None = None) -> Lexicon:
        """Catch up with what other processes have decided."""
        with self._loading:
            state = state or self.state()
            if self._loaded is None or self._loaded[0] != state.base:
                lexicon = Lexicon(read_snapshot(self.snapshot(state.base)))
            else:
                lexicon = self._loaded[1]
            if lexicon.decisions < state.decisions:
                lexicon = lexicon.draft()
                for row in self.database.rows(_DECISIONS, after=lexicon.decisions, last=state.decisions):
                    lexicon.apply(decision_from(row["decision"]))
            self._loaded = (state.base, lexicon)
            return lexicon

    def model(self, model_id: str) -> Model:
        model = self._models.get(model_id)
        if model is None:
            rows = self.database.rows("MATCH (m:Model {id: $id}) RETURN m.content AS content", id=model_id)
            if not rows:
                raise NotFound(f"there is no model {model_id}")
            model = Model.from_json(rows[0]["content"])
            self._models = dict([*self._models.items(), (model_id, model)][-_MODELS_KEPT:])
        return model

    def write(self, work: Callable[[Transaction], Result]) -> Result:
        """Run `work` under the writer's lock, whole or not at all. It may be run again, so it must keep no state."""
        self.refresh()  # The first load is slow, and must not hold up other writers.

        def locked(raw: ManagedTransaction) -> tuple[Result, Transaction]:
            state = self._state_in(raw.run(_LOCK).data())
            tx = Transaction(raw, state, self.refresh(state))
            return work(tx), tx

        result, committed = self.database.write(locked)
        with self._loading:
            if self._loaded and self._loaded[0] == committed.state.base:
                newest = max(self._loaded[1], committed.lexicon, key=lambda lexicon: lexicon.decisions)
                self._loaded = (committed.state.base, newest)
        return result

    def write_plainly(self, work: Callable[[Queries], Result]) -> Result:
        """Like `write`, for work that does not need the vocabulary and should not wait for it to load."""

        def locked(raw: ManagedTransaction) -> Result:
            self._state_in(raw.run(_LOCK).data())
            return work(Queries(raw))

        return self.database.write(locked)

    def read(self, work: Callable[[Transaction], Result]) -> Result:
        """Run `work` on the present state, without the lock."""
        state = self.state()
        lexicon = self.refresh(state)
        return self.database.read(lambda raw: work(Transaction(raw, state, lexicon)))


@contextmanager
def open_store(settings: Settings) -> Iterator[Store]:
    with connect(settings) as database:
        yield Store(database, settings)
