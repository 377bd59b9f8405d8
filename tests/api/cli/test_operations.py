import os
from pathlib import Path

import pytest
from typer.testing import CliRunner

from api.cli.main import app
from graph.documents import stored_documents
from graph.errors import BadInput, Conflict
from tests.servers import launch_of


@pytest.fixture
def wordgraft(settings):
    def run(*words):
        return CliRunner().invoke(app, ["--home", str(settings.home), *map(str, words)], catch_exceptions=False)

    return run


def test_db_start_says_how_to_connect_and_db_stop_names_the_clients(wordgraft, database, settings):
    printed = wordgraft("db", "start").stdout
    assert launch_of(settings).uri in printed
    assert Path(printed.rpartition(" in ")[2].strip()).read_text() not in printed
    with pytest.raises(Conflict, match="in use by process"):
        wordgraft("db", "stop")


def test_db_leaves_an_outside_server_alone(wordgraft, monkeypatch):
    monkeypatch.setenv("NEO4J_URI", "bolt://127.0.0.1")
    with pytest.raises(BadInput, match="outside server"):
        wordgraft("db", "start")


def test_a_restore_brings_back_the_same_export(wordgraft, scribe, tmp_path):
    scribe.entry("Porto", "Porto is a city.")
    before = wordgraft("export", "relations").stdout
    wordgraft("backup", tmp_path / "saved")
    scribe.remove("Porto")
    assert wordgraft("export", "relations").stdout != before
    wordgraft("restore", tmp_path / "saved", "--replace")
    assert wordgraft("export", "relations").stdout == before


def test_add_reads_a_pipe_and_syncs_a_link_that_leads_to_a_newer_file(wordgraft, store, tmp_path):
    latest = tmp_path / "latest.jsonl"
    for month in ("may", "june"):
        (tmp_path / f"{month}.jsonl").write_text(f'{{"id": "{month}", "text": "Hello."}}\n')
        latest.unlink(missing_ok=True)
        latest.symlink_to(f"{month}.jsonl")
        wordgraft("add", latest, "--sync")
    reading, writing = os.pipe()
    with os.fdopen(writing, "w") as pipe:
        pipe.write('{"id": "piped", "text": "Hello."}\n')
    with os.fdopen(reading):
        wordgraft("add", f"/dev/fd/{reading}")
    assert [document.id for document in stored_documents(store.database)] == ["june", "piped"]
