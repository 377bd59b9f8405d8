import gzip
import subprocess
import sys
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from graph import backup, backup_file
from graph.backup import back_up, restore
from graph.connection import connect
from graph.errors import BadInput, Conflict
from graph.invariants import violations
from graph.store import Store
from graph.tokens import create_token
from migrations.runner import shipped
from tests.servers import as_outside, write
from tests.support import wipe


def contents(database):
    def described(*values):
        return repr([sorted(value.items()) if isinstance(value, dict) else value for value in values])

    nodes = database.rows("MATCH (n) RETURN labels(n), n")
    edges = database.rows("MATCH (a)-[e]->(b) RETURN a, type(e), properties(e), b")
    return Counter(described(*row.values()) for row in nodes + edges)


@pytest.fixture
def saved(scribe, tmp_path, monkeypatch):
    monkeypatch.setattr(backup_file, "BATCH_ROWS", 100)
    scribe.entry("Porto", "Porto is a city. It is part of [Portugal].")
    create_token(scribe.store, "first", "admin")
    write(scribe.store.database, "CREATE (:`A``b` {bytes: $b, list: [], real: 0.1})-[:`c d` {n: 1}]->()", b=b"\0\xff")
    back_up(scribe.store, tmp_path / "project.backup")
    return tmp_path / "project.backup"


def test_a_managed_servers_backup_is_complete_on_an_outside_one(saved, database, settings, tmp_path):
    before = contents(database)
    wipe(database)
    outside = as_outside(settings, tmp_path / "other")
    restore(outside, saved)
    assert contents(database) == before
    assert violations(Store(database, outside)) == []
    assert saved.stat().st_mode & 0o077 == 0


def test_a_project_is_replaced_only_when_that_is_asked_for(saved, scribe, database, settings):
    before = contents(database)
    scribe.entry("Beagle", "Beagle is a dog.")
    later = contents(database)
    with pytest.raises(Conflict, match="--replace"):
        restore(settings, saved)
    assert contents(database) == later
    (settings.home / "cache" / "quotation").write_text("Beagle is a dog.")
    restore(settings, saved, replace=True)
    assert contents(database) == before
    assert not (settings.home / "cache" / "quotation").exists()


def test_a_project_is_not_replaced_under_another_process(saved, settings):
    client = "import sys, graph.connection as c; d = c.Database(c.Settings(home=sys.argv[1])); print(); input()"
    command = [sys.executable, "-u", "-c", f"{client}; d.close()", settings.home]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as other:
        other.stdout.readline()
        with pytest.raises(Conflict, match=f"in use by process {other.pid}"):
            restore(settings, saved, replace=True)
        other.communicate(b"\n")


def test_a_bad_file_changes_nothing(saved, database, settings, tmp_path):
    before, whole = contents(database), saved.read_bytes()
    header, *rest = backup_file.frames(saved)

    def rewritten(*frames):
        with backup_file.writing(tmp_path / "rewritten") as write_frame:
            for frame in frames:
                write_frame(frame)
        return (tmp_path / "rewritten").read_bytes()

    unfinished = rewritten(header, *rest[:-1])
    header.schema = len(shipped()) + 1
    for content, message in [
        (whole[:-20], "cut short"),
        (whole[:-200] + bytes([whole[-200] ^ 1]) + whole[-199:], "damaged"),
        (unfinished, "cut short"),
        (rewritten(header, *rest), "newer release"),
        (gzip.compress(b'{"text": "A document."}'), "not a Wordgraft backup"),
        (b"", "not a Wordgraft backup"),
    ]:
        saved.write_bytes(content)
        with pytest.raises(BadInput, match=message):
            restore(settings, saved, replace=True)
    assert contents(database) == before


def test_an_interrupted_restore_is_no_project_and_is_finished_by_the_same_call(saved, database, settings, monkeypatch):
    before = contents(database)
    wipe(database)

    def interrupted(path):
        yield from list(backup_file.frames(path))[:-2]
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(backup, "frames", interrupted)
        restore(settings, saved)
    assert not Store(database, settings).is_initialised()
    with pytest.raises(Conflict, match="`wordgraft restore` again"), connect(settings):
        pass
    restore(settings, saved)
    assert contents(database) == before


def test_an_older_backup_is_migrated(saved, settings, monkeypatch):
    monkeypatch.setattr("graph.connection.shipped", lambda: [*shipped(), ["MERGE (:Migrated)"]])
    restore(settings, saved, replace=True)
    with connect(settings) as database:
        write(database, "MATCH (s:Schema) SET s.version = $version", version=len(shipped()))
        assert database.rows("MATCH (m:Migrated) RETURN count(m) AS count") == [{"count": 1}]


def test_a_backup_taken_during_writes_is_consistent(saved, scribe, database, settings):
    writing, done = threading.Event(), threading.Event()

    def keep_writing():
        number = 0
        while not done.is_set():
            scribe.entry("Porto", f"Porto is a city. Harbour {(number := number + 1)} is part of [Porto].")
            writing.set()

    with ThreadPoolExecutor(1) as pool:
        writer = pool.submit(keep_writing)
        try:
            assert writing.wait(60)
            back_up(scribe.store, saved)
        finally:
            done.set()
        writer.result()
    restore(settings, saved, replace=True)
    assert violations(Store(database, settings)) == []


def test_a_backup_overwrites_no_other_kind_of_file(scribe, tmp_path):
    (tmp_path / "documents.jsonl").write_text("{}")
    with pytest.raises(Conflict, match="not a backup"):
        back_up(scribe.store, tmp_path / "documents.jsonl")
    assert (tmp_path / "documents.jsonl").read_text() == "{}"
