import gzip
import json
import os
import threading

import pytest
import rdflib
from typer.testing import CliRunner

from api.cli.main import app
from graph.errors import BadInput
from graph.exports import lines


@pytest.fixture
def run(scribe, settings):
    scribe.text("a", "beagle is a dog.")

    def running(*arguments):
        return CliRunner().invoke(app, [*map(str, arguments), "--home", str(settings.home)], catch_exceptions=False)

    return running


def test_the_ending_chooses_compression_and_syntax(run, tmp_path):
    printed = run("export", "relations").stdout
    assert json.loads(printed)["subject"]["label"] == "beagle"
    run("export", "relations", "-o", tmp_path / "out.jsonl.gz")
    assert gzip.decompress((tmp_path / "out.jsonl.gz").read_bytes()).decode() == printed
    for name in ("out.owl", "out.ttl", "out.nt"):
        run("export", "owl", "--status", "all", "--additions", "-o", tmp_path / name)
        assert (None, rdflib.RDFS.label, rdflib.Literal("beagle", "en")) in rdflib.Graph().parse(tmp_path / name)


def test_a_failed_export_leaves_the_earlier_file_as_it_was(run, tmp_path, monkeypatch):
    def failing(source):
        yield "x" * 100_000
        raise BadInput("half way")

    (tmp_path / "out.jsonl").write_text("earlier")
    monkeypatch.setattr(lines, "relations", failing)
    with pytest.raises(BadInput, match="half way"):
        run("export", "relations", "-o", tmp_path / "out.jsonl")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("out.jsonl", "earlier")]
    with pytest.raises(BadInput, match="cannot be written"):
        run("export", "patterns", "-o", tmp_path)


def test_a_pipe_is_written_to_and_not_replaced(run, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    received = []
    reader = threading.Thread(target=lambda: received.append(pipe.read_text()), daemon=True)
    reader.start()
    run("export", "relations", "-o", pipe)
    reader.join(10)
    assert pipe.is_fifo() and "beagle" in received[0]


def test_review_in_a_spreadsheet(run, scribe, tmp_path):
    run("export", "csv", "--status", "candidate", "-o", table := tmp_path / "review.csv")
    table.write_bytes(table.read_bytes().replace(b"dog,,,", b"dog,accept,,"))
    assert "Accepted 1 and rejected 0" in run("decisions", "import", table, "--author", "a colleague").stderr
    assert scribe.statuses() == {"new:Beagle|hypernym|tiny-dog-n": "accepted"}
    assert json.loads(run("export", "decisions").stdout)["author"] == "a colleague"
