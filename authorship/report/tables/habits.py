"""Habits as tables: each author's keywords and rules."""

from collections.abc import Iterator

from authorship.evidence.explain.habits import AuthorHabits, Habits
from authorship.evidence.explain.rules import Rule
from authorship.evidence.explain.short_messages import MOST_JOINED
from authorship.evidence.wording import describe_column
from authorship.messages import say
from authorship.report.tables.headings import headings
from authorship.results import Cell, Table

_OF_KEYWORDS, _OF_RULES = ("zeta", "own", "others"), ("support", "confidence", "lift")
_MOST_SHOWN = 40
_COLUMNS = ("author", "kind", "habit", "works", *_OF_KEYWORDS, *_OF_RULES)


def tables(result: Habits) -> list[Table]:
    tables_of = _work_tables if result.by_work else _author_tables
    shown = sorted(result.authors, key=lambda own: -own.works)[:_MOST_SHOWN]
    is_cut = len(shown) < len(result.authors)
    notes = [say("habits.only-some", count=len(shown))] if is_cut else []
    return [
        Table(headline(result), [], [], [finding(result), *notes]),
        *(table for own in (shown if is_cut else result.authors) for table in tables_of(own)),
        Table(say("explain.how-to-read"), [], [], reading_notes(result)),
    ]


def data(result: Habits) -> Table:
    rows = [row for own in result.authors for row in _rows(own)]
    return Table(say("habits.title"), _COLUMNS, rows)


def headline(result: Habits) -> str:
    key = "habits.headline-works" if result.by_work else "habits.headline"
    return say(key, count=len(result.authors))


def finding(result: Habits) -> str:
    """The sentence under the headline."""
    if result.by_work:
        return say("habits.by-work")
    if not (own := result.clearest):
        return say("habits.none")
    keyword = own.preferred[0]
    shares = {"own": keyword.own_share, "others": keyword.other_share}
    return say("habits.clearest", author=own.author, habit=keyword.description, **shares)


def reading_notes(result: Habits) -> list[str]:
    if result.by_work:
        return [say("habits.works-note", length=result.passage_length)]
    notes = [say("habits.keywords-note", length=result.passage_length), say("habits.rules-note")]
    return [*notes, say("habits.joined", count=MOST_JOINED)] if result.messages_joined else notes


def conditions(rule: Rule) -> str:
    return say("habits.and").join(str(describe_column(habit)) for habit in rule.habits)


def _work_tables(own: AuthorHabits) -> Iterator[Table]:
    keywords = [
        (str(k.description), k.zeta, k.own_share, k.other_share, str(k.quotation or ""))
        for k in own.preferred + own.avoided
    ]
    yield Table(
        own.author, headings("habits", "habit zeta this-work other-works example"), keywords
    )


def _author_tables(own: AuthorHabits) -> Iterator[Table]:
    yield _keywords_table(own)
    yield _rules_table(own)


def _keywords_table(own: AuthorHabits) -> Table:
    rows = [
        (str(k.description), k.zeta, k.own_share, k.other_share, k.works, str(k.quotation or ""))
        for k in own.preferred + own.avoided
    ]
    title = say("habits.keywords-of", author=own.author, works=own.works)
    notes = [say("habits.topic-or-habit")] if own.works == 1 else []
    return Table(title, headings("habits", "habit zeta own others works example"), rows, notes)


def _rules_table(own: AuthorHabits) -> Table:
    rows = [(conditions(r), r.support, r.confidence, r.lift, r.works) for r in own.rules]
    columns = headings("habits", "rule support confidence lift works")
    notes = [] if rows else [say("habits.no-rules")]
    return Table(say("habits.rules-of", author=own.author), columns, rows, notes)


def _rows(own: AuthorHabits) -> Iterator[tuple[Cell, ...]]:
    """A keyword leaves the columns of rules blank, and a rule those of keywords."""
    blank = None, None, None
    for kind, keywords in ("preferred", own.preferred), ("avoided", own.avoided):
        for k in keywords:
            yield own.author, kind, k.feature, k.works, k.zeta, k.own_share, k.other_share, *blank
    for rule in own.rules:
        figures = rule.support, rule.confidence, rule.lift
        yield own.author, "rule", " & ".join(rule.habits), rule.works, *blank, *figures
