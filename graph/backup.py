"""A logical copy of the whole database, which any Neo4j can take back, managed or outside."""

import secrets
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from neo4j import ManagedTransaction

from graph.backup_file import FORMAT, Edges, End, Header, Nodes, batches, frames, verify, writing
from graph.connection import Database, connect
from graph.errors import Conflict
from graph.progress import progress
from graph.settings import Settings
from graph.store import Store
from graph.transaction import Queries, Row, now
from migrations.runner import SCHEMA, shipped

# The project's node goes in the header and comes back last, so that half a restore is no project.
_HEADER = f"""
MATCH {SCHEMA}, (project:Project)
RETURN schema.version AS schema, properties(project) AS project, COUNT {{ () }} + COUNT {{ ()-->() }} AS rows
"""
_NODES = "MATCH (n:!Schema&!Project) RETURN elementId(n), labels(n), properties(n)"
_EDGES = (
    "MATCH (a:!Schema&!Project)-[e]->(b:!Schema&!Project) RETURN elementId(a), type(e), elementId(b), properties(e)"
)

_OCCUPIED = "RETURN EXISTS { (:!Schema) } AND NOT EXISTS { (:Restore) } AS occupied"
_BEGIN = f"""
MATCH {SCHEMA} SET schema.lock = true REMOVE schema.lock
WITH schema OPTIONAL MATCH (old:Project|Restore) DETACH DELETE old
WITH DISTINCT schema CREATE (:Restore {{run: $run, step: 0}})
"""
_STEP = "MATCH (r:Restore {run: $run}) SET r.step = r.step + 1 RETURN r.step AS step"
_DELETIONS = (
    "MATCH ()-[e]->() WITH e LIMIT 20000 DELETE e RETURN count(*) AS deleted",
    "MATCH (n:!Schema&!Restore) WITH n LIMIT 2000 DETACH DELETE n RETURN count(*) AS deleted",
)
_CREATE_NODES = "UNWIND $rows AS row CREATE (n:$(row[0])) SET n = row[1] RETURN collect(elementId(n)) AS ids"
_CREATE_EDGES = """
UNWIND $rows AS row
MATCH (a) WHERE elementId(a) = row[0]
MATCH (b) WHERE elementId(b) = row[2]
CREATE (a)-[e:$(row[1])]->(b) SET e = row[3]
"""
# The next connection migrates an older backup.
_FINISH = f"""
MATCH {SCHEMA}, (r:Restore) DELETE r SET schema.version = $schema CREATE (project:Project) SET project = $project
"""


def back_up(store: Store, path: Path) -> End:
    """Writers wait until it is done, which makes the copy consistent. Readers go on."""

    def copy(tx: Queries) -> End:
        [found] = tx.run(_HEADER)
        header = Header(format=FORMAT, made=now(), **found)
        positions: dict[str, int] = {}

        def nodes() -> Iterator[Any]:
            for node, labels, properties in tx.raw.run(_NODES):
                positions[node] = len(positions)
                yield labels, properties

        def edges() -> Iterator[Any]:
            for start, kind, end, properties in tx.raw.run(_EDGES):
                if start not in positions or end not in positions:
                    raise Conflict("a vocabulary is being loaded; back up when that has finished")
                yield positions[start], kind, positions[end], properties

        with writing(path) as write, progress("Backing up", header.rows) as advance:
            write(header)
            for batch in batches(nodes()):
                write(Nodes(batch))
                advance(len(batch))
            totals = End(len(positions), 0)
            for batch in batches(edges()):
                write(Edges(batch))
                advance(len(batch))
                totals.edges += len(batch)
            write(totals)
        return totals

    return store.write_plainly(copy)


def restore(settings: Settings, path: Path, *, replace: bool = False) -> Header:
    """Nothing is touched until the whole file has been verified. After an interruption, it starts again."""
    with progress(f"Verifying {path}"):
        header = verify(path, newest_schema=len(shipped()))
    with connect(settings, restoring=True) as database:
        occupied = database.rows(_OCCUPIED)[0]["occupied"]
        if occupied and not replace:
            place = settings.neo4j_uri or settings.home
            raise Conflict(f"there is already a project in {place}; --replace deletes it and restores the backup")
        if others := database.other_clients():  # They hold the old project in memory.
            raise Conflict(f"the database is in use by {', '.join(others)}; stop that first")
        if occupied:  # Its cached files quote its documents.
            for cached in filter(Path.is_file, settings.home.glob("cache/*")):
                cached.unlink()
        steps = _Steps(database)
        with progress("Clearing the database") as advance:
            for deletion in _DELETIONS:
                while deleted := steps.run(deletion)[0]["deleted"]:
                    advance(deleted)
        _load(steps, path, header)
        steps.run(_FINISH, schema=header.schema, project=header.project)
    return header


class _Steps:
    """The transactions of one restore. They are counted, so that a retry cannot apply one twice."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._run = secrets.token_hex(8)
        self._done = 0
        database.write(lambda tx: tx.run(_BEGIN, run=self._run).consume())

    def run(self, query: str, **parameters: Any) -> list[Row]:
        def step(raw: ManagedTransaction) -> list[Row]:
            tx = Queries(raw)
            if tx.run(_STEP, run=self._run) != [{"step": self._done + 1}]:
                raise Conflict("the restore was overtaken by another, or lost its connection; run it again")
            return tx.run(query, **parameters)

        rows = self._database.write(step)
        self._done += 1
        return rows


def _load(steps: _Steps, path: Path, header: Header) -> None:
    ids: list[str] = []
    with progress("Restoring", header.rows) as advance:
        for frame in frames(path):
            if isinstance(frame, Nodes):
                ids += steps.run(_CREATE_NODES, rows=frame.rows)[0]["ids"]
                advance(len(frame.rows))
            elif isinstance(frame, Edges):
                steps.run(_CREATE_EDGES, rows=[(ids[a], kind, ids[b], rest) for a, kind, b, rest in frame.rows])
                advance(len(frame.rows))
