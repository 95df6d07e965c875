"""Findings about works: copies, and texts that are wrongly counted as one work or as several."""

import re
from collections.abc import Hashable, Iterable, Iterator, Sequence

from authorship.evidence.check.findings import Finding, found
from authorship.evidence.check.inspection import Inspection, Rows
from authorship.reading.document import Document
from authorship.reading.names import is_numbered
from authorship.splits import rows_by

_PART_NUMBER = re.compile(
    r"[\s_（(-]*(?:第?[\d一二三四五六七八九十]{1,4}[章回部巻]|[上中下前後][巻編篇]|(?<=[\s_（(-])[上中下])+[）)]?$"
)


def under_two_authors(texts: Inspection) -> Iterator[Finding]:
    for rows, authors in _copies(texts):
        if len(authors) > 1:
            yield from found("two-authors", texts.names(rows), authors=authors)


def duplicates(texts: Inspection) -> Iterator[Finding]:
    for rows, authors in _copies(texts):
        if len(authors) == 1:
            yield from found("duplicate", texts.names(rows))


def parts_of_one_work(texts: Inspection) -> Iterator[Finding]:
    for rows in _alike(map(_title_without_part, texts.corpus)):
        if texts.n_works(rows) > 1:
            yield from found("parts", texts.names(rows))


def grouped_works(texts: Inspection) -> Iterator[Finding]:
    """Texts that count as one work, though they are neither copies nor chapters."""
    corpus, works = texts.corpus, texts.corpus.works
    for rows in _alike(works):
        if len(set(corpus.copy_of[rows])) > 1 and not _are_chapters([corpus[row] for row in rows]):
            yield from found("grouped", texts.names(rows), work=works[rows[0]])


def _alike(keys: Iterable[Hashable]) -> list[Rows]:
    """The sets of two or more rows that have the same key."""
    return [rows for rows in rows_by(keys).values() if len(rows) > 1]


def _copies(texts: Inspection) -> Iterator[tuple[Rows, list[str]]]:
    """Each set of copies, editions and excerpts, with the authors that it stands under."""
    for rows in _alike(texts.corpus.copy_of.tolist()):
        yield rows, list(dict.fromkeys(texts.corpus[row].author for row in rows))


def _are_chapters(work: Sequence[Document]) -> bool:
    """Chapters are numbered, and are not Aozora Bunko files with titles of their own."""
    titles = {document.metadata.get("title") for document in work if "底本" in document.metadata}
    return len(titles) < 2 and any(is_numbered(each.name.rpartition("/")[2]) for each in work)


def _title_without_part(document: Document) -> tuple[str, str]:
    """夜明け前_第一部上 and 家（下巻） → 夜明け前 and 家"""
    title = document.metadata.get("title") or document.work or document.name
    stem = _PART_NUMBER.sub("", title[-100:])
    return document.author, title if stem.endswith("/") or not stem else stem
