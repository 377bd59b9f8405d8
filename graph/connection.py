"""The way to Neo4j, managed or outside: transactions that are retried, and failures that a user can understand."""

import logging
import random
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any, TypeVar

from neo4j import READ_ACCESS, Address, Driver, GraphDatabase, ManagedTransaction, Query, Record, Session, unit_of_work
from neo4j.exceptions import (
    ConfigurationError,
    ConnectionAcquisitionTimeoutError,
    DatabaseError,
    DatabaseUnavailable,
    DriverError,
    IncompleteCommit,
    Neo4jError,
    ServiceUnavailable,
    SessionExpired,
)

from graph.errors import BadInput, LimitExceeded, Unavailable
from graph.server.managed import ManagedServer
from graph.server.process import HOST
from graph.server.startup import DATABASE, USER, full_disk, read_password
from graph.settings import Settings
from migrations.runner import Refused, migrate, shipped

T = TypeVar("T")

CONNECT_SECONDS = 5
RETRY_SECONDS = 30  # Long enough for an outside server to restart.
MOST_REVIVALS = 3

_LOST = (ServiceUnavailable, SessionExpired, DatabaseUnavailable, ConnectionAcquisitionTimeoutError, IncompleteCommit)

# The driver logs every broken connection, and Python prints what no handler takes.
logging.getLogger("neo4j").addHandler(logging.NullHandler())
logging.getLogger("neo4j").propagate = False


@contextmanager
def connect(settings: Settings) -> Iterator["Database"]:
    """The project's database, running and migrated."""
    database = Database(settings)
    try:
        yield database
    finally:
        database.close()


class Database:
    """Safe to share between threads. `driver` stays valid when the managed server comes back on another port."""

    def __init__(self, settings: Settings) -> None:
        self.server: ManagedServer | None = None
        self._revival = threading.Lock()
        self._revived_at = 0.0
        with ExitStack() as opened:
            if settings.neo4j_uri:
                self.name, self._uri = settings.neo4j_database, settings.neo4j_uri
                self.driver = _outside_driver(settings, settings.neo4j_uri)
            else:
                self.server = ManagedServer(settings)
                opened.callback(self.server.leave)
                self._launch = self.server.join()
                self.name, self._uri = DATABASE, self._launch.uri
                auth = (USER, read_password(self.server.folder))
                self.driver = _driver(self._uri, auth, resolver=lambda _: [Address((HOST, self._launch.port))])
            opened.callback(self.driver.close)
            try:
                self._retrying(lambda: migrate(self.driver, self.name, shipped()), outage_seconds=0)
            except Refused as refusal:
                raise Unavailable(f"The database {self.name} of {self._place} {refusal}.") from refusal
            self._opened = opened.pop_all()

    def close(self) -> None:
        self._opened.close()

    def rows(self, query: str, /, *, timeout: float | None = None, **parameters: Any) -> list[dict[str, Any]]:
        """One read. A node comes back as a dictionary of its properties."""

        def attempt() -> list[dict[str, Any]]:
            with self._reading() as session:  # One round trip, where a managed transaction takes two.
                return session.run(Query(query, timeout=timeout), parameters).data()

        return self._retrying(attempt, timeout or RETRY_SECONDS)

    def read(self, work: Callable[[ManagedTransaction], T], timeout: float | None = None) -> T:
        def attempt() -> T:
            with self._reading() as session:
                result: T = session.execute_read(unit_of_work(timeout=timeout)(work))
                return result

        return self._retrying(attempt, timeout or RETRY_SECONDS)

    def write(self, work: Callable[[ManagedTransaction], T]) -> T:
        """`work` must be safe to repeat, even after it has committed: a broken connection hides whether it did."""

        def attempt() -> T:
            if self.server:
                self.server.check_folder()
            with self.driver.session(database=self.name) as session:
                return session.execute_write(work)

        return self._retrying(attempt, RETRY_SECONDS)

    def stream(self, query: str, /, **parameters: Any) -> Iterator[Record]:
        """A read too large for memory. Once a record has been handed out, a failure is raised and not retried."""
        with ExitStack() as sessions:

            def attempt() -> Iterator[Record]:
                result = sessions.enter_context(self._reading()).run(query, parameters)
                result.peek()
                return iter(result)

            records = self._retrying(attempt, RETRY_SECONDS)
            try:
                yield from records
            except (DriverError, Neo4jError) as error:
                raise self._explain(error) from error

    @property
    def _place(self) -> str:
        return f"the Neo4j server in {self.server.folder}" if self.server else f"the Neo4j server at {self._uri}"

    def _reading(self) -> Session:
        return self.driver.session(database=self.name, default_access_mode=READ_ACCESS)

    def _retrying(self, attempt: Callable[[], T], outage_seconds: float) -> T:
        """Retry after a deadlock, after reviving the managed server, and while an outside one is briefly away."""
        revivals, delay = 0, 0.02
        first_failure = None
        while True:
            began = time.monotonic()
            try:
                return attempt()
            except UnicodeEncodeError as error:
                around = error.object[max(error.start - 20, 0) : error.end + 20]
                raise BadInput(f"Text with a lone surrogate is not valid Unicode: {around!a}.") from error
            except (DriverError, Neo4jError) as error:
                first_failure = first_failure or time.monotonic()
                failure = self._explain(error)
                lost = isinstance(error, _LOST)
                if self.server and (lost or isinstance(error, DatabaseError) or _is_shutdown(error)):
                    revivals += 1
                    if revivals > MOST_REVIVALS or full_disk(self.server.folder):
                        raise failure from error
                    self._revive(self.server, began)
                    continue
                passing = lost or _is_shutdown(error) or (error.is_retryable() and isinstance(failure, Unavailable))
                if not passing or time.monotonic() - first_failure >= (outage_seconds if lost else RETRY_SECONDS):
                    if failure is error:
                        raise
                    raise failure from error
            time.sleep(delay * random.uniform(0.5, 1))
            delay = min(delay * 2, 1)

    def _revive(self, server: ManagedServer, attempted_at: float) -> None:
        with self._revival:
            if self._revived_at < attempted_at:  # Otherwise another thread has just done it.
                self._launch = server.revive()
                self._revived_at = time.monotonic()

    def _explain(self, error: DriverError | Neo4jError) -> Exception:
        """A WordgraftError, or the error itself if the query is at fault."""
        code = str(error.code) if isinstance(error, Neo4jError) else ""
        if self.server and isinstance(error, (*_LOST, DatabaseError)):
            self.server.check_folder()
            if cause := full_disk(self.server.folder):
                return Unavailable(f"Cannot use {self._place}: {cause}. Free some space and run the command again.")
        if "TimedOut" in code or code.endswith("LockClientStopped"):
            return LimitExceeded("The query took longer than its time limit, and was stopped.")
        if "OutOfMemory" in code or code.endswith("TransactionMemoryLimit"):
            remedy = "Raise WORDGRAFT_HEAP_MEGABYTES" if self.server else "Raise its heap size"
            return LimitExceeded(f"The work needs more memory than {self._place} has. {remedy}.")
        if ".Security." in code:
            reason = f"Check NEO4J_USERNAME and NEO4J_PASSWORD. It said: {_message(error)}"
            return Unavailable(f"Access to {self._place} was refused. {reason}")
        if code.endswith("DatabaseNotFound"):
            return Unavailable(f"There is no database {self.name} on {self._place}. Check NEO4J_DATABASE.")
        if isinstance(error, _LOST):
            remedy = f"See {self.server.folder / 'logs'}" if self.server else "Check NEO4J_URI, and that it is running"
            return Unavailable(f"Cannot reach {self._place}: {_message(error).rstrip('.')}. {remedy}.")
        if isinstance(error, DatabaseError) or error.is_retryable() or _is_shutdown(error):
            return Unavailable(f"The work failed on {self._place}: {_message(error)}")
        return error


def _is_shutdown(error: Exception) -> bool:
    """A server that is stopping terminates its transactions."""
    return isinstance(error, Neo4jError) and error.code == "Neo.ClientError.Transaction.Terminated"


def _message(error: DriverError | Neo4jError) -> str:
    text = error.message if isinstance(error, Neo4jError) else str(error)
    return (text or type(error).__name__).strip().splitlines()[-1]


def _outside_driver(settings: Settings, uri: str) -> Driver:
    password = settings.neo4j_password
    try:
        return _driver(uri, (settings.neo4j_username, password.get_secret_value()) if password else None)
    except (ConfigurationError, ValueError) as error:
        raise BadInput(f"NEO4J_URI is not an address such as bolt://localhost:7687: {error}") from error


def _driver(uri: str, auth: tuple[str, str] | None, **options: Any) -> Driver:
    return GraphDatabase.driver(
        uri,
        auth=auth,
        connection_timeout=CONNECT_SECONDS,
        max_transaction_retry_time=0,  # Database retries, since it can also start the server again.
        notifications_min_severity="OFF",
        telemetry_disabled=True,
        **options,
    )
