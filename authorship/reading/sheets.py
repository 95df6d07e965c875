"""The rows of a table, every cell as the text that was typed."""

from collections.abc import Iterable
from typing import Any, NamedTuple

HEADER_WITHIN = 50  # rows


class Row(NamedTuple):
    number: int  # as a spreadsheet shows it
    cells: list[str]


class Sheet(NamedTuple):
    name: str
    rows: list[Row]  # without the blank ones
    is_hidden: bool = False


def numbered_rows(rows: Iterable[Iterable[str]]) -> list[Row]:
    numbered = (Row(number, list(row)) for number, row in enumerate(rows, 1))
    return [row for row in numbered if any(map(str.strip, row.cells))]


def as_typed(value: Any) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)  # Excel keeps 7 as 7.0
    return "" if value is None else str(value)
