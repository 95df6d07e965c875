"""Any result as a table, JSON or CSV."""

import csv
import json
import re
from collections.abc import Iterable
from io import StringIO
from pathlib import Path

from authorship.errors import OptionError
from authorship.files import StrPath
from authorship.report.terminal import lay_out
from authorship.results import Cell, Result, printable

FORMATS = ("table", "json", "csv")
BYTE_ORDER_MARK = "\ufeff"  # without it, Japanese Excel reads UTF-8 as cp932
LINE_END = "\r\n"
_FORMULA_SIGNS = tuple("=+-@＝＋－＠")  # Japanese Excel takes the full-width ones too


def render(result: Result, form: str, width: int | None = None) -> str:
    """The result in one of `FORMATS`. `width` is the terminal's, if the text goes to one."""
    if form == "json":
        text = json.dumps(result.to_json(), ensure_ascii=False, indent=2)
        return re.sub("[^\n -~]+", lambda run: _escaped_if_unsafe(run[0]), text) + "\n"
    if form == "csv":
        table = result.data()
        lines = "".join(map(csv_line, [table.columns, *table.rows]))
        return lines if width else BYTE_ORDER_MARK + lines
    return "\n".join(lay_out(table, width) for table in result.tables())


def csv_line(cells: Iterable[Cell], delimiter: str = ",") -> str:
    """One row, in which numbers stay numbers and no text can become a formula."""
    line = StringIO()
    csv.writer(line, delimiter=delimiter, lineterminator=LINE_END).writerow(map(_inert, cells))
    return line.getvalue()


def picture_format(path: StrPath) -> str:
    """png, svg or pdf, as the file's name says."""
    ending = Path(path).suffix.lower()
    if ending not in (".png", ".svg", ".pdf"):
        raise OptionError("usage.figure-name", path=path)
    return ending[1:]


def _inert(cell: Cell) -> Cell:
    if not isinstance(cell, str):
        return cell
    return printable(f"'{cell}" if cell.lstrip().startswith(_FORMULA_SIGNS) else cell)


def _escaped_if_unsafe(text: str) -> str:
    return text if printable(text) == text else json.dumps(text)[1:-1]
