"""CSV and TSV."""

import csv
import re
from collections.abc import Iterator
from contextlib import contextmanager
from io import StringIO
from itertools import dropwhile, islice

from authorship.errors import InputError
from authorship.reading.file import Entry, File
from authorship.reading.limits import FILE_BYTES
from authorship.reading.names import suffix_of
from authorship.reading.sheets import HEADER_WITHIN, Row, Sheet, numbered_rows
from authorship.reading.tables import header_rank, read_table

_QUOTED = re.compile('"((?:[^"]|"")*+)"')
_LINE_END = re.compile("\r\n?|\n")


def parse(file: File) -> list[Entry]:
    text = file.text.lstrip("\ufeff").rstrip("\x1a")
    separators = "\t,;|" if suffix_of(file.location) == ".tsv" else ",\t;|"
    with _long_cells():
        separator = max(separators, key=lambda each: _best_header(file, text, each))
        rows = _tabbed_rows(file, text) if separator == "\t" else _rows(file, text, separator)
    return read_table(file, [Sheet("", rows)])


@contextmanager
def _long_cells() -> Iterator[None]:
    usual = csv.field_size_limit(FILE_BYTES)
    try:
        yield
    finally:
        csv.field_size_limit(usual)


def _best_header(file: File, text: str, separator: str) -> int:
    """The right separator is the one that reveals a header."""
    rows = csv.reader(StringIO(text[:100_000], newline=""), delimiter=separator)
    first = islice(filter(any, rows), HEADER_WITHIN)
    return max((header_rank(cells, file.options.columns) for cells in first), default=0)


def _rows(file: File, text: str, separator: str) -> list[Row]:
    lines = StringIO(text, newline="")
    reader = csv.reader(lines, delimiter=separator, strict=True, skipinitialspace=True)
    try:
        return numbered_rows(reader)
    except csv.Error as error:
        raise InputError("reading.open-quote", path=file.location, line=reader.line_num) from error


def _tabbed_rows(file: File, text: str) -> list[Row]:
    """Excel quotes a TSV's cells as in CSV. Other programs never do, and there " is a character.

    Where every line has all its tabs, no cell spans lines, so the lines are the rows.
    """
    lines = numbered_rows(line.split("\t") for line in _LINE_END.split(text))
    widths = [len(row.cells) for row in dropwhile(lambda row: len(row.cells) == 1, lines)]
    if len(set(widths)) == 1:
        return [Row(number, list(map(_unquoted, cells))) for number, cells in lines]
    rows = _rows(file, text, "\t")
    for number, cells in rows:
        if any("\t" in cell.partition("\n")[2] for cell in cells):  # it has swallowed a row
            raise InputError("reading.merged-rows", path=file.location, row=number)
    return rows


def _unquoted(cell: str) -> str:
    quoted = _QUOTED.fullmatch(cell)
    return quoted[1].replace('""', '"') if quoted else cell
