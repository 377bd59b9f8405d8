"""What a running server holds: the store, its threads, and a view of the project that follows other processes."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from functools import cached_property, partial
from typing import NamedTuple, TypeVar

from filelock import FileLock
from starlette.requests import HTTPConnection

from graph.lexicon.curated import Lexicon
from graph.queries.feed import removed_documents
from graph.records.project import ProjectState
from graph.store import Store
from graph.tokens import Token, list_tokens
from learner.pipelines.job_runner import JobRunner
from learner.pipelines.project import analysis_cache

T = TypeVar("T")

POLL_SECONDS = 0.4

log = logging.getLogger(__name__)


class View(NamedTuple):
    state: ProjectState
    lexicon: Lexicon


class Runtime:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.settings = store.settings
        self.jobs = JobRunner(store)
        # Apart, so that writers who wait for the lock never take a reader's thread.
        self.readers = ThreadPoolExecutor(8, "read")
        self.writers = ThreadPoolExecutor(4, "write")
        self.analysers = ThreadPoolExecutor(2, "analyse")
        self._follower = ThreadPoolExecutor(1, "follow")  # One thread, so a later view never gives way to an earlier.
        self._tokens: dict[str, Token] = {}
        self._purged = 0  # How much of the feed has been checked for removed documents.
        self._moved = asyncio.Event()
        self._next_look: asyncio.Future[View] | None = None
        self._next_has_begun = True
        self.view = self._look()

    @cached_property
    def session_key(self) -> bytes:
        """Kept in the project folder, so that sessions outlast a restart."""
        self.settings.home.mkdir(mode=0o700, parents=True, exist_ok=True)
        path = self.settings.home / "session.key"
        with FileLock(path.with_suffix(".lock")):
            path.touch(mode=0o600)
            if not path.stat().st_size:
                path.write_bytes(secrets.token_bytes(32))
            return path.read_bytes()

    def _look(self) -> View:
        self._next_has_begun = True  # Whoever asks from now on may have written what this look will miss.
        self._tokens = {token.hash: token for token in list_tokens(self.store.database) if not token.revoked}
        state = self.store.state()
        self.view = View(state, self.store.refresh(state))
        return self.view

    async def catch_up(self) -> View:
        """See all that was committed before this call. Callers who come together share one look."""
        if self._next_look is None or self._next_has_begun:
            self._next_has_begun = False
            self._next_look = asyncio.get_running_loop().run_in_executor(self._follower, self._look)
        view = await asyncio.shield(self._next_look)
        self._moved.set()
        self._moved.clear()
        return view

    async def token(self, token_hash: str) -> Token | None:
        if token_hash not in self._tokens:
            await self.catch_up()  # It may have been made a moment ago.
        return self._tokens.get(token_hash)

    async def next_look(self) -> None:
        await self._moved.wait()

    async def run(self, threads: ThreadPoolExecutor, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(threads, work)

    def _purge(self, until: int) -> None:
        """Another process, with another project folder, cannot reach this one's cache."""
        analysis_cache(self.store).forget(removed_documents(self.store.database, self._purged, until))
        self._purged = until

    async def _follow(self) -> None:
        failing = False
        while True:
            try:
                changes = (await self.catch_up()).state.changes
                if changes != self._purged:
                    await self.run(self.readers, partial(self._purge, changes))
                if failing:
                    log.info("the database is back")
                failing = False
            except Exception:  # Nothing may end this loop: it is how revocations arrive.
                if not failing:
                    log.warning("cannot follow the database", exc_info=True)
                failing = True
            await asyncio.sleep(POLL_SECONDS)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        follower = asyncio.create_task(self._follow())
        self.jobs.start()
        try:
            yield
        finally:
            follower.cancel()
            with suppress(asyncio.CancelledError):
                await follower
            await asyncio.to_thread(self._stop)

    def _stop(self) -> None:
        self.jobs.stop()
        for threads in (self.analysers, self.writers, self.readers, self._follower):
            threads.shutdown(cancel_futures=True)


def runtime_of(connection: HTTPConnection) -> Runtime:
    runtime: Runtime = connection.app.state.runtime
    return runtime
