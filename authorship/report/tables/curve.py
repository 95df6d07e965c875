"""The table of learning curves."""

from dataclasses import astuple, fields

from authorship.evaluation.curves import Curves, Point
from authorship.messages import say
from authorship.report.tables.glossary_notes import glossary_notes
from authorship.report.tables.headings import headings
from authorship.results import Table

_COLUMNS = [field.name for field in fields(Point)]


def tables(result: Curves) -> list[Table]:
    first = result[0]
    title = say("curve.protocol", form=say(f"curve.form.{first.form}"), repeats=first.repeats)
    notes = [say("curve.table.size"), say("curve.chance", chance=first.chance), *result.notes]
    shown = _COLUMNS.index("accuracy") + (first.accuracy is not None)
    rows = [astuple(point)[:shown] for point in result]
    return [
        Table(title, headings("study", _COLUMNS[:shown]), rows, list(map(str, notes))),
        Table(say("study.glossary"), [], [], glossary_notes(result)),
    ]


def data(result: Curves) -> Table:
    return Table(say("curve.title"), _COLUMNS, list(map(astuple, result)))
