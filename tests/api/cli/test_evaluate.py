import csv
import io
import json

import pytest
from typer.testing import CliRunner

from api.cli.main import app
from graph.errors import BadInput

ENTRIES = {
    "Lisbon": "Lisbon is the capital of Portugal.",
    "Mouse": "A mouse is a small rodent with a long tail.",
    "Porto": "Porto is a city in Portugal.",
}


@pytest.fixture
def run(store):
    def invoke(*arguments):
        given = [*map(str, arguments), "--home", str(store.settings.home)]
        return CliRunner().invoke(app, given, catch_exceptions=False).stdout

    return invoke


@pytest.fixture
def lines(tmp_path):
    def write(name, *records):
        (tmp_path / name).write_text("".join(json.dumps(record) + "\n" for record in records))
        return tmp_path / name

    return write


@pytest.fixture
def entries(lines):
    return lines("entries.jsonl", *({"title": title, "text": text} for title, text in ENTRIES.items()))


def test_senses_reports_accuracy_and_errors(run, lines, entries):
    gold = lines(
        "gold.jsonl",
        {"title": "Lisbon", "synsets": ["tiny-lisbon-n"]},
        {"title": "Mouse", "synsets": ["tiny-mouse_device-n"], "senses_of_title": 2},
    )
    report = json.loads(run("evaluate", "senses", gold, entries, "--all-titles", "--json"))
    assert (report["accuracy"], report["polysemous_accuracy"]) == (0.5, 0)
    assert "small rodent" in report["errors"][0]["found"]
    with pytest.raises(BadInput, match="lacks 1 of the listed synsets, such as oewn-1-n"):
        run(
            "evaluate", "senses", lines("other.jsonl", {"title": "A", "synsets": ["oewn-1-n"]}), entries, "--all-titles"
        )
    with pytest.raises(BadInput, match=r"broken\.jsonl: line 1: .*synsets"):
        run("evaluate", "senses", lines("broken.jsonl", {"title": "A"}), entries)


def test_definitions_reports_precision_and_recall(run, lines):
    marked = {"id": "1", "title": "Porto", "text": ENTRIES["Porto"], "definition": True, "hypernyms": ["city"]}
    printed = run("evaluate", "definitions", lines("gold.jsonl", marked), "--all-titles")
    assert ["recall", "1.0"] in [line.split() for line in printed.splitlines()]


def test_placement_runs_without_the_synsets_and_leaves_the_project_alone(run, lines, entries):
    gold = lines("gold.jsonl", {"title": "Lisbon", "synset": "tiny-lisbon-n"}, {"title": "Oak", "synset": "tiny-oak-n"})
    report = json.loads(run("evaluate", "placement", gold, entries, "--all-titles", "--json"))
    assert (report["answered"], report["exact"]) == (1, 0.5)
    assert json.loads(run("status", "--json"))["documents"] == 0


def test_a_sample_of_relations_goes_out_and_comes_back_labelled(run, entries, tmp_path):
    run("add", entries)
    rows = list(csv.DictReader(io.StringIO(run("evaluate", "relations"))))
    assert "new:Porto|holo_part|tiny-portugal-n" in {row["id"] for row in rows}
    labels = tmp_path / "labels.csv"
    labels.write_text("id,label\n" + "".join(f"{r['id']},{'wrong' if 'holo' in r['id'] else 'right'}\n" for r in rows))
    report = json.loads(run("evaluate", "relations", labels, "--json"))
    assert [report[kind]["at_least"]["0.0"]["precision"] for kind in ("is-a", "part-whole")] == [1, 0]
