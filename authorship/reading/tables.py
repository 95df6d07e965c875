"""A corpus kept as a table: one row per text, with its author."""

import unicodedata
from collections.abc import Iterator, Sequence
from hashlib import sha256

from authorship.errors import InputError
from authorship.reading.characters import clean_characters
from authorship.reading.document import Document, Skipped
from authorship.reading.prose import clean_prose
from authorship.reading.rows import HEADER_WITHIN, Row, Sheet, read_sheets
from authorship.reading.sources import Source

# For each column, its headers from the most to the least certain.
_HEADERS = {
    "author": ("author", "著者", "作者", "著者名", "作者名", "筆者", "書き手", "authors", "writer"),
    "text": ("text", "本文", "テキスト", "文章", "texts", "body", "content"),
    "title": ("title", "題名", "タイトル", "表題", "題"),
    "work": ("work", "作品", "作品名"),
}


def read_table(source: Source, encoding: str | None) -> Iterator[Document | Skipped]:
    """A document for each row that has an author and a text, and a reason for each other row."""
    data = source.read()
    sheets = read_sheets(data, source.location, encoding, lambda row: bool(_columns(row)))
    headers = [_find_header(sheet.rows) for sheet in sheets]
    if all(header is None for header in headers):
        raise InputError(
            f"{source.location} has no header with both an author and a text column. "
            "Name them author and text, or 著者 and 本文."
        )
    digest = sha256(data).hexdigest()
    for sheet, header in zip(sheets, headers, strict=True):
        name = source.name + (f"/{sheet.name}" if len(sheets) > 1 else "")
        if header is not None:
            yield from _read_rows(sheet, header, name, digest)
        elif sheet.rows:
            yield Skipped(name, "this sheet has no author and text columns")


def _heading(cell: str) -> str:
    return "".join(unicodedata.normalize("NFKC", clean_characters(cell[:50])).casefold().split())


def find_columns(cells: Sequence[str]) -> dict[str, int]:
    """Where the author, text, title and work columns are, as far as these headers name them."""
    headings = [_heading(cell) for cell in cells]
    return {
        column: headings.index(header)
        for column, headers in _HEADERS.items()
        for header in reversed(headers)
        if header in headings
    }


def _columns(cells: Sequence[str]) -> dict[str, int]:
    """Where each column is, if this row is a header."""
    columns = find_columns(cells)
    return columns if {"author", "text"} <= columns.keys() else {}


def _find_header(rows: Sequence[Row]) -> int | None:
    return next((at for at, row in enumerate(rows[:HEADER_WITHIN]) if _columns(row.cells)), None)


def _read_rows(sheet: Sheet, header: int, table: str, digest: str) -> Iterator[Document | Skipped]:
    headings = sheet.rows[header].cells
    columns = _columns(headings)
    _refuse_repeated_columns(headings, columns, table)
    for number, cells in sheet.rows[header + 1 :]:
        if any(cell.strip() for cell in cells[len(headings) :]):
            raise InputError(
                f"Row {number} of {table} has {len(cells)} cells, but its header has "
                f"{len(headings)}. Put each text that holds a separator in double quotes."
            )
        if cells != headings:  # as where two tables were joined
            values = {column: cells[at] for column, at in columns.items() if at < len(cells)}
            yield _document(values, f"{table}:{number}", digest)


def _refuse_repeated_columns(cells: Sequence[str], columns: dict[str, int], table: str) -> None:
    headings = [_heading(cell) for cell in cells]
    for at in columns.values():
        if headings.count(headings[at]) > 1:
            raise InputError(f"{table} has two columns named {cells[at]}. Rename one of them.")


def _document(values: dict[str, str], row: str, digest: str) -> Document | Skipped:
    author, title, work = (
        " ".join(clean_characters(values.get(column, "")).split())
        for column in ("author", "title", "work")
    )
    text, metadata = clean_prose(values.get("text", ""))
    if not author or not text:
        return Skipped(row, f"this row has no {'text' if author else 'author'}")
    name = f"{row} {title or work}".strip()
    metadata |= {"title": title} if title else {}
    return Document(text, author, name, f"{author}/{work}" if work else name, digest, metadata)
