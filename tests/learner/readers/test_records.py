"""JSON Lines, JSON and tables."""

import json

import pytest

from graph.records.documents import Document, Entity, Link

RECORD = {
    "id": 7,
    "title": "Lisbon",
    "text": "🌍 Lisbon is in Portugal.",
    "links": ["Europe", {"target": "Portugal", "start": 15, "end": 23}],
    "entities": [{"start": 2, "end": 8, "label": "LOC"}],
    "year": 2020,
}
LINE = json.dumps(RECORD)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.jsonl", LINE),
        ("a.JSONL", f"\ufeff\r\n{LINE}\r\n\r\n"),
        ("a.jsonl", LINE.encode("utf-16")),
        ("a.json", LINE),
        ("a.json", json.dumps([RECORD])),
        ("a.json", json.dumps(RECORD, indent=2)),
        ("a.jsonl", json.dumps([RECORD], indent=2)),
        ("a.jsonl", json.dumps({key.title() if key != "year" else key: value for key, value in RECORD.items()})),
    ],
    ids=range(8),
)
def test_a_record_as_saved(document_in, name, content):
    assert document_in(name, content) == Document(
        id="7",
        title="Lisbon",
        text=RECORD["text"],
        kind="entry",
        links=(Link("Europe"), Link("Portugal", 15, 23)),
        entities=(Entity(2, 8, "LOC"),),
        extra={"year": 2020},
    )


def test_defaults_for_id_and_kind(read_as):
    titled, first, same, other = read_as(
        "a.jsonl", '{"title":"Owl","text":"A"}\n{"text":"B"}\n{"text":"B"}\n{"text":"C"}'
    )
    assert (titled.id, titled.kind, first.kind) == ("Owl", "entry", "text")
    assert first.id == same.id != other.id


def test_kind_overrides_entries_but_not_redirects(read_as):
    content = '{"title": "Owl", "text": "A"}\n{"title": "Owls", "text": "", "redirect": "Owl"}'
    assert [document.kind for document in read_as("a.jsonl", content, kind="text")] == ["text", "redirect"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b'{"text": "cut', "not valid JSON"),
        (b'{"body": "A"}', 'no "text"; its keys are body'),
        (b'{"text": 3}', "$.text"),
        (b"3", "expected an object"),
        (b'{"text": "A", "links": [{"target": "B", "start": 0, "end": 9}]}', "0-9 are not inside"),
        (b'{"text": "caf\xe9"}', "not UTF-8"),
        (b'{"text": "\\ud800"}', "not valid JSON"),
        pytest.param(b"[" * 100_000, "not valid JSON", id="nested"),
    ],
)
def test_a_broken_line_costs_only_itself(read_as, line, cause):
    first, problem, last = read_as("a.jsonl", b'{"text": "A"}\n\n' + line + b'\n{"text": "Z"}')
    assert (first.text, last.text, problem.fatal) == ("A", "Z", False)
    assert "a.jsonl, line 3: " in str(problem) and cause in str(problem)


def test_a_file_that_is_no_json_at_all_does_not_flood_the_log(read_as):
    problems = read_as("a.jsonl", "words\n" * 1000)
    assert len(problems) == 101 and problems[-1].fatal


def test_rows_of_a_table_are_documents(read_as):
    content = 'Export of May\r\nID;Title;Abstract;Year\r\n1;Owl;"A bird;\r\nit hunts.";2020\r\n'
    content += "2;;A;b;c\r\n3;Bat;;\r\n4;;Last.;\r\n"
    owl, broken, empty, last = read_as("a.csv", content)
    assert owl == Document(id="1", title="Owl", text="A bird;\nit hunts.", kind="entry", extra={"Year": "2020"})
    assert (broken.place[-6:], empty.place[-6:], last.text) == ("line 5", "line 6", "Last.")


def test_a_table_without_a_text_column_says_what_it_needs(problem_in):
    assert "'text' or 'body'" in problem_in("a.csv", "name,size\nowl,3\n")
