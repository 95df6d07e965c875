"""Robustness as tables: the verdicts, how far the repeats agree, and those that do not."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from authorship.evidence.robustness.checks import KINDS, Check, CheckedText, Robustness, Tally
from authorship.evidence.wording import describe_set
from authorship.messages import say
from authorship.results import Table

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
        [
            text.attribution.text,
            *(getattr(check, name) for name in _FIELDS),
            "; ".join(check.left_out),
        ]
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
        more = len(check.left_out) - 1
        return say(
            "robustness.without-more" if more else "robustness.without",
            name=check.left_out[0],
            count=more,
        )
    if check.kind == "features":
        return str(describe_set(check.name))
    return say(
        f"classifier.{check.name}"
        if check.kind == "classifier"
        else f"robustness.mask.{check.name}"
    )


def method_notes(result: Robustness) -> list[str]:
    """Which repeat each sign stands for, and how much of the known works the repeats used."""
    if not result.repeated:
        return [say("robustness.no-repeats")]
    first = result.repeated[0]
    notes = [
        say(
            "robustness.order",
            kind=say(f"robustness.kind.{kind}"),
            names=map(check_name, first.of_kind(kind)),
        )
        for kind in KINDS
        if kind != "works"
    ]
    notes.append(say("robustness.grouped" if result.grouped else "robustness.singly"))
    if result.allowance:
        notes.append(say("robustness.thinned", length=result.allowance))
    return notes + (
        [say("robustness.no-repeats")] if len(result.repeated) < len(result.texts) else []
    )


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


def _overview(result: Robustness) -> Table:
    rows = [
        (
            t.attribution.text,
            share(t.methods),
            *(_signs(t.of_kind(kind)) for kind in KINDS[:-1]),
            share(t.works),
        )
        for t in result.repeated
    ]
    headings = [*_headings("text methods"), *(say(f"robustness.kind.{kind}") for kind in KINDS)]
    legend = "  ".join(
        f"{sign} {say(f'robustness.agreement.{key}')}" for key, sign in _SIGNS.items()
    )
    notes = [legend] if rows else []
    return Table(say("robustness.title"), headings, rows, [*notes, *method_notes(result)])


def _signs(checks: Sequence[Check]) -> str:
    return "".join(_SIGNS[check.agreement] for check in checks)


def _dissent(result: Robustness) -> Iterator[Table]:
    found = dissents(result)
    rows = [
        (
            text,
            _SIGNS[c.agreement],
            check_name(c),
            say(f"verdict.word.{c.verdict}"),
            c.best,
            c.probability,
            c.accuracy,
        )
        for text, c in found[:MOST_DISSENTS]
    ]
    notes = [say("robustness.weak")]
    if len(found) > len(rows):
        notes.append(say("robustness.first-only", shown=len(rows), count=len(found)))
    if rows:
        headings = _headings("text sign check verdict best probability accuracy")
        yield Table(say("robustness.dissent"), headings, rows, notes)


def _headings(names: str) -> list[str]:
    return [say(f"robustness.heading.{name}") for name in names.split()]
