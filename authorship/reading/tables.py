"""Texts kept as a table, one to a row."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice

from authorship.errors import InputError
from authorship.reading.characters import clean_characters
from authorship.reading.contents import warn
from authorship.reading.document import skip
from authorship.reading.file import Columns, Entry, File
from authorship.reading.formats.posts import is_repost
from authorship.reading.prose import clean_prose
from authorship.reading.sheets import HEADER_WITHIN, Row, Sheet

# For each column, its headers from the most to the least certain.
_HEADERS = {
    "author": "author 著者 作者 著者名 作者名 筆者 書き手 authors writer "
    "sender 送信者 差出人 投稿者 発言者 speaker screen_name username user",
    "text": "text 本文 テキスト 文章 texts body content "
    "full_text tweet message 投稿内容 投稿 ツイート メッセージ 発言 内容",
    "title": "title 題名 タイトル 表題 題",
    "work": "work 作品 作品名",
    "name": "name id",
}
_LABELS = ("author", "title", "work", "name")
_OPENING_TAG = re.compile(r"\s*<(?:!--|(?:p|div|span|b|strong|h[1-6]|a|img)[ >])", re.I)
_LINE_BREAK_TAG = re.compile("<(?<=[。！？」]<)br ?/?>", re.I)
_LONGEST_HEADING = 100
_HEADINGS_NAMED = 12
_LABELS_KEPT = 256  # authors, genres and dates recur from row to row
_USUAL = Columns()


def read_table(file: File, sheets: Sequence[Sheet]) -> list[Entry]:
    """A document for each row that has a text, and a reason for each other row or sheet."""
    headers = [_find_header(sheet.rows, file.options.columns) for sheet in sheets]
    if all(header is None for header in headers):
        raise _no_text_column(file, sheets)
    entries: list[Entry] = []
    for sheet, header in zip(sheets, headers, strict=True):
        name = file.name + (f"/{sheet.name}" if len(sheets) > 1 else "")
        if header is not None:
            entries += _read_rows(file, sheet.rows[header:], name)
        elif sheet.rows or sheet.is_hidden:
            entries.append(skip(name, "hidden-sheet" if sheet.is_hidden else "sheet"))
    return entries


def find_columns(cells: Sequence[str], chosen: Columns = _USUAL) -> dict[str, int]:
    """Where the author, text, title, work and name columns are, as far as these headers tell."""
    headings = [_heading(cell) for cell in cells]
    taken = _chosen_columns(headings, chosen)
    usual = {
        column: headings.index(header)
        for column, headers in _HEADERS.items()
        for header in reversed(headers.split())
        if header in headings and headings.index(header) not in taken.values()
    }
    return usual | taken


def header_rank(cells: Sequence[str], chosen: Columns) -> int:
    """0 for a row that is no header, 1 for one with a text column, 2 if it has authors too."""
    columns = find_columns(cells, chosen)
    return ("text" in columns) * (1 + ("author" in columns))


def _heading(cell: str) -> str:
    plain = unicodedata.normalize("NFKC", clean_characters(cell[:_LONGEST_HEADING]))
    return "".join(plain.casefold().split())


def _chosen_columns(headings: list[str], chosen: Columns) -> dict[str, int]:
    wanted = {column: _heading(header) for column, header in chosen._asdict().items() if header}
    return {column: headings.index(each) for column, each in wanted.items() if each in headings}


def _find_header(rows: Sequence[Row], chosen: Columns) -> int | None:
    ranks = [header_rank(row.cells, chosen) for row in islice(rows, HEADER_WITHIN)]
    return ranks.index(max(ranks)) if any(ranks) else None


def _no_text_column(file: File, sheets: Sequence[Sheet]) -> InputError:
    rows = [row.cells for sheet in sheets for row in sheet.rows[:HEADER_WITHIN]]
    widest = max(rows, key=lambda cells: sum(map(bool, cells)), default=[])
    found = [_label(cell)[:20] for cell in widest if cell][:_HEADINGS_NAMED]
    return InputError("reading.no-text-column", path=file.location, headers=found or ["–"])


def _read_rows(file: File, rows: Sequence[Row], table: str) -> Iterator[Entry]:
    header = rows[0].cells
    columns = _checked_columns(header, file.options.columns, table)
    others = {
        at: label
        for at, cell in enumerate(header)
        if at not in (columns["text"], columns.get("author")) and (label := _label(cell))
    }
    for number, cells in rows[1:]:
        if len(cells) > len(header) and any(map(str.strip, cells[len(header) :])):
            sizes = {"cells": len(cells), "columns": len(header)}
            raise InputError("reading.extra-cells", path=table, row=number, **sizes)
        if cells != header:  # as where two tables were joined
            padded = cells + [""] * (len(header) - len(cells))
            yield _entry(file, f"{table}:{number}", padded, columns, others)


def _checked_columns(header: Sequence[str], chosen: Columns, table: str) -> dict[str, int]:
    """One choice of columns serves the known and the disputed, so a table may lack a chosen one."""
    columns, headings = find_columns(header, chosen), [_heading(cell) for cell in header]
    for column, wanted in chosen._asdict().items():
        if wanted and _heading(wanted) not in headings:
            used = {"used": header[columns[column]]} if column in columns else {}
            warn(f"reading.{'other' if used else 'absent'}-column", path=table, name=wanted, **used)
    for column, at in columns.items():
        if column != "name" and headings.count(headings[at]) > 1:
            raise InputError("reading.repeated-column", path=table, header=header[at])
    return columns


@lru_cache(_LABELS_KEPT)
def _label(cell: str) -> str:
    return " ".join(clean_characters(cell).split())


def _without_html(cell: str, row: str) -> str:
    """A blog's posts are exported as HTML. Prose that only mentions a tag stays as it is."""
    if "<" not in cell or not (_OPENING_TAG.match(cell) or _LINE_BREAK_TAG.search(cell)):
        return cell
    from authorship.reading.formats.html import html_text

    return html_text(cell, row)


def _entry(
    file: File, row: str, cells: list[str], columns: dict[str, int], others: dict[int, str]
) -> Entry:
    labels = {at: _label(cell) for at, cell in enumerate(cells) if at != columns["text"]}
    author, title, work, name = (labels.get(columns.get(key, -1), "") for key in _LABELS)
    metadata = {heading: labels[at] for at, heading in others.items() if labels[at]}
    extract = clean_prose(
        _without_html(cells[columns["text"]], row), metadata | ({"title": title} if title else {})
    )
    if not extract.text:
        return skip(row, "repost" if is_repost(cells[columns["text"]]) else "no-text")
    place = f"{row} {title or work or name}".strip()
    is_named = name and file.options.columns.name
    return file.document(
        extract, name if is_named else place, author, f"{author}/{work}" if work else place
    )
