import csv
import io

import pytest

from graph.curation.relations import decide
from graph.errors import BadInput
from graph.exports.table import import_decisions, read_decisions


@pytest.fixture
def table(exported):
    return lambda status: list(csv.DictReader(io.StringIO(exported("csv", status=status).removeprefix("\ufeff"))))


@pytest.fixture
def fill(scribe, table, tmp_path):
    """Fill in decisions by subject, save as a European spreadsheet does, and import."""

    def filling(decisions, **options):
        rows = [{**row, "decision": decisions.get(row["subject"], ""), "note": row["subject"]} for row in table("all")]
        with (tmp_path / "filled.csv").open("w", encoding="utf-8-sig", newline="") as file:
            writer = csv.DictWriter(file, rows[0], delimiter=";")
            writer.writeheader()
            writer.writerows(rows)
        return scribe.do(import_decisions, read_decisions(tmp_path / "filled.csv"), "filled.csv", **options)

    return filling


def test_no_cell_is_a_formula_whichever_delimiter_splits_it(scribe, table, exported):
    scribe.text("@SUM(A1)", "=HYPERLINK(1);+2 is a dog.")
    [row] = table("candidate")
    assert (row["subject"], row["document"], row["confidence"]) == ("'=HYPERLINK(1);'+2", "'@SUM(A1)", "0.9")
    for delimiter in ",;\t":
        cells = [
            cell
            for line in csv.reader(io.StringIO(exported("csv", status="all")), delimiter=delimiter)
            for cell in line
        ]
        assert not any(cell.lstrip().startswith(("=", "+", "-", "@")) for cell in cells)
    assert table(None) == []


def test_a_filled_table_comes_back_and_can_come_again(scribe, fill, table, rows):
    scribe.text("a", "beagle is a dog. rose is a fish. tiger is a feline. a;=b is a dog.")
    decisions = {"beagle": "Accept ", "rose": "no", "a;'=b": "YES"}
    assert fill(decisions) == (2, 1, 0)
    assert {row["subject"]: row["status"] for row in table("all")} == {
        "a;'=b": "accepted",
        "beagle": "accepted",
        "rose": "rejected",
        "tiger": "candidate",
    }
    assert fill(decisions, author="second curator") == (0, 0, 3)
    assert [(row["action"], row["note"]) for row in rows("decisions")][::2] == [
        ("reject", "rose"),
        ("accept", "beagle"),
    ]


def test_one_bad_row_keeps_all_out(scribe, fill):
    scribe.text("a", "beagle is a dog. dog is a beagle. rose is a fish. tiger is a feline.")
    scribe.do(decide, ["new:Tiger|hypernym|tiny-feline-n"], "rejected", author="second curator")
    before = scribe.statuses()
    with pytest.raises(BadInput, match="line 2: the decision 'maybe'"):
        fill({"beagle": "maybe", "rose": "reject"})
    with pytest.raises(BadInput, match=r"(?s)line 3: .* already rejected by second curator.*line 4: .* cycle"):
        fill({"beagle": "accept", "dog": "accept", "rose": "reject", "tiger": "accept"})
    assert scribe.statuses() == before and scribe.store.lexicon.decisions == 1
    assert fill({"tiger": "accept"}, reverse=True) == (1, 0, 0)
