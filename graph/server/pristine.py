"""New stores. Neo4j's first start is slow, and ruins the store if it is interrupted.

So it happens once per machine, in a scratch folder, and each project begins as a copy of the result.
"""

import secrets
import shutil
import subprocess
from pathlib import Path

from graph.downloads import build_once
from graph.errors import Unavailable
from graph.progress import progress
from graph.server.process import stop_abandoned_servers, stop_server
from graph.server.runtime import Runtime, environment
from graph.server.startup import INHERITED_PASSWORD_FILE, PASSWORD_FILE, start
from graph.settings import Settings


def create_store(settings: Settings, runtime: Runtime, folder: Path) -> None:
    def copy_pristine(scratch: Path) -> None:
        pristine = build_once(
            settings.cache.resolve() / "neo4j" / f"pristine-{runtime.release}",
            lambda first: _first_start(settings, runtime, first),
        )
        shutil.copytree(pristine / "data", scratch / "data")
        shutil.copy(pristine / PASSWORD_FILE, scratch / INHERITED_PASSWORD_FILE)
        _new_password(scratch)

    build_once(folder, copy_pristine)


def _new_password(folder: Path) -> str:
    password = secrets.token_hex(24)  # Neo4j's tools misread a leading "-" and a "#".
    (folder / PASSWORD_FILE).touch(mode=0o600)
    (folder / PASSWORD_FILE).write_text(password, encoding="utf-8")
    return password


def _first_start(settings: Settings, runtime: Runtime, folder: Path) -> None:
    stop_abandoned_servers(settings)  # An interrupted first start may still be running here.
    with progress("Preparing Neo4j, once for this machine"):
        (folder / "conf").mkdir()
        (folder / "conf" / "neo4j.conf").touch()
        # An argument file keeps the password out of the process list.
        (folder / "arguments").write_text(f"org.neo4j.cli.AdminTool dbms set-initial-password {_new_password(folder)}")
        tool = subprocess.run(
            runtime.command("-XX:TieredStopAtLevel=1", "@arguments"),
            cwd=folder,
            env=environment(folder),
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
        if tool.returncode:  # Started now, the server would accept Neo4j's default password.
            output = " ".join((tool.stderr or tool.stdout).split())[:400]
            raise Unavailable(f"{runtime.java} could not set Neo4j's password (it needs Java 17 or later): {output}")
        (folder / "arguments").unlink()
        stop_server(settings, start(settings, runtime, folder))
