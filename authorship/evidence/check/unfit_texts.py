"""Findings about single texts, known or disputed, and about the files that were not read."""

from collections.abc import Callable, Iterator, Sequence

from authorship.evidence.check.findings import Finding, found
from authorship.evidence.check.inspection import Inspection
from authorship.reading.document import Document, Skipped
from authorship.splits import rows_by
from authorship.tokens.scripts import japanese_share

SHORTEST_TEXT = 300  # characters
LEAST_JAPANESE = 0.5  # share of the letters


def not_prose(texts: Inspection) -> Iterator[Finding]:
    if texts.refusal:
        yield Finding("not-prose", (), {"reason": texts.refusal})


def not_japanese(texts: Inspection) -> Iterator[Finding]:
    foreign = _names(texts, lambda document: japanese_share(document.text) < LEAST_JAPANESE)
    return found("not-japanese", foreign)


def damaged(texts: Inspection) -> Iterator[Finding]:
    return found("damaged", _names(texts, lambda document: "\ufffd" in document.text))


def translations(texts: Inspection) -> Iterator[Finding]:
    return found("translation", _names(texts, lambda document: "translator" in document.metadata))


def short_texts(texts: Inspection) -> Iterator[Finding]:
    short = _names(texts, lambda document: len(document.text) < SHORTEST_TEXT)
    return found("short-text", short, limit=SHORTEST_TEXT)


def mixed_spelling(texts: Inspection) -> Iterator[Finding]:
    if not all(texts.in_old_spelling):
        old = (row for row, is_old in enumerate(texts.in_old_spelling) if is_old)
        yield from found("mixed-spelling", texts.names(old))


def unreadable_files(texts: Inspection) -> Iterator[Finding]:
    return _by_reason("unreadable", [file for file in texts.corpus.skipped if file.is_damaged])


def skipped_files(texts: Inspection) -> Iterator[Finding]:
    return _by_reason("skipped", [file for file in texts.corpus.skipped if not file.is_damaged])


def _by_reason(kind: str, files: Sequence[Skipped]) -> Iterator[Finding]:
    for rows in rows_by(str(file.reason) for file in files).values():
        yield from found(kind, (files[row].name for row in rows), reason=files[rows[0]].reason)


def _names(texts: Inspection, test: Callable[[Document], bool]) -> list[str]:
    return [document.name for document in [*texts.corpus, *texts.disputed] if test(document)]
