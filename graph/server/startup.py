"""From a launch to a server that answers, or to the reason why it does not."""

import re
import socket
import time
from contextlib import suppress
from pathlib import Path

import psutil
from neo4j import GraphDatabase
from neo4j.exceptions import AuthError, DriverError, Neo4jError

from graph.errors import Unavailable
from graph.server.process import HOST, Launch, is_alive, launch_server, require_space, stop_server
from graph.server.runtime import Runtime
from graph.settings import Settings

USER = "neo4j"
DATABASE = "neo4j"
PASSWORD_FILE = "password"
INHERITED_PASSWORD_FILE = "inherited-password"

START_SECONDS = 600  # Recovery after a crash replays the transaction log.
UNHEALTHY_SECONDS = 5
ATTEMPTS = 3


def start(settings: Settings, runtime: Runtime, folder: Path) -> Launch:
    attempts = 0
    while True:
        require_space(folder)
        launch, process = launch_server(settings, runtime, folder)
        try:
            if wait_until_ready(launch, process):
                return launch
        except BaseException:
            stop_server(settings, launch, gently=False)
            raise
        stop_server(settings, launch, gently=False)
        require_space(folder)
        attempts += 1
        cause = _logged_cause(folder)
        may_pass = cause is None or "Address already in use" in cause
        if not may_pass or attempts == ATTEMPTS:
            cause = cause or "it was killed, perhaps for want of memory"
            raise Unavailable(f"The Neo4j server in {folder} did not start: {cause}. See {folder / 'logs'}.")


def wait_until_ready(launch: Launch, process: psutil.Process) -> bool:
    """False if the process exits, or lives on without answering, as it does after the disk has filled."""
    deadline = time.monotonic() + START_SECONDS
    while is_alive(process) and time.monotonic() < deadline:
        # Whoever else may have taken the port is never sent the password.
        if _listens(process, launch.port):
            deadline = min(deadline, time.monotonic() + UNHEALTHY_SECONDS)
            if _answers(launch):
                return True
        require_space(Path(launch.folder))  # A start on a full disk neither ends nor fails.
        time.sleep(0.1)
    return False


def read_password(folder: Path) -> str:
    return (folder / PASSWORD_FILE).read_text(encoding="utf-8").strip()


def _listens(process: psutil.Process, port: int) -> bool:
    try:
        socket.create_connection((HOST, port), timeout=1).close()  # Far cheaper than listing the process's sockets.
        return any(c.status == psutil.CONN_LISTEN and c.laddr.port == port for c in process.net_connections("tcp"))
    except (OSError, psutil.Error):
        return False


def _answers(launch: Launch) -> bool:
    folder = Path(launch.folder)
    try:
        _replace_inherited_password(launch)
        _run(launch, read_password(folder), DATABASE, "RETURN 1")
    except AuthError as error:
        raise Unavailable(
            f"The Neo4j server in {folder} refuses the password in {folder / PASSWORD_FILE}. "
            "If you changed the password, write the new one there."
        ) from error
    except (DriverError, Neo4jError):
        return False
    return True


def _replace_inherited_password(launch: Launch) -> None:
    """A new store is a copy of the pristine one, whose password it must not keep."""
    inherited = Path(launch.folder) / INHERITED_PASSWORD_FILE
    if inherited.exists():
        old, new = inherited.read_text(encoding="utf-8"), read_password(inherited.parent)
        with suppress(AuthError):  # It was replaced just before a crash.
            _run(launch, old, "system", "ALTER CURRENT USER SET PASSWORD FROM $old TO $new", old=old, new=new)
        inherited.unlink()


def _run(launch: Launch, password: str, database: str, query: str, **parameters: str) -> None:
    with (
        GraphDatabase.driver(launch.uri, auth=(USER, password), telemetry_disabled=True) as driver,
        driver.session(database=database) as session,
    ):
        session.run(query, dict(parameters)).consume()


def _logged_cause(folder: Path) -> str | None:
    """Neo4j's innermost error, or else what Java printed."""
    log, console = (
        (folder / "logs" / name).read_text(encoding="utf-8", errors="replace") for name in ("neo4j.log", "console.log")
    )
    errors = re.findall(r"^Caused by: (?:[\w.$]+: )*(.+)", log, re.M) or re.findall(r" ERROR +(.+)", log)
    cause: str = errors[-1] if errors else " ".join(re.findall(r"^\w.+", console, re.M))[:400]
    return cause.strip().rstrip(".") or None
