"""Real servers, which take seconds to start. So one test may make several points about one server."""

import os
import shutil
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from graph.connection import connect
from graph.errors import Conflict, Unavailable
from graph.server import process
from graph.server.managed import ManagedServer
from graph.server.runtime import find_runtime
from graph.server.startup import read_password
from graph.settings import Settings
from tests.servers import as_outside, launch_of, write

CLIENT = """
import sys
from graph.connection import connect
from graph.settings import Settings
with connect(Settings()):
    print("joined", flush=True)
    sys.stdin.read()
"""


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """Makes settings for small servers, and stops whatever a test leaves running."""
    made = []

    def settings_for(name="home", **changed):
        home = tmp_path_factory.mktemp("managed") / name
        made.append(Settings(**{"home": home, "heap_megabytes": 256, "page_cache_megabytes": 16} | changed))
        return made[-1]

    yield settings_for
    for settings in made:
        if launch := launch_of(settings):
            process.stop_server(settings, launch, gently=False)


@pytest.fixture(scope="module")
def shared(project):
    return project()


@pytest.fixture
def running(shared):
    ManagedServer(shared).keep()
    return shared


def client(settings):
    """Another process that holds the server until it is killed."""
    names = ("home", "cache", "java", "neo4j_jars", "heap_megabytes", "page_cache_megabytes")
    variables = {f"WORDGRAFT_{name.upper()}": str(getattr(settings, name) or "") for name in names}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen([sys.executable, "-c", CLIENT], env=os.environ | variables, **pipes)


def notes(database):
    return [row["text"] for row in database.rows("MATCH (n:Note) RETURN n.text AS text ORDER BY text")]


def with_empty_cache(project, tmp_path, **changed):
    runtime = find_runtime(Settings())
    return project(**{"cache": tmp_path / "cache", "java": runtime.java, "neo4j_jars": runtime.jars} | changed)


def test_a_first_start_that_is_killed_does_no_harm(project, tmp_path):
    settings = with_empty_cache(project, tmp_path)
    with client(settings) as first:
        while not list(settings.cache.glob("neo4j/*.partial-*/data/databases/system")):
            assert first.poll() is None
            time.sleep(0.05)
        [orphan] = psutil.Process(first.pid).children()
        first.kill()
    with connect(settings) as database:
        assert len(database.rows("SHOW LOOKUP INDEXES YIELD state WHERE state = 'ONLINE'")) == 2
    assert not process.is_alive(orphan)


def test_nothing_starts_if_the_password_was_not_set(project, tmp_path):
    java = tmp_path / "java"
    java.write_text(f"#!/bin/sh\necho call >> '{tmp_path}/calls'\necho too old >&2\nexit 1\n")
    java.chmod(0o700)
    settings = with_empty_cache(project, tmp_path, java=java)
    with pytest.raises(Unavailable, match=r"could not set Neo4j's password.*too old"), connect(settings):
        pass
    assert (tmp_path / "calls").read_text() == "call\n"
    assert not (settings.home / "neo4j").exists()


def test_an_awkward_path_a_plain_locale_and_a_taken_port(project, monkeypatch):
    settings = project("café #1 $x %d {y}")
    monkeypatch.setenv("LC_ALL", "C")
    with socket.create_server((process.HOST, 0)) as taken:
        ports = [process.free_port(), taken.getsockname()[1]]
        monkeypatch.setattr(process, "free_port", ports.pop)
        with connect(settings) as database:
            assert notes(database) == []
    assert ports == []
    assert launch_of(settings).process() is None


def test_a_server_that_cannot_start_says_why(project):
    with (
        pytest.raises(Unavailable, match=r"did not start: .*[Mm]emory"),
        connect(project(page_cache_megabytes=1 << 30)),
    ):
        pass


def test_only_the_owner_gets_in(running, tmp_path):
    launch = launch_of(running)
    listening = [each.laddr for each in launch.process().net_connections() if each.status == psutil.CONN_LISTEN]
    assert [(address.ip.removeprefix("::ffff:"), address.port) for address in listening] == [("127.0.0.1", launch.port)]
    assert running.home.stat().st_mode & 0o077 == 0
    password = read_password(running.home / "neo4j")
    assert password.isalnum()
    assert password not in " ".join(launch.process().cmdline())
    pristine = running.cache / "neo4j" / f"pristine-{find_runtime(running).release}"
    for wrong in ("neo4j", read_password(pristine)):
        with pytest.raises(Unavailable, match="refused"), connect(as_outside(running, tmp_path, neo4j_password=wrong)):
            pass


def test_a_killed_server_comes_back_for_all_threads_with_its_writes(running):
    with connect(running) as database, ThreadPoolExecutor(8) as pool:
        write(database, "MERGE (:Note {text: 'before the kill'})")
        list(pool.map(lambda _: notes(database), range(16)))
        killed = launch_of(running)
        killed.process().kill()
        answers = pool.map(lambda _: notes(database), range(16))
        while launch_of(running) in (killed, None) or not (starting := launch_of(running).process()):
            time.sleep(0.05)
        starting.kill()
        assert all("before the kill" in found for found in answers)
        assert launch_of(running) != killed
        ManagedServer(running).keep()


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can limit another process's file size.")
def test_a_server_that_could_not_write_is_restarted_and_an_outside_client_waits(running, tmp_path, monkeypatch):
    damaged = launch_of(running)
    monkeypatch.setattr(process, "free_port", lambda: damaged.port)
    with connect(running) as database, connect(as_outside(running, tmp_path)) as outside:
        server = damaged.process()
        server.rlimit(psutil.RLIMIT_FSIZE, (1, 1))  # To Neo4j, this is a full disk.
        with ThreadPoolExecutor(1) as pool:
            written = pool.submit(write, database, "MERGE (:Note {text: 'after the failure'})")
            while process.is_alive(server) and not written.done():
                time.sleep(0.05)
            assert outside.rows("RETURN 1 AS one") == [{"one": 1}]
            written.result()
        assert "after the failure" in notes(outside)
        assert launch_of(running) != damaged
        ManagedServer(running).keep()


def test_a_full_disk_is_named_and_nothing_starts_on_it(project, monkeypatch):
    settings = project()
    monkeypatch.setattr(process, "NEARLY_FULL_BYTES", 1 << 60)
    with pytest.raises(Unavailable, match=r"disk that holds .* is full"), connect(settings):
        pass
    assert launch_of(settings) is None


def test_a_copy_has_its_own_server_which_stops_when_the_folder_moves(running, project):
    copy, moved = project(), project()
    with connect(running) as original:
        shutil.copytree(running.home, copy.home)
        with connect(copy) as database:
            write(database, "MERGE (:Note {text: 'in the copy'})")
            assert "in the copy" not in notes(original)
            server = launch_of(copy).process()
            copy.home.rename(moved.home)
            with pytest.raises(Unavailable, match="moved or deleted"):
                write(database, "MERGE (:Note {text: 'lost'})")
            assert not process.is_alive(server)
    assert not copy.home.exists()
    assert launch_of(running).process()

    with connect(moved) as database:
        assert {"in the copy", "lost"} & set(notes(database)) == {"in the copy"}
        server = launch_of(moved).process()
        ManagedServer(moved).keep()
    shutil.rmtree(moved.home)
    with connect(running):
        assert not process.is_alive(server)


def test_the_last_client_stops_the_server_and_a_killed_one_does_not_count(running, tmp_path):
    launch = launch_of(running)
    with client(running) as other:
        assert other.stdout.readline() == b"joined\n"
        with pytest.raises(Conflict, match=f"in use by process {other.pid}"):
            ManagedServer(running).stop()
        with connect(running):
            pass
        other.kill()
    assert launch.process()

    with connect(as_outside(running, tmp_path)) as outside:
        outside.driver.session().begin_transaction().run("CREATE (:Note {text: 'never committed'})").consume()
        with connect(running):
            assert launch_of(running) == launch
    assert launch.process() is None
    assert "Stopped." in (running.home / "neo4j/logs/neo4j.log").read_text()
    assert not ManagedServer(running).stop()
