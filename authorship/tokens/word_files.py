"""A user's file of words, as rows whose first cell is the word."""

import csv
import re
from pathlib import Path

from authorship.errors import InputError
from authorship.reading.characters import clean_characters
from authorship.reading.decoding import decode
from authorship.reading.documents import read_text
from authorship.reading.sources import read_file

_HEADERS = {"word", "words", "surface", "lemma", "単語", "語句", "抽出語", "表層形", "見出し語"}
_SEPARATORS = re.compile(r"[,，、\s]+")
_LONGEST_WORD = 100


def read_word_rows(path: Path) -> list[list[str]]:
    """The rows of a text, Word, CSV, TSV or Excel file, without blank rows or a header."""
    rows = [[clean_characters(cell).strip() for cell in row] for row in _rows(path)]
    rows = [row for row in rows if row and row[0]]
    if path.suffix.lower() in (".csv", ".tsv", ".xlsx") and rows and rows[0][0].lower() in _HEADERS:
        del rows[0]
    if not rows:
        raise InputError("tokens.no-words", path=str(path))
    if any(len(row[0]) > _LONGEST_WORD for row in rows):
        raise InputError("tokens.not-words", path=str(path), limit=_LONGEST_WORD)
    return rows


def _rows(path: Path) -> list[list[str]]:
    suffix = path.suffix.lower()
    if suffix == ".xlsx":
        from authorship.reading.formats.excel import read_sheets

        sheets = read_sheets(read_file(path), str(path))
        return [row.cells for sheet in sheets for row in sheet.rows]
    text = read_text(path) if suffix == ".docx" else _decoded(path)
    lines = clean_characters(text).strip().split("\n")
    if suffix == ".csv":
        try:
            return list(csv.reader(lines, strict=True))
        except csv.Error as error:
            raise InputError("tokens.not-words", path=str(path), limit=_LONGEST_WORD) from error
    if len(lines) == 1 and suffix != ".tsv":  # しかし、だが、けれども
        return [[word] for word in _SEPARATORS.split(lines[0])]
    return [line.split("\t") for line in lines]


def _decoded(path: Path) -> str:
    data = read_file(path)
    try:
        return decode(data, str(path))
    except InputError as error:  # its remedy, --encoding, is for the texts
        raise InputError("tokens.undecodable", path=str(path)) from error
