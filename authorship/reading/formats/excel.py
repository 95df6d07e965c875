"""Excel workbooks."""

import re
from io import BytesIO
from typing import Any

from python_calamine import CalamineWorkbook, SheetVisibleEnum

from authorship.reading.archives import open_package
from authorship.reading.file import Entry, File, parsing
from authorship.reading.limits import SHEET_CELLS, check_amount
from authorship.reading.sheets import Sheet, as_typed, numbered_rows
from authorship.reading.tables import read_table

_LONGEST_LABEL = 100
_CELL_REFERENCE = re.compile(rb"""\sr=["']([A-Z]{1,3})?([0-9]{1,10})["']""", re.I)


def parse(file: File) -> list[Entry]:
    return read_table(file, read_sheets(file.data, file.location))


def read_sheets(data: bytes, path: str) -> list[Sheet]:
    for member in open_package(data, path, "excel").values():
        if "worksheets" in member.parts:
            check_amount(path, _extent(member.read()), SHEET_CELLS, "cells")
    with parsing(path, "excel"):
        book = CalamineWorkbook.from_filelike(BytesIO(data))
        return [_sheet(book, about) for about in book.sheets_metadata]


def _sheet(book: Any, about: Any) -> Sheet:
    if about.visible != SheetVisibleEnum.Visible:
        return Sheet(about.name, [], is_hidden=True)
    sheet = book.get_sheet_by_name(about.name, load_merged_cells=True)
    return Sheet(about.name, numbered_rows(map(as_typed, row) for row in _unmerged(sheet)))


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
