"""The tables of an evaluation."""

from dataclasses import astuple
from typing import Any

from authorship.evaluation.evaluation import Evaluation
from authorship.messages import say
from authorship.report.tables.headings import headings
from authorship.results import Table

RATES = ("abstained", "right_when_attributed", "strangers_named")
_MOST_AUTHORS = 40  # beyond these, only the hardest are listed
_MOST_IN_MATRIX = 20  # authors in a confusion matrix that can still be read as text
_SHOWN = 20


def tables(result: Evaluation) -> list[Table]:
    confusion = _matrix if len(result.authors) <= _MOST_IN_MATRIX else _confused_pairs
    return [_scores(result), _verdicts(result), _authors(result), confusion(result)]


def data(result: Evaluation) -> Table:
    """The scores, the rates and each author's scores, a row for each."""
    overall = [*_score_rows(result), *(row[:4] for row in _rate_rows(result))]
    rows = [(measure, None, *values) for measure, *values in overall] + [
        (measure, each.author, getattr(each, measure), None, None)
        for each in result.per_author
        for measure in ("precision", "recall", "f1")
    ]
    return Table(say("evaluate.title"), ["measure", "author", "value", "low", "high"], rows)


def authors_shown(result: Evaluation) -> tuple[list[Any], list[str]]:
    """Each author's scores; or those of the hardest, with a note that says so."""
    if len(result.authors) <= _MOST_AUTHORS:
        return list(result.per_author), []
    note = say("evaluate.hardest", shown=_SHOWN, count=len(result.authors))
    return result.hardest[:_SHOWN], [note]


def _score_rows(result: Evaluation) -> list[tuple[Any, ...]]:
    others = [(name, getattr(result, name), None, None) for name in ("paper_f", "accuracy")]
    return [("macro_f1", result.macro_f1, result.low, result.high), *others]


def _rate_rows(result: Evaluation) -> list[tuple[Any, ...]]:
    rates = {name: getattr(result, name) for name in RATES}
    return [(name, *(astuple(rate) if rate else [None] * 4)) for name, rate in rates.items()]


def _worded(rows: list[tuple[Any, ...]]) -> list[tuple[Any, ...]]:
    return [(*headings("study", [measure]), *values) for measure, *values in rows]


def _scores(result: Evaluation) -> Table:
    works = sum(each.works for each in result.per_author)
    title = say("evaluate.table.scores", works=works, folds=result.settings["folds"])
    notes = [say("evaluate.table.interval", chance=result.chance), say("evaluate.table.paper-f")]
    columns = headings("study", "measure value low high")
    return Table(title, columns, _worded(_score_rows(result)), [*notes, *map(str, result.notes)])


def _verdicts(result: Evaluation) -> Table:
    notes = [say("evaluate.table.abstained"), say("evaluate.table.strangers")]
    notes += [] if result.strangers_named else [say("evaluate.needs-three")]
    columns = headings("study", "measure share low high works")
    return Table(say("evaluate.table.verdicts"), columns, _worded(_rate_rows(result)), notes)


def _authors(result: Evaluation) -> Table:
    shown, notes = authors_shown(result)
    columns = headings("study", "author works precision recall f1")
    return Table(say("evaluate.by-author"), columns, list(map(astuple, shown)), notes)


def _matrix(result: Evaluation) -> Table:
    pairs = enumerate(zip(result.authors, result.confusion, strict=True), 1)
    rows: list[Any] = [(f"{number:>2} {author}", *counts) for number, (author, counts) in pairs]
    columns = [*headings("study", "author"), *(str(number + 1) for number in range(len(rows)))]
    return Table(say("evaluate.table.confusion"), columns, rows)


def _confused_pairs(result: Evaluation) -> Table:
    pairs = result.confused
    notes = [] if pairs else [say("evaluate.table.no-confusion")]
    if len(pairs) > _SHOWN:
        notes = [say("evaluate.table.commonest", shown=_SHOWN, count=len(pairs))]
    columns = headings("study", "author taken_for texts")
    return Table(say("evaluate.table.confused"), columns, pairs[:_SHOWN], notes)
