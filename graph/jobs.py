"""Durable records of long work. They change outside the writer's lock, so a job can be cancelled while it writes."""

import secrets
from collections.abc import Sequence
from typing import Any, Literal

import msgspec
from msgspec import Struct

from graph.connection import Database
from graph.errors import Conflict, NotFound
from graph.transaction import Queries, Row, now

JobKind = Literal["add", "learn", "restore_model", "terms", "frames"]
JobState = Literal["queued", "running", "interrupted", "cancelled", "failed", "done"]

HEARTBEAT_SECONDS = 1
# A running job that has been silent this long has lost its process.
SILENCE_SECONDS = 30

_STATE = f"""
CASE WHEN j.state = 'running' AND j.heartbeat < timestamp() - {SILENCE_SECONDS * 1000}
THEN 'interrupted' ELSE j.state END
"""
_RETURN = f"RETURN j {{.*, state: {_STATE}}} AS job"
# The write comes first, so that the state is read under the node's lock.
_LOCKED = "MATCH (j:Job {id: $id}) SET j.locked = true WITH j"


class Job(Struct, frozen=True, kw_only=True):
    id: str  # Sorts by time.
    kind: JobKind
    state: JobState
    author: str
    served: bool = False  # A server runs it, and takes it up again after an interruption.
    request: dict[str, Any] = {}
    created: str
    finished: str | None = None
    stage: str | None = None
    done: int = 0
    total: int | None = None
    cancelling: bool = False
    result: dict[str, Any] = {}
    error: str | None = None


def _job(row: Row) -> Job:
    stored = row["job"]
    return msgspec.convert({**stored, **{key: msgspec.json.decode(stored[key]) for key in ("request", "result")}}, Job)


def _change(database: Database, query: str, **parameters: Any) -> Job | None:
    rows = database.write(lambda raw: Queries(raw).run(f"{query} {_RETURN}", **parameters))
    return _job(rows[0]) if rows else None


def new_job_id() -> str:
    return "".join(filter(str.isdigit, now()))[:17] + "-" + secrets.token_hex(3)


def create_job(
    database: Database, kind: JobKind, request: object, *, author: str, served: bool, job_id: str | None = None
) -> Job:
    job_id = job_id or new_job_id()
    node = {"id": job_id, "kind": kind, "state": "queued", "author": author, "served": served, "created": now()}
    node |= {"request": msgspec.json.encode(request).decode(), "result": "{}"}
    _change(database, "MERGE (j:Job {id: $job.id}) ON CREATE SET j += $job", job=node)
    return get_job(database, job_id)


def get_job(database: Database, job_id: str) -> Job:
    rows = database.rows(f"MATCH (j:Job {{id: $id}}) {_RETURN}", id=job_id)
    if not rows:
        raise NotFound(f"there is no job {job_id!r}")
    return _job(rows[0])


def list_jobs(
    database: Database, *, states: Sequence[JobState] | None = None, before: str | None = None, limit: int = 50
) -> list[Job]:
    """The newest first."""
    query = f"""
    MATCH (j:Job) WHERE j.id < $before AND ($states IS NULL OR {_STATE} IN $states)
    WITH j ORDER BY j.id DESC LIMIT $limit {_RETURN}
    """
    return [_job(row) for row in database.rows(query, before=before or "~", states=states, limit=limit)]


def claim_job(database: Database, job_id: str, runner: str) -> Job | None:
    """Start a job that is waiting or has lost its process. None if another runner has it."""
    query = f"""
    {_LOCKED} WHERE {_STATE} IN ['queued', 'interrupted'] OR (j.state = 'running' AND j.runner = $runner)
    SET j.state = 'running', j.runner = $runner, j.heartbeat = timestamp(), j.error = null, j.finished = null
    """
    return _change(database, query, id=job_id, runner=runner)


def report_job(database: Database, job_id: str, runner: str, **progress: Any) -> bool:
    """A heartbeat. Returns whether the runner should go on."""
    query = f"{_LOCKED} WHERE j.runner = $runner AND j.state = 'running' SET j += $progress, j.heartbeat = timestamp()"
    job = _change(database, query, id=job_id, runner=runner, progress=progress)
    return job is not None and not job.cancelling


def finish_job(
    database: Database, job_id: str, runner: str, state: JobState, *, result: object = None, error: str | None = None
) -> None:
    ending = {"state": state, "finished": now(), "cancelling": False, "error": error}
    ending["result"] = msgspec.json.encode(result or {}).decode()
    _change(database, f"{_LOCKED} WHERE j.runner = $runner SET j += $ending", id=job_id, runner=runner, ending=ending)


def cancel_job(database: Database, job_id: str) -> Job:
    """A running job stops after its present batch. What it has stored stays."""
    query = f"""
    {_LOCKED} WITH j, {_STATE} AS state WHERE state IN ['queued', 'running', 'interrupted', 'cancelled']
    SET j.cancelling = state = 'running', j.state = CASE state WHEN 'running' THEN state ELSE 'cancelled' END
    """
    return _change(database, query, id=job_id) or _refuse(database, job_id, "cancelled")


def requeue_job(database: Database, job_id: str, *, served: bool) -> Job:
    query = f"""
    {_LOCKED} WHERE {_STATE} IN ['queued', 'interrupted', 'cancelled', 'failed']
    SET j.state = 'queued', j.cancelling = false, j.served = $served
    """
    return _change(database, query, id=job_id, served=served) or _refuse(database, job_id, "resumed")


def _refuse(database: Database, job_id: str, wish: str) -> Job:
    raise Conflict(f"job {job_id} is {get_job(database, job_id).state}, so it cannot be {wish}")
