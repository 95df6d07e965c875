"""Findings about the authors: how much there is of each, and whose name the texts bear."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from authorship.evidence.check.findings import Finding, found
from authorship.evidence.check.inspection import Inspection
from authorship.reading.document import Document

FEWEST_WORKS = 3
FEWEST_CHARACTERS = 10_000
GREATEST_RATIO = 10  # between two authors' characters


def one_author(texts: Inspection) -> Iterator[Finding]:
    return found("one-author", texts.candidates if len(texts.candidates) == 1 else ())


def no_author(texts: Inspection) -> Iterator[Finding]:
    """Texts without an author are a fault only among texts that have one."""
    rows = texts.rows_by_author.get("", []) if texts.candidates else []
    return found("no-author", texts.names(rows))


def few_works(texts: Inspection) -> Iterator[Finding]:
    few = (name for name, rows in texts.candidates.items() if texts.n_works(rows) < FEWEST_WORKS)
    return found("few-works", few, limit=FEWEST_WORKS)


def little_text(texts: Inspection) -> Iterator[Finding]:
    little = (author for author, size in _sizes(texts).items() if size < FEWEST_CHARACTERS)
    return found("little-text", little, limit=FEWEST_CHARACTERS)


def imbalance(texts: Inspection) -> Iterator[Finding]:
    if sizes := _sizes(texts):
        most, least = max(sizes, key=sizes.__getitem__), min(sizes, key=sizes.__getitem__)
        if (ratio := sizes[most] / max(1, sizes[least])) > GREATEST_RATIO:
            yield from found("imbalance", [most, least], ratio=ratio)


def credited_to_another(texts: Inspection) -> Iterator[Finding]:
    """Texts whose header names someone other than the rest of their folder does."""
    for author, own in _documents_by_author(texts):
        usual = _usual_credit(author, own)
        strays = (document.name for document in own if _credit(document) not in ("", usual))
        yield from found("other-author", strays, author=author)


def name_in_text(texts: Inspection) -> Iterator[Finding]:
    for author, own in _documents_by_author(texts):
        patterns = list(filter(None, map(_name_pattern, {author, _usual_credit(author, own)})))
        naming = (each.name for each in own if any(p.search(each.text) for p in patterns))
        yield from found("name-in-text", naming, author=author)


def _sizes(texts: Inspection) -> dict[str, int]:
    return {author: texts.n_characters(rows) for author, rows in texts.candidates.items()}


def _documents_by_author(texts: Inspection) -> Iterator[tuple[str, list[Document]]]:
    for author, rows in texts.candidates.items():
        yield str(author), [texts.corpus[row] for row in rows]


def _credit(document: Document) -> str:
    """The author that the file's own header names, or ""."""
    return "".join(document.metadata.get("author", "").split())


def _usual_credit(author: str, own: Sequence[Document]) -> str:
    """A folder may be called soseki while its headers say 夏目漱石."""
    credits = Counter(filter(None, map(_credit, own)))
    return author if author in credits else max(credits, key=credits.__getitem__, default=author)


def _name_pattern(name: str) -> re.Pattern[str] | None:
    """The name with or without spaces; nothing for a label, such as A or 007, that any text has."""
    letters = "".join(name.split())
    if len(letters) < (3 if letters.isascii() else 2) or letters.isdigit():
        return None
    spaced = r"\s?".join(map(re.escape, letters))
    return re.compile(f"(?<![A-Za-z]){spaced}(?![A-Za-z])" if letters.isascii() else spaced)
