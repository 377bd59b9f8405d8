"""A project's server, shared between commands: the first starts it and the last stops it.

Each client holds a lock file of its own, so the clients are the locks that cannot be taken, and a killed client counts
for nothing. One more lock, the gate, covers joining, starting, leaving and waiting for the exit.
"""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
from filelock import FileLock, Timeout

from graph.errors import Conflict, Unavailable
from graph.progress import progress
from graph.server.pristine import create_store
from graph.server.process import RECORD, Launch, read_launch, require_space, stop_abandoned_servers, stop_server
from graph.server.runtime import find_runtime
from graph.server.startup import start, wait_until_ready
from graph.settings import Settings


class ManagedServer:
    """One client's hold on the server of the project in `settings.home`."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._home = settings.home.resolve()
        self.folder = self._home / "neo4j"
        self._clients = self._home / "clients"
        self._kept = self.folder / "kept"
        self._hold_file = self._clients / f"{os.getpid()}-{secrets.token_hex(4)}.lock"
        self._hold = FileLock(self._hold_file, thread_local=False)

    def join(self) -> Launch:
        self._make_home()
        with self._gate():
            launch = self._running()
            self._hold.acquire()
        return launch

    def revive(self) -> Launch:
        """For a client whose queries fail: the server, started again if it has died or stopped answering."""
        self.check_folder()
        require_space(self.folder)
        with self._gate():
            return self._running()

    def check_folder(self) -> None:
        if not self._hold_file.exists():
            stop_abandoned_servers(self._settings)
            raise Unavailable(f"The project folder {self._home} was moved or deleted while it was in use.")

    def leave(self) -> None:
        if not self._hold_file.exists():
            self._hold.release()
            stop_abandoned_servers(self._settings)
            return
        with self._gate():
            self._hold.release()
            launch = self._launch()
            if not self._other_clients() and launch and not self._is_kept(launch):
                stop_server(self._settings, launch)

    def keep(self) -> Launch:
        """Leave the server up after its last client, until `stop`."""
        self._make_home()
        with self._gate():
            launch = self._running()
            self._kept.write_text(launch.token)
        return launch

    def stop(self) -> bool:
        """Returns whether a server was running."""
        stop_abandoned_servers(self._settings)
        if not self.folder.exists():
            return False
        with self._gate():
            self._kept.unlink(missing_ok=True)
            if clients := self._other_clients():
                raise Conflict(f"The server is in use by {', '.join(clients)}. It will stop when the last one leaves.")
            launch = self._launch()
            if launch is None or launch.process() is None:
                return False
            stop_server(self._settings, launch)
            return True

    def _make_home(self) -> None:
        with self._naming_the_folder():
            self._home.mkdir(parents=True, exist_ok=True)
            if not any(self._home.iterdir()):  # A folder with the user's own files in it keeps its permissions.
                self._home.chmod(0o700)
            self._clients.mkdir(exist_ok=True)

    @contextmanager
    def _naming_the_folder(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            place = f" ({error.filename})" if error.filename else ""
            raise Unavailable(f"Cannot use the project folder {self._home}: {error.strerror}{place}.") from error

    @contextmanager
    def _gate(self) -> Iterator[None]:
        with self._naming_the_folder(), FileLock(self._home / "gate.lock"):
            yield

    def _launch(self) -> Launch | None:
        """The last launch from this folder. In a copy of a project, the record is the original's."""
        launch = read_launch(self.folder / RECORD)
        return launch if launch and Path(launch.folder).resolve() == self.folder.resolve() else None

    def _is_kept(self, launch: Launch) -> bool:
        return self._kept.exists() and self._kept.read_text() == launch.token

    def _running(self) -> Launch:
        stop_abandoned_servers(self._settings)
        if launch := self._launch():
            if (process := launch.process()) and wait_until_ready(launch, process):
                return launch
            stop_server(self._settings, launch, gently=False)  # A damaged server hangs in a gentle stop.
        runtime = find_runtime(self._settings)
        create_store(self._settings, runtime, self.folder)
        with progress("Starting Neo4j"):
            return start(self._settings, runtime, self.folder)

    def _other_clients(self) -> list[str]:
        clients = []
        for file in sorted(self._clients.glob("*.lock")):
            try:
                FileLock(file).acquire(blocking=False).lock.release()
            except Timeout:
                clients.append(_describe(int(file.name.partition("-")[0])))
            else:
                file.unlink(missing_ok=True)
        return clients


def _describe(pid: int) -> str:
    with suppress(psutil.Error):
        words = psutil.Process(pid).cmdline()[1:3]  # After the interpreter: the program and its command.
        return f"process {pid} ({' '.join(Path(word).name for word in words)})"
    return f"process {pid}"
