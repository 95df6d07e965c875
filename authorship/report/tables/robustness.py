"""Robustness as tables: the verdicts, how far the repeats agree, and those that do not."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from operator import attrgetter

from authorship.evidence.robustness.checks import (
    KINDS,
    METHOD_KINDS,
    Check,
    CheckedText,
    Robustness,
    Tally,
)
from authorship.messages import say
from authorship.report.method_names import classifier_name, features_name
from authorship.report.tables.headings import headings
from authorship.results import Cell, Table

_SIGNS = {"same": "=", "shifted": "~", "contrary": "X"}  # ○△× have no fixed width in a terminal
MOST_DISSENTS = 60  # that are listed
_FIELDS = ("kind", "name", "agreement", "verdict", "best", "probability", "accuracy")


def tables(result: Robustness) -> list[Table]:
    verdicts, *rest = result.attributions.tables()
    warnings = [
        say("robustness.of-text", text=text.attribution.text, summary=summary(text))
        for text in result.texts
        if text.dissent
    ]
    verdicts = replace(verdicts, notes=[*warnings, *verdicts.notes])
    return [verdicts, *rest, _overview(result), *_dissent(result)]


def data(result: Robustness) -> Table:
    rows = [
        [text.attribution.text, *attrgetter(*_FIELDS)(check), "; ".join(check.left_out)]
        for text in result.texts
        for check in text.checks
    ]
    return Table(say("robustness.title"), ["text", *_FIELDS, "left_out"], rows)


def headline(text: CheckedText) -> str:
    if not text.dissent:
        return say("robustness.holds")
    return say("robustness.doubtful" if text.is_doubtful else "robustness.mostly")


def summary(text: CheckedText) -> str:
    """What the repeats say of one verdict, in a sentence or three."""
    sentences = [_tally("methods", text.methods), _tally("works", text.works)]
    if text.dissent and {text.attribution.verdict, *(c.verdict for c in text.checks)} == {"none"}:
        sentences.append(say("robustness.nobody-fits"))
    return "".join(sentences).strip()


def check_name(check: Check) -> str:
    """What was changed, in words."""
    if check.kind == "works":
        first, *more = check.left_out
        key = "robustness.without-more" if more else "robustness.without"
        return say(key, name=first, count=len(more))
    if check.kind == "features":
        return features_name(check.name)
    if check.kind == "classifier":
        return classifier_name(check.name)
    return say(f"robustness.mask.{check.name}")


def method_notes(result: Robustness) -> list[str]:
    """Which repeat each sign stands for, and how much of the known works the repeats used."""
    if not result.repeated:
        return [say("robustness.no-repeats")]
    notes = [_order_of_signs(result.repeated[0], kind) for kind in METHOD_KINDS]
    notes.append(say("robustness.grouped" if result.grouped else "robustness.singly"))
    if result.characters_per_work:
        notes.append(say("robustness.thinned", length=result.characters_per_work))
    if len(result.repeated) < len(result.texts):
        notes.append(say("robustness.no-repeats"))
    return notes


def dissents(result: Robustness) -> list[tuple[str, Check]]:
    """Every repeat that differs, with its text's name. Other methods come before left-out works."""
    found = [(text.attribution.text, check) for text in result.texts for check in text.dissent]
    return sorted(found, key=lambda pair: pair[1].kind == "works")


def share(tally: Tally) -> str:
    return say("robustness.share", same=tally.same, total=tally.total) if tally.total else "–"


def _tally(part: str, tally: Tally) -> str:
    if not tally.total:
        return ""
    agreeing = say(f"robustness.agree.{part}", same=tally.same, total=tally.total)
    counts = {"contrary": tally.contrary, "shifted": tally.shifted}
    return agreeing + "".join(say(f"robustness.{key}", count=n) for key, n in counts.items() if n)


def _order_of_signs(text: CheckedText, kind: str) -> str:
    names = map(check_name, text.of_kind(kind))
    return say("robustness.order", kind=say(f"robustness.kind.{kind}"), names=names)


def _overview(result: Robustness) -> Table:
    rows = list(map(_overview_row, result.repeated))
    kinds = [say(f"robustness.kind.{kind}") for kind in KINDS]
    meanings = (f"{sign} {say(f'robustness.agreement.{key}')}" for key, sign in _SIGNS.items())
    legend = ["  ".join(meanings)] if rows else []
    columns = [*headings("robustness", "text methods"), *kinds]
    return Table(say("robustness.title"), columns, rows, [*legend, *method_notes(result)])


def _overview_row(text: CheckedText) -> list[Cell]:
    signs = (_signs(text.of_kind(kind)) for kind in METHOD_KINDS)
    return [text.attribution.text, share(text.methods), *signs, share(text.works)]


def _signs(checks: Sequence[Check]) -> str:
    return "".join(_SIGNS[check.agreement] for check in checks)


def _dissent(result: Robustness) -> Iterator[Table]:
    found = dissents(result)
    rows = [_dissent_row(*each) for each in found[:MOST_DISSENTS]]
    notes = [say("robustness.weak")]
    if len(found) > len(rows):
        notes.append(say("robustness.first-only", shown=len(rows), count=len(found)))
    if rows:
        columns = headings("robustness", "text sign check verdict best probability accuracy")
        yield Table(say("robustness.dissent"), columns, rows, notes)


def _dissent_row(text: str, check: Check) -> list[Cell]:
    sign, verdict = _SIGNS[check.agreement], say(f"verdict.word.{check.verdict}")
    return [text, sign, check_name(check), verdict, check.best, check.probability, check.accuracy]
