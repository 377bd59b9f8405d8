"""A server's background runner: one job at a time, each in a process of its own, so that requests never wait."""

import logging
import multiprocessing
import os
import signal
import sys
import threading
from contextlib import suppress
from multiprocessing.process import BaseProcess

from graph.errors import WordgraftError
from graph.jobs import list_jobs
from graph.settings import Settings
from graph.store import Store, open_store
from learner.pool import exit_with_parent

_POLL_SECONDS = 2
_STOP_SECONDS = 15
_MAX_ATTEMPTS = 3  # A job that keeps killing its process is left for someone to resume.

log = logging.getLogger(__name__)


def _job_process(settings: Settings, job_id: str) -> None:
    from learner.pipelines.jobs import run_job

    exit_with_parent()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # The job then records that it was interrupted.
    if hasattr(os, "nice"):
        os.nice(5)
    with suppress(WordgraftError), open_store(settings) as store:  # The job's record has the message.
        run_job(store, job_id)


class JobRunner:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._wanted = threading.Event()
        self._stopping = False
        self._process: BaseProcess | None = None
        self._attempts: dict[str, int] = {}
        self._thread = threading.Thread(target=self._serve, name="jobs", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def wake(self) -> None:
        """Call after queueing a job with `served=True`."""
        self._wanted.set()

    def stop(self) -> None:
        """A running job is left interrupted, and the next server goes on with it."""
        self._stopping = True
        self._wanted.set()
        for end in (BaseProcess.terminate, BaseProcess.kill):
            if (process := self._process) is not None and process.is_alive():
                end(process)
            self._thread.join(_STOP_SECONDS)

    def _next(self) -> str | None:
        waiting = list_jobs(self._store.database, states=["queued", "interrupted"], limit=1000)
        ready = [job for job in waiting if job.state == "queued" or self._attempts.get(job.id, 0) < _MAX_ATTEMPTS]
        return min((job.id for job in ready if job.served), default=None)

    def _serve(self) -> None:
        while not self._stopping:
            self._wanted.clear()
            try:
                job_id = self._next()
            except WordgraftError as error:
                log.warning("cannot look for jobs: %s", error)
                job_id = None
            if job_id is not None and not self._stopping:
                self._attempts[job_id] = self._attempts.get(job_id, 0) + 1
                process = multiprocessing.get_context("spawn").Process(
                    target=_job_process, args=(self._store.settings, job_id)
                )
                process.start()
                self._process = process
                process.join()
                if process.exitcode == 0:
                    continue
            self._wanted.wait(_POLL_SECONDS)
