"""A corpus check as tables: a summary, the authors, and the findings."""

from collections.abc import Iterator, Sequence

from authorship.evidence.check.check_corpus import AuthorSummary, CorpusCheck
from authorship.evidence.check.findings import Finding, Names
from authorship.messages import say
from authorship.report.tables.headings import headings
from authorship.results import Cell, Table

_COLUMNS = ("author", "texts", "works", "characters", "spelling", "editions", "dialogue")
_MOST_AUTHORS = 40  # with more than these, only the largest and the smallest are shown
_EXTREMES = 10  # of each
_MOST_OF_A_KIND = 10  # findings


def tables(result: CorpusCheck) -> list[Table]:
    counts = [f"- {heading(same)}" for same in result.findings_by_kind.values()]
    summary = Table(say("check.summary"), [], [], [size(result), headline(result), *counts])
    lines = [line for same in result.findings_by_kind.values() for line in _finding_lines(same)]
    findings = [Table(say("check.problems"), [], [], lines)] if lines else []
    return [summary, _authors(result.authors), *findings]


def data(result: CorpusCheck) -> Table:
    rows = [_row(each, each.author, each.spelling) for each in result.authors]
    return Table(say("check.read"), _COLUMNS, rows)


def headline(result: CorpusCheck) -> str:
    kinds = len(result.findings_by_kind)
    return say("check.found", count=kinds) if kinds else say("check.nothing")


def size(result: CorpusCheck) -> str:
    """How much was read."""
    authors = sum(each.author != "" for each in result.authors)
    amounts = {
        "texts": sum(each.texts for each in result.authors),
        "works": result.works,
        "characters": sum(each.characters for each in result.authors),
    }
    known = say("check.size" if authors else "check.size-anonymous", authors=authors, **amounts)
    return known + (say("check.disputed", count=len(result.disputed)) if result.disputed else "")


def heading(same_kind: Sequence[Finding]) -> str:
    """The kind's title, with the number of texts or authors that it concerns."""
    names = {name for finding in same_kind for name in finding.names}
    return say("check.count", title=same_kind[0].title, count=len(names) or len(same_kind))


def has_more_names(finding: Finding) -> bool:
    """Whether it names anything but the author that its message names already."""
    return finding.names not in ((), (finding.details.get("author"),))


def author_rows(authors: Sequence[AuthorSummary]) -> list[tuple[Cell, ...]]:
    """The table of authors as people read it."""
    return [_row(each, _name(each), say(f"check.spelling.{each.spelling}")) for each in authors]


def _name(summary: AuthorSummary) -> str:
    return say("check.no-name") if summary.author == "" else summary.author


def _row(each: AuthorSummary, name: str, spelling: str) -> tuple[Cell, ...]:
    amounts = each.texts, each.works, each.characters
    return name, *amounts, spelling, len(each.editions), each.dialogue


def _authors(authors: Sequence[AuthorSummary]) -> Table:
    notes = [say("check.columns")]
    if len(authors) > _MOST_AUTHORS:
        notes.append(say("check.extremes", shown=_EXTREMES, count=len(authors)))
        by_size = sorted(authors, key=lambda each: -each.characters)
        authors = by_size[:_EXTREMES] + by_size[-_EXTREMES:]
    return Table(say("check.read"), headings("check", _COLUMNS), author_rows(authors), notes)


def _finding_lines(same_kind: Sequence[Finding]) -> Iterator[str]:
    """Findings of one kind share a remedy, so it is given once, after them."""
    for finding in same_kind[:_MOST_OF_A_KIND]:
        names = say("check.names", names=Names(finding.names)) if has_more_names(finding) else ""
        yield f"- {finding.message}{names}"
    if (more := len(same_kind) - _MOST_OF_A_KIND) > 0:
        yield "- " + say("check.more", count=more)
    yield "  " + say("check.remedy", remedy=same_kind[0].remedy)
