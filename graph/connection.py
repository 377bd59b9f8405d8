"""The way to Neo4j, managed or outside: transactions that are retried, and failures that a user can understand."""

import logging
import os
import random
import socket
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any, TypeVar

from neo4j import READ_ACCESS, Address, Driver, GraphDatabase, ManagedTransaction, Query, Record, Session, unit_of_work
from neo4j.exceptions import ConfigurationError, DriverError, Neo4jError
from neo4j.graph import Node

from graph.driver_faults import Fault, classify, explain
from graph.errors import BadInput, Conflict, Unavailable
from graph.server.managed import ManagedServer
from graph.server.process import HOST
from graph.server.startup import DATABASE, USER, read_password
from graph.settings import Settings
from migrations.runner import Refused, migrate, shipped

T = TypeVar("T")

CONNECT_SECONDS = 5
RETRY_SECONDS = 30  # Long enough for an outside server to restart.
MOST_REVIVALS = 3

# Access is refused when another project's server has taken the port of one that died.
_REVIVABLE = (Fault.OUTAGE, Fault.DAMAGE, Fault.ACCESS)

# The driver logs every broken connection, and Python prints what no handler takes.
logging.getLogger("neo4j").addHandler(logging.NullHandler())
logging.getLogger("neo4j").propagate = False


@contextmanager
def connect(settings: Settings, *, restoring: bool = False) -> Iterator["Database"]:
    """The project's database, running and migrated. Only a restore may open one that is half restored."""
    database = Database(settings)
    try:
        if not restoring and database.rows("MATCH (r:Restore) RETURN r.run LIMIT 1"):
            place = settings.neo4j_uri or settings.home
            raise Conflict(
                f"a restore into {place} is unfinished; if it was interrupted, run `wordgraft restore` again"
            )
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
                self._launch = self.server.join()
                opened.callback(self.server.leave)
                self.name, self._uri = DATABASE, self._launch.uri
                auth = (USER, read_password(self.server.folder))
                self.driver = _driver(
                    self._uri, self.name, auth, resolver=lambda _: [Address((HOST, self._launch.port))]
                )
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
                result = session.run(Query(query, timeout=timeout), parameters)
                keys = result.keys()
                return [dict(zip(keys, map(_plain, record), strict=True)) for record in result]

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
                if fault := classify(error):
                    raise explain(fault, error, self._place, managed=self.server is not None) from error
                raise

    def other_clients(self) -> list[str]:
        """The other Wordgraft processes that are connected to this database."""
        prefix = _client_prefix(self.name)
        agents = self.rows("CALL dbms.listConnections() YIELD userAgent RETURN DISTINCT userAgent AS agent")
        others = {row["agent"] or "" for row in agents} - {_user_agent(self.name)}
        return sorted(agent.removeprefix(prefix) for agent in others if agent.startswith(prefix))

    @property
    def _place(self) -> str:
        return f"the Neo4j server in {self.server.folder}" if self.server else f"the Neo4j server at {self._uri}"

    def _reading(self) -> Session:
        return self.driver.session(database=self.name, default_access_mode=READ_ACCESS)

    def _retrying(self, attempt: Callable[[], T], outage_seconds: float) -> T:
        """Retry after a deadlock, after reviving the managed server, and while an outside one is briefly away."""
        revivals, delay, first_failure = 0, 0.02, None
        while True:
            began = time.monotonic()
            try:
                return attempt()
            except UnicodeEncodeError as error:
                around = error.object[max(error.start - 20, 0) : error.end + 20]
                raise BadInput(f"Text with a lone surrogate is not valid Unicode: {around!a}.") from error
            except (DriverError, Neo4jError) as error:
                first_failure = first_failure or time.monotonic()
                fault = classify(error)
                if fault is None:
                    raise
                patience = {Fault.CONTENTION: RETRY_SECONDS, Fault.OUTAGE: 0 if self.server else outage_seconds}
                if self.server and fault in _REVIVABLE and revivals < MOST_REVIVALS:
                    revivals += 1
                    self._revive(self.server, began)
                elif time.monotonic() - first_failure < patience.get(fault, 0):
                    time.sleep(delay * random.uniform(0.5, 1))
                    delay = min(delay * 2, 1)
                else:
                    raise explain(fault, error, self._place, managed=self.server is not None) from error

    def _revive(self, server: ManagedServer, attempted_at: float) -> None:
        with self._revival:
            if self._revived_at < attempted_at:  # Otherwise another thread has just done it.
                self._launch = server.revive()
                self._revived_at = time.monotonic()


def _plain(value: Any) -> Any:
    # The driver's own `data` is slow, and walks a byte array byte by byte.
    if type(value) is list:
        return [_plain(item) for item in value]
    if type(value) in (dict, Node):
        return {key: _plain(item) for key, item in value.items()}
    return value


def _user_agent(database: str) -> str:
    return f"{_client_prefix(database)}process {os.getpid()} on {socket.gethostname()}"


def _client_prefix(database: str) -> str:
    return f"wordgraft/{database} "


def _outside_driver(settings: Settings, uri: str) -> Driver:
    password = settings.neo4j_password
    auth = (settings.neo4j_username, password.get_secret_value()) if password else None
    # The driver's own message would repeat a password in the address.
    with suppress(ConfigurationError, ValueError):
        if uri.startswith(("bolt", "neo4j")):  # And not Neo4j Browser's address.
            return _driver(uri, settings.neo4j_database, auth)
    raise BadInput(
        "NEO4J_URI must be an address such as bolt://localhost:7687 or neo4j+s://HOST. "
        "The user and the password go in NEO4J_USERNAME and NEO4J_PASSWORD."
    )


def _driver(uri: str, database: str, auth: tuple[str, str] | None, **options: Any) -> Driver:
    return GraphDatabase.driver(
        uri,
        auth=auth,
        user_agent=_user_agent(database),
        connection_timeout=CONNECT_SECONDS,
        connection_acquisition_timeout=2 * CONNECT_SECONDS,  # This one also covers the handshake.
        max_transaction_retry_time=0,  # Database retries, since it can also start the server again.
        notifications_min_severity="OFF",
        telemetry_disabled=True,
        **options,
    )
