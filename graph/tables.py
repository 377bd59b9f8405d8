"""Tables as people save them: CSV, TSV and xlsx, with any delimiter, a title above the header, and empty rows."""

import csv
import io
import re
import zipfile
from collections import deque
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from datetime import datetime, time
from itertools import chain, islice
from pathlib import Path

from msgspec import Struct
from xopen import xopen

from graph.errors import BadInput, LimitExceeded
from graph.records.documents import MAX_TEXT_LENGTH
from graph.text_files import NOT_UNICODE, is_decoded, open_text

Columns = Mapping[str, Sequence[str]]  # A wanted column's name -> its other spellings, the preferred ones first.

HEADER_WITHIN_LINES = 50
MAX_WORKBOOK_BYTES = 1 << 30  # Packed, and again for what unpacking adds.
_NO_DELIMITER = "\x1f"  # In a table of one column, a comma is part of the cell.
_DELIMITERS = (_NO_DELIMITER, ",", "\t", ";", "|")
_NOT_IN_NAMES = re.compile(r"[\W_]+")


class Row(Struct, frozen=True):
    line: int
    cells: dict[str, str]  # Every wanted column; empty if the table lacks it.
    others: dict[str, str]  # The remaining cells that are filled, under their headers as written.


class BrokenRow(Struct, frozen=True):
    line: int
    message: str


_Cells = tuple[int, list[str]]  # With the line on which they start.


class _Header(Struct, frozen=True):
    line: int
    names: list[str]
    positions: dict[str, int]

    @property
    def fit(self) -> tuple[int, int, int]:
        return len(self.positions), sum(map(bool, self.names)), -self.line


def read_table(path: Path, columns: Columns, *, required: Collection[str]) -> Iterator[Row]:
    """The rows under the header. Any fault is a `BadInput` that names the file and the line.

    Headers match whatever their case, spaces and punctuation. Cells are stripped.
    """
    try:
        with xopen(path, "rb", threads=0) as file:
            for row in read_rows(io.BufferedReader(file), columns, required=required):  # type: ignore[arg-type]
                if isinstance(row, BrokenRow):
                    raise BadInput(f"line {row.line}: {row.message}")
                yield row
    except BadInput as error:
        raise type(error)(f"{path}: {error}") from error
    except (OSError, EOFError) as error:
        raise BadInput(f"{path}: it cannot be read ({getattr(error, 'strerror', None) or error})") from error


def read_rows(stream: io.BufferedReader, columns: Columns, *, required: Collection[str]) -> Iterator[Row | BrokenRow]:
    """As `read_table`, for a caller that goes on after a broken row and names the file itself."""
    head = stream.peek(4)[:4]
    if head == b"\xd0\xcf\x11\xe0":
        raise BadInput("this is an old or password-protected Excel file. Save it as xlsx or CSV, without a password.")
    header, body = (_open_workbook if head == b"PK\x03\x04" else _open_delimited)(stream, columns, required)
    keys = [_key(name) for name in header.names]
    for position in header.positions.values():
        if keys.count(keys[position]) > 1:
            raise BadInput(f"line {header.line}: two columns are called {header.names[position]!r}. Rename one.")
    for found in body:
        if isinstance(found, BrokenRow):
            yield found
        elif any(found[1]) and found[1] != header.names:
            yield _row(*found, header, columns)


def _row(line: int, cells: list[str], header: _Header, columns: Columns) -> Row | BrokenRow:
    width = len(header.names)
    if any(cells[width:]):
        return BrokenRow(line, f"the row has {len(cells)} cells and the header {width}. Are quotation marks missing?")
    if not all(map(is_decoded, cells)):
        return BrokenRow(line, NOT_UNICODE)
    cells = cells + [""] * (width - len(cells))
    wanted = dict.fromkeys(columns, "") | {column: cells[index] for column, index in header.positions.items()}
    taken = header.positions.values()
    others = {name: cells[index] for index, name in enumerate(header.names) if index not in taken and cells[index]}
    return Row(line, wanted, {name: cell for name, cell in others.items() if name})


def _key(name: str) -> str:
    return _NOT_IN_NAMES.sub("", name).casefold()


def _find_header(rows: Iterable[_Cells | BrokenRow], columns: Columns, required: Collection[str]) -> _Header | None:
    """Of the first rows, the one that names the most wanted columns, and all the required ones."""
    headers = []
    for line, names in (row for row in rows if not isinstance(row, BrokenRow)):
        keys = [_key(name) for name in names]
        positions: dict[str, int] = {}
        for column, spellings in columns.items():
            for key in map(_key, (column, *spellings)):
                if key in keys and keys.index(key) not in positions.values():
                    positions.setdefault(column, keys.index(key))
        if positions and all(column in positions for column in required):
            headers.append(_Header(line, names, positions))
    return max(headers, key=lambda header: header.fit, default=None)


def _no_header(columns: Columns, required: Collection[str], first_line: str) -> BadInput:
    if not first_line:
        return BadInput("the table is empty")
    wanted = "; and ".join(
        " or ".join(map(repr, dict.fromkeys((name, *columns[name])))) for name in required or columns
    )
    return BadInput(f"no header has a column called {wanted}. The table begins with {first_line[:100]!r}.")


def _open_delimited(
    stream: io.BufferedReader, columns: Columns, required: Collection[str]
) -> tuple[_Header, Iterator[_Cells | BrokenRow]]:
    csv.field_size_limit(MAX_TEXT_LENGTH)
    lines = _bounded_lines(open_text(stream))
    first = list(islice(lines, HEADER_WITHIN_LINES))
    choices = [
        (header, mark) for mark in _DELIMITERS if (header := _find_header(_split(first, mark), columns, required))
    ]
    if not choices:
        raise _no_header(columns, required, next(filter(None, map(str.strip, first)), ""))
    header, delimiter = max(choices, key=lambda choice: (choice[0].fit, len(choice[0].names)))
    rows = _split(chain(first, lines), delimiter)
    return header, (row for row in rows if (row.line if isinstance(row, BrokenRow) else row[0]) > header.line)


def _bounded_lines(text: io.TextIOWrapper) -> Iterator[str]:
    while line := text.readline(2 * MAX_TEXT_LENGTH):
        if len(line) == 2 * MAX_TEXT_LENGTH:
            raise LimitExceeded(f"a line is longer than the limit of {2 * MAX_TEXT_LENGTH:,} characters")
        yield line


def _split(lines: Iterable[str], delimiter: str) -> Iterator[_Cells | BrokenRow]:
    """A stray quotation mark costs its own line, and does not swallow those that follow."""
    source = iter(lines)
    again: deque[str] = deque()
    taken: list[str] = []

    def next_line() -> str:
        taken.append(again.popleft() if again else next(source))
        return taken[-1]

    reader = csv.reader(iter(next_line, None), delimiter=delimiter, strict=True, skipinitialspace=True)
    number = 1
    while True:
        try:
            yield number, [_shown(cell) for cell in next(reader)]
        except StopIteration:
            return
        except csv.Error:
            again.extendleft(reversed(taken[1:]))
            del taken[1:]
            reader = csv.reader(iter(next_line, None), reader.dialect)
            if delimiter in ("\t", _NO_DELIMITER):  # Programs write these without any quoting.
                yield number, [_shown(cell) for cell in taken[0].split(delimiter)]
            else:
                yield BrokenRow(number, "a quotation mark is not closed, or one inside a quoted cell is not doubled")
        number += len(taken)
        taken.clear()


def require_modest_office_file(content: bytes, max_growth: int) -> None:
    """Office files are zips. Their pictures hardly grow when unpacked; what does grow is the XML that is parsed."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(member.file_size for member in archive.infolist()) - len(content) > max_growth:
            raise LimitExceeded(f"its text and markup unpack to more than the limit of {max_growth >> 20:,} MB")


def _open_workbook(
    stream: io.BufferedReader, columns: Columns, required: Collection[str]
) -> tuple[_Header, Iterator[_Cells | BrokenRow]]:
    import openpyxl

    content = b"".join(islice(iter(lambda: stream.read(1 << 20), b""), MAX_WORKBOOK_BYTES >> 20))
    if stream.peek(1):
        raise LimitExceeded(f"it is larger than {MAX_WORKBOOK_BYTES >> 20:,} MB, the limit for a workbook")
    try:
        require_modest_office_file(content, MAX_WORKBOOK_BYTES)
        workbook = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
    except (zipfile.BadZipFile, KeyError, OSError, ValueError, SyntaxError) as error:
        raise BadInput(f"it is not a readable xlsx workbook ({error})") from error
    tables, first_line = {}, ""
    for sheet in workbook.worksheets:
        if sheet.sheet_state != "visible":
            continue
        sheet.reset_dimensions()  # Some programs state a size that is too small.
        rows = ((line, [_shown(cell) for cell in row]) for line, row in enumerate(sheet.iter_rows(values_only=True), 1))
        first = list(islice(rows, HEADER_WITHIN_LINES))
        first_line = first_line or next((", ".join(cells) for _, cells in first if any(cells)), "")
        if header := _find_header(first, columns, required):
            tables[sheet.title] = header, chain(first[header.line :], rows)
    if not tables:
        raise _no_header(columns, required, first_line)
    if len(tables) > 1:
        raise BadInput(f"the sheets {' and '.join(map(repr, tables))} each hold such a table. Hide all but one.")
    return next(iter(tables.values()))


def _shown(value: object) -> str:
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value).replace("\xa0", " ").strip("\0").strip()
