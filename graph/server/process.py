"""One Neo4j process: launching it, finding it again, and stopping it.

No process id is saved, since ids are reused. A launch has a random token, which stands on its command line and in two
records that are written before it starts: one in the server's folder and one in the user's cache.
"""

import secrets
import shutil
import socket
import subprocess
import threading
import time
from contextlib import suppress
from pathlib import Path

import msgspec
import psutil

from graph.errors import Unavailable
from graph.server.runtime import Runtime, environment
from graph.settings import MEGABYTE, Settings

HOST = "127.0.0.1"
RECORD = "launch.json"
NEARLY_FULL_BYTES = 8 * MEGABYTE
STOP_SECONDS = 30  # A stop writes out the page cache.
SMALL_HEAP_MEGABYTES = 512

CONFIGURATION = """\
# Wordgraft rewrites this file at every start.
server.default_listen_address={host}
server.bolt.listen_address={host}:{port}
server.bolt.advertised_address={host}:{port}
server.http.enabled=false
server.https.enabled=false
dbms.security.auth_enabled=true
dbms.usage_report.enabled=false
server.bolt.telemetry.enabled=false
server.memory.pagecache.size={page_cache}m
db.tx_log.rotation.retention_policy=keep_none
db.tx_log.preallocate=false
db.transaction.monitor.check.interval=250ms
# The last client has left by then, so an open transaction is not worth waiting for.
db.shutdown_transaction_end_timeout=1s
# Without this, every stop takes 10 s.
internal.dbms.bolt.netty_server_shutdown_quiet_period=0
"""


class Launch(msgspec.Struct, frozen=True):
    token: str
    folder: str
    port: int

    @property
    def uri(self) -> str:
        return f"bolt://{HOST}:{self.port}"

    @property
    def marker(self) -> str:
        return f"-Dwordgraft.launch={self.token}"

    def process(self) -> psutil.Process | None:
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                if self.marker in process.cmdline():
                    return process
        return None

    def is_abandoned(self) -> bool:
        """Whether its folder was moved, deleted or replaced."""
        return read_launch(Path(self.folder) / RECORD) != self


def read_launch(record: Path) -> Launch | None:
    try:
        return msgspec.json.decode(record.read_bytes(), type=Launch)
    except (FileNotFoundError, NotADirectoryError, msgspec.DecodeError):
        return None


def is_disk_full(folder: Path) -> bool:
    return shutil.disk_usage(folder).free < NEARLY_FULL_BYTES


def require_space(folder: Path) -> None:
    if is_disk_full(folder):
        raise Unavailable(f"The disk that holds {folder} is full. Free some space and try again.")


def free_port() -> int:
    with socket.create_server((HOST, 0)) as probe:
        return int(probe.getsockname()[1])


def launch_server(settings: Settings, runtime: Runtime, folder: Path) -> tuple[Launch, psutil.Process]:
    """Start Neo4j in `folder`, detached from the terminal. It is not yet ready."""
    launch = Launch(secrets.token_hex(16), str(folder), free_port())
    memory = psutil.virtual_memory().total // MEGABYTE
    heap = settings.heap_megabytes or min(max(memory // 6, 512), 8192)
    page_cache = settings.page_cache_megabytes or min(max(memory // 12, 64), 8192)

    for part in (folder / "conf", folder / "logs", _registry(settings)):
        part.mkdir(parents=True, exist_ok=True)
    (folder / "conf" / "neo4j.conf").write_text(
        CONFIGURATION.format(host=HOST, port=launch.port, page_cache=page_cache)
    )
    (folder / "logs" / "neo4j.log").write_bytes(b"")  # So that a failure is explained by this start's lines alone.
    for record in (folder / RECORD, _registry(settings) / f"{launch.token}.json"):
        record.write_bytes(msgspec.json.encode(launch))

    command = runtime.command(
        launch.marker,
        f"-Xmx{heap}m",
        "-XX:+ExitOnOutOfMemoryError",
        # A small server does too little to repay the optimising compiler and the concurrent collector.
        *(["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"] if heap <= SMALL_HEAP_MEGABYTES else []),
        *(f"--add-opens=java.base/{package}=ALL-UNNAMED" for package in ("java.nio", "java.io", "sun.nio.ch")),
        "org.neo4j.server.CommunityEntryPoint",
        f"--home-dir={folder}",
        f"--config-dir={folder / 'conf'}",
    )
    with (folder / "logs" / "console.log").open("wb") as console:
        child = subprocess.Popen(
            command,
            cwd=folder,
            env=environment(folder),
            stdin=subprocess.DEVNULL,
            stdout=console,
            stderr=console,
            start_new_session=True,
        )
    process = psutil.Process(child.pid)
    threading.Thread(target=child.wait, daemon=True).start()  # Leave no zombie.
    return launch, process


def is_alive(process: psutil.Process) -> bool:
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def stop_server(settings: Settings, launch: Launch, *, gently: bool = True) -> None:
    """A kill loses no committed write; it only makes the next start slower."""
    if process := launch.process():
        gently = gently and not is_disk_full(Path(launch.folder))  # The last checkpoint would hang.
        for end in (process.terminate, process.kill) if gently else (process.kill,):
            with suppress(psutil.NoSuchProcess):
                end()
            deadline = time.monotonic() + STOP_SECONDS
            while is_alive(process) and time.monotonic() < deadline:
                time.sleep(0.02)
        if is_alive(process):
            raise Unavailable(f"The Neo4j server of {launch.folder}, process {process.pid}, does not stop.")
    (_registry(settings) / f"{launch.token}.json").unlink(missing_ok=True)


def stop_abandoned_servers(settings: Settings) -> None:
    """A server whose folder is gone would go on acknowledging writes."""
    for record in _registry(settings).glob("*.json"):
        with suppress(PermissionError):
            if (launch := read_launch(record)) and launch.is_abandoned():
                # A gentle stop would write into whatever is at its old path now.
                stop_server(settings, launch, gently=False)


def _registry(settings: Settings) -> Path:
    return settings.cache / "neo4j" / "running"
