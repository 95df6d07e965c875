"""The rows of a CSV, TSV, Excel or JSON Lines file, every cell as the text that was typed."""

import csv
import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from io import BytesIO, StringIO
from itertools import islice
from typing import Any, NamedTuple

from authorship.errors import InputError
from authorship.reading.archives import check_office_file, parsing
from authorship.reading.decoding import decode
from authorship.reading.limits import FILE_BYTES, SHEET_CELLS
from authorship.reading.names import suffix_of

HEADER_WITHIN = 50  # rows
_LONGEST_LABEL = 100
_EXCEL = "an Excel (.xlsx) file"
_CELL_REFERENCE = re.compile(rb"""\sr=["']([A-Z]{1,3})?([0-9]{1,10})["']""", re.I)


class Row(NamedTuple):
    number: int  # as a spreadsheet shows it
    cells: list[str]


class Sheet(NamedTuple):
    name: str
    rows: list[Row]  # without the blank ones


def read_sheets(
    data: bytes, name: str, encoding: str | None, is_header: Callable[[Sequence[str]], bool]
) -> list[Sheet]:
    """The sheets of the file `name`. The separator is the one that reveals a header."""
    if suffix_of(name) == ".xlsx":
        return _excel_sheets(data, name)
    text = decode(data, name, encoding).lstrip("\ufeff").rstrip("\x1a")
    if suffix_of(name) == ".jsonl":
        return [Sheet("", _json_rows(text, name))]
    with _long_cells():
        separator = next((each for each in ",\t;|" if _has_header(text, each, is_header)), None)
        return [Sheet("", _separated_rows(text, separator, name))] if separator else []


def _numbered(rows: Iterable[Iterable[Any]], first: int = 1) -> list[Row]:
    numbered = (Row(number, list(map(_typed, row))) for number, row in enumerate(rows, first))
    return [row for row in numbered if any(map(str.strip, row.cells))]


def _typed(value: Any) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)  # Excel keeps 7 as 7.0
    return "" if value is None else str(value)


@contextmanager
def _long_cells() -> Iterator[None]:
    usual = csv.field_size_limit(FILE_BYTES)
    try:
        yield
    finally:
        csv.field_size_limit(usual)


def _has_header(text: str, separator: str, is_header: Callable[[Sequence[str]], bool]) -> bool:
    rows = csv.reader(StringIO(text[:100_000], newline=""), delimiter=separator)
    return any(map(is_header, islice(filter(any, rows), HEADER_WITHIN)))


def _separated_rows(text: str, separator: str, name: str) -> list[Row]:
    lines = StringIO(text, newline="")
    reader = csv.reader(lines, delimiter=separator, strict=True, skipinitialspace=True)
    try:
        return _numbered(reader)
    except csv.Error as error:
        raise InputError(
            f"Cannot read {name}: a double quote at or before line {reader.line_num} is not "
            'closed where its cell ends. Quote the whole cell, and write each " within it as "".'
        ) from error


def _json_rows(text: str, name: str) -> list[Row]:
    """A header of the keys, then the records. Only CR and LF end a line: U+2028 is text."""
    lines = enumerate(StringIO(text, newline=None), 1)
    records = {number: _record(line, number, name) for number, line in lines if line.strip()}
    keys = list(dict.fromkeys(key for record in records.values() for key in record))
    _check_cells(len(records) * len(keys), name)
    rows = [Row(at, [_typed(record.get(key)) for key in keys]) for at, record in records.items()]
    return [Row(0, keys), *rows]


def _record(line: str, number: int, name: str) -> dict[str, Any]:
    with suppress(ValueError, RecursionError):
        record = json.loads(line, strict=False, parse_constant=lambda _: None)
        if isinstance(record, dict):
            return {key.casefold(): _scalar(value) for key, value in record.items()}
    raise InputError(
        f"Line {number} of {name} is not a JSON object. "
        'Write one on each line, such as {"author": "…", "text": "…"}.'
    )


def _scalar(value: Any) -> Any:
    """A list of paragraphs is their text; anything else that is nested is no cell."""
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return "\n".join(value)
    return None if isinstance(value, list | dict) else value


def _excel_sheets(data: bytes, name: str) -> list[Sheet]:
    from python_calamine import CalamineWorkbook

    for member in check_office_file(data, name, _EXCEL):
        if "worksheets" in member.parts:
            _check_cells(_extent(member.read()), name)
    with parsing(name, _EXCEL):
        book = CalamineWorkbook.from_filelike(BytesIO(data))
        sheets = (book.get_sheet_by_name(each, load_merged_cells=True) for each in book.sheet_names)
        return [Sheet(sheet.name, _numbered(_unmerged(sheet))) for sheet in sheets]


def _unmerged(sheet: Any) -> list[list[Any]]:
    """The cells, where an author or work that is merged down several rows stands in each."""
    rows = sheet.to_python(skip_empty_area=False)
    for (top, column), (bottom, _) in sheet.merged_cell_ranges:
        if top < len(rows) and column < len(rows[top]) and _is_label(rows[top][column]):
            for row in rows[top + 1 : bottom + 1]:
                row[column] = rows[top][column]
    return rows


def _is_label(value: Any) -> bool:
    return len(str(value)) <= _LONGEST_LABEL


def _extent(sheet: bytes) -> int:
    """The cells from A1 to the furthest one in use, all of which the parser would allocate."""
    width = height = 0
    for letters, row in (cell.groups() for cell in _CELL_REFERENCE.finditer(sheet)):
        column = sum(letter % 32 * 26**at for at, letter in enumerate(reversed(letters or b"")))
        width, height = max(width, column), max(height, int(row))
    return width * height


def _check_cells(cells: int, name: str) -> None:
    if cells > SHEET_CELLS:
        raise InputError(
            f"{name} spans {cells:,} cells, more than the limit of {SHEET_CELLS:,}. "
            "Copy only the author, text, title and work columns to a new file."
        )
