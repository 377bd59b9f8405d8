"""Running a durable job: the same code for the command line and for a server."""

import secrets
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from graph.errors import BadInput, Conflict, WordgraftError
from graph.jobs import HEARTBEAT_SECONDS, Job, claim_job, finish_job, get_job, report_job, requeue_job
from graph.records.documents import DocumentKind
from graph.store import Store
from learner.pipelines.ingestion import Ingestion, Report
from learner.pipelines.learning import LearnRequest, activate, learn, with_companions_in_force
from learner.pipelines.project import forgetting_removals
from learner.pipelines.uploads import discard_upload, upload_folder
from learner.pipelines.usage import UsageRequest, learn_usage
from learner.pipelines.watch import Cancelled, Watch
from learner.readers import read_lazily


class Input(Struct, frozen=True, kw_only=True):
    path: str  # Absolute, or "-".
    source: str
    name: str | None = None  # What an uploaded file was called.


class AddRequest(Struct, frozen=True, kw_only=True):
    inputs: list[Input]
    kind: DocumentKind | None = None
    sync: bool = False
    max_unpacked_bytes: int | None = None


class RestoreRequest(Struct, frozen=True):
    model: str


def _add(store: Store, request: AddRequest, watch: Watch) -> Report:
    with Ingestion(store, watch) as ingestion:
        for given in request.inputs:
            limit = request.max_unpacked_bytes
            items = read_lazily(Path(given.path), kind=request.kind, name=given.name, max_unpacked_bytes=limit)
            ingestion.add(items, given.source)
        if request.sync:
            ingestion.sync(given.source for given in request.inputs)
        return ingestion.close()


def _work(store: Store, job: Job, watch: Watch) -> object:
    if job.kind == "add":
        return _add(store, msgspec.convert(job.request, AddRequest), watch)
    if job.kind == "learn":
        return learn(store, msgspec.convert(job.request, LearnRequest), watch)
    if job.kind == "terms" or job.kind == "frames":
        return learn_usage(store, job.kind, msgspec.convert(job.request, UsageRequest), watch)
    previous = store.model(msgspec.convert(job.request, RestoreRequest).model)
    return activate(store, with_companions_in_force(store, previous), watch)


@contextmanager
def _heartbeat(store: Store, job_id: str, runner: str, watch: Watch) -> Iterator[None]:
    ended = threading.Event()

    def report() -> None:
        with suppress(WordgraftError):  # The work itself will meet a lasting outage, and tell of it.
            if not report_job(store.database, job_id, runner, stage=watch.stage, done=watch.done, total=watch.total):
                watch.stop = True

    def beat() -> None:
        while not ended.wait(HEARTBEAT_SECONDS):
            report()

    thread = threading.Thread(target=beat, daemon=True)
    thread.start()
    try:
        yield
        report()
    finally:
        ended.set()
        thread.join()


def resume_job(store: Store, job_id: str, *, served: bool) -> Job:
    """Queue a job again. A server takes up only what was given to a server: it reads no path that a command named."""
    job = get_job(store.database, job_id)
    if job.kind == "add":
        paths = [Path(given.path) for given in msgspec.convert(job.request, AddRequest).inputs]
        if served and not all(path.is_relative_to(upload_folder(store.settings, job_id)) for path in paths):
            raise BadInput(f"job {job_id} was started by a command: resume it with `wordgraft jobs resume {job_id}`")
        if served and not all(path.exists() for path in paths):
            raise BadInput(f"the file of job {job_id} was deleted with one of its documents: upload it again")
        if Path("-") in paths:
            raise BadInput(f"job {job_id} read standard input: run its command again")
    return requeue_job(store.database, job_id, served=served)


def run_job(store: Store, job_id: str) -> Job:
    """Run a queued or interrupted job to its end. A failure is recorded on the job, and raised."""
    runner, watch, database = secrets.token_hex(8), Watch(), store.database
    job = claim_job(database, job_id, runner)
    if job is None:
        raise Conflict(f"job {job_id} is {get_job(database, job_id).state}")
    watch.stop = job.cancelling
    try:
        with _heartbeat(store, job_id, runner, watch), forgetting_removals(store):
            result = _work(store, job, watch)
    except (Cancelled, KeyboardInterrupt, SystemExit) as stop:
        finish_job(database, job_id, runner, "cancelled" if isinstance(stop, Cancelled) else "interrupted")
        raise
    except Exception as error:
        # Only our own and the system's messages are stored: another exception may quote a document.
        ours = isinstance(error, WordgraftError | OSError)
        message = str(error) if ours else f"unexpected {type(error).__name__}; see the log"
        with suppress(WordgraftError):
            finish_job(database, job_id, runner, "failed", error=message)
        raise
    finish_job(database, job_id, runner, "done", result=result)
    discard_upload(store.settings, job_id)
    return get_job(database, job_id)
