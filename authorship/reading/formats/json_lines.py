"""JSON Lines: one record on each line."""

import json
from contextlib import suppress
from io import StringIO
from typing import Any

from authorship.errors import InputError
from authorship.reading.file import Entry, File
from authorship.reading.limits import SHEET_CELLS, check_amount
from authorship.reading.sheets import Row, Sheet, as_typed
from authorship.reading.tables import read_table

_DECODER = json.JSONDecoder(strict=False, parse_constant=lambda _: None)


def parse(file: File) -> list[Entry]:
    """The keys, in any case, are the header. Only CR and LF end a line: U+2028 is text."""
    lines = enumerate(StringIO(file.text.lstrip("\ufeff").rstrip("\x1a"), newline=None), 1)
    records = {at: _record(line, at, file.location) for at, line in lines if line.strip()}
    keys = {key.casefold(): key for record in records.values() for key in record}
    check_amount(file.location, len(records) * len(keys), SHEET_CELLS, "cells")
    rows = [Row(at, _cells(record, keys)) for at, record in records.items()]
    return read_table(file, [Sheet("", [Row(0, list(keys.values())), *rows])])


def _record(line: str, number: int, path: str) -> dict[str, Any]:
    with suppress(ValueError, RecursionError):
        if isinstance(record := _DECODER.decode(line), dict):
            return record
    raise InputError("reading.not-json", path=path, line=number)


def _cells(record: dict[str, Any], keys: dict[str, str]) -> list[str]:
    values = {key.casefold(): value for key, value in record.items()}
    return [_cell(values.get(key)) for key in keys]


def _cell(value: Any) -> str:
    """A list of paragraphs is their text; anything else that is nested is no cell."""
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return "\n".join(value)
    return "" if isinstance(value, list | dict) else as_typed(value)
