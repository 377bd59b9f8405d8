import gzip

import openpyxl
import pytest

from graph.errors import BadInput
from graph.tables import read_table

COLUMNS = {"term": ["preferred label"], "parent": ["broader"], "definition": []}
CLEAN = 'term,parent\ncafé,"shop, small"\ndog,animal\n'
EXPECTED = [("café", "shop, small"), ("dog", "animal")]


@pytest.fixture
def rows(tmp_path):
    def read(content):
        path = tmp_path / "terms.csv"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return list(read_table(path, COLUMNS, required=["term"]))

    return read


def pairs(rows):
    return [(row.cells["term"], row.cells["parent"]) for row in rows]


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        gzip.compress(CLEAN.encode()),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "sep=;\nTerm;PARENT\ncafé;shop, small\n;\ndog;animal",
        "Broader\tPreferred_Label\nshop, small\tcafé\nanimal\tdog\n",
        'Term\nOur list, second draft\n\nterm , parent,\ncafé, "shop, small",\n\nterm,parent,\ndog,animal,\n',
    ],
)
def test_a_table_as_saved_equals_the_clean_one(rows, content):
    assert pairs(rows(content)) == EXPECTED


def test_rows_know_their_lines_and_keep_other_columns(rows):
    first, second = rows('Title\n\nterm,Note\na,"two\nlines"\n\nb\n')
    assert (first.line, first.others, second.line) == (4, {"Note": "two\nlines"}, 7)
    assert second.cells == {"term": "b", "parent": "", "definition": ""}


def test_commas_belong_to_the_cell_in_a_table_of_one_column(rows):
    assert pairs(rows("term\nDiabetes, Type 2\n")) == [("Diabetes, Type 2", "")]


def test_a_quote_in_unquoted_tsv_swallows_nothing(rows):
    assert pairs(rows('term\tparent\n"Big" cat\tcat\n"open\tx\ndog\tanimal\n')) == [
        ('"Big" cat', "cat"),
        ('"open', "x"),
        ("dog", "animal"),
    ]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "the table is empty"),
        ("word,kind\na,b\n", "no header has a column called 'term' or 'preferred label'.*'word,kind'"),
        ("term,Term\na,b\n", "line 1: two columns"),
        ("term,parent\na,b\nc,d,e\n", "line 3: the row has 3 cells"),
        ('term,parent\na,"b\nc,d\n', "line 2: a quotation mark"),
        (CLEAN.encode("cp1252"), "line 2: the text is not UTF-8"),
        (b"PK\x03\x04broken", "it is not a readable xlsx"),
    ],
)
def test_faults_name_the_file_and_the_cause(rows, content, message):
    with pytest.raises(BadInput, match=f"terms.csv: {message}"):
        rows(content)


def test_a_workbook_is_read_from_the_sheet_that_has_the_table(tmp_path):
    workbook = openpyxl.Workbook()
    workbook.active.append(["Read me first"])
    sheet = workbook.create_sheet("Terms")
    for row in (["Our terms"], [], ["Term", "Broader"], [747.0, "airliner"], [], ["dog"]):
        sheet.append(row)
    path = tmp_path / "terms.xlsx"
    workbook.save(path)
    found = list(read_table(path, COLUMNS, required=["term"]))
    assert pairs(found) == [("747", "airliner"), ("dog", "")]
    assert [row.line for row in found] == [4, 6]

    workbook.copy_worksheet(sheet)
    workbook.save(path)
    with pytest.raises(BadInput, match="'Terms' and 'Terms Copy'"):
        list(read_table(path, COLUMNS, required=["term"]))
