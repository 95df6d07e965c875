"""The verdicts of `attribute` as tables."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import ceil

from authorship.attribution.calibration.choice import TrackRecord
from authorship.attribution.verdicts import Attribution, Attributions
from authorship.messages import say
from authorship.report import reasons
from authorship.report.reasons import MOST_REASONS
from authorship.report.tables.headings import headings
from authorship.results import Cell, Table

_MOST_AUTHORS = 15  # in the summary
_FIELDS = ("text", "verdict", "author", "best", "runner_up", "length", "copy_of", "reason")
_RECORD = ("length", "works", "accuracy", "low", "high")
_EVIDENCE = ("cause", "likelihood_ratio")


def tables(result: Attribution | Attributions) -> list[Table]:
    answers = _as_list(result)
    is_long = len(answers) > MOST_REASONS
    rows = [
        (name, *outcome(each), *[reasons.brief_reason(each)] * is_long, _record_cell(each))
        for name, each in zip(reasons.text_names(answers), answers, strict=True)
    ]
    columns = headings("verdict", f"text verdict best probability ratio {'cause' * is_long} record")
    notes = [*reasons.reason_notes(answers), *reading_notes(answers)]
    return [
        *([_summary(answers)] if is_long else []),
        Table(say("verdict.table"), columns, rows, notes),
    ]


def data(result: Attribution | Attributions) -> Table:
    answers = _as_list(result)
    is_ranked = isinstance(result, Attributions) and result.is_ranked
    shares = list(map(_by_rank if is_ranked else _by_author, answers))
    names = list(dict.fromkeys(name for own in shares for name in own))
    columns = [*_FIELDS, *(f"held_out_{name}" for name in _RECORD), *_EVIDENCE, *names]
    rows = [_data_row(each, map(own.get, names)) for each, own in zip(answers, shares, strict=True)]
    return Table(say("verdict.table"), columns, rows)


def reason(answer: Attribution) -> str:
    fields = {"runner_up": answer.runner_up, "needed": ceil(round(answer.needed_ratio, 3))}
    return reasons.full_reason(f"verdict.reason.{answer.cause}", answer, answer.best, **fields)


def outcome(answer: Attribution) -> tuple[str, str | None, float | None, str | None]:
    """The verdict, the closest candidate, their probability and their likelihood ratio."""
    verdict = say(f"verdict.word.{answer.verdict}")
    if not answer.has_evidence:
        return verdict, None, None, None
    return verdict, answer.best, answer.probabilities[answer.best], reasons.ratio_of(answer)


def conclusions(answers: Sequence[Attribution]) -> list[str]:
    """For each answer, the author if there is one, and else the verdict."""
    return [say(f"verdict.{a.verdict}") if a.author is None else str(a.author) for a in answers]


def record_of(answer: Attribution) -> TrackRecord | None:
    """The held-out rate tells how often a name is right, so only a named text is given it."""
    return answer.record if answer.verdict == "attributed" else None


def reading_notes(answers: Sequence[Attribution]) -> list[str]:
    """What the figures mean, and which background they rest on."""
    if not any(each.has_evidence for each in answers):
        return []
    background = reasons.background_note(answers[0].background)
    return [say("verdict.among"), say("verdict.ratio-note"), background]


def _as_list(result: Attribution | Attributions) -> list[Attribution]:
    return [result] if isinstance(result, Attribution) else list(result)


def _record_cell(answer: Attribution) -> str | None:
    if record := record_of(answer):
        return say("verdict.short-record", **vars(record))
    return say("verdict.not-measured") if answer.cause == "fits" else None


def _summary(answers: Sequence[Attribution]) -> Table:
    """How many texts each author got, and why the others got none."""
    named = Counter(each.author for each in answers if each.author is not None).most_common()
    named, rest = named[:_MOST_AUTHORS], named[_MOST_AUTHORS:]
    if rest:
        named.append((say("verdict.other-authors", count=len(rest)), sum(n for _, n in rest)))
    unnamed = Counter((a.verdict, reasons.brief_cause(a)) for a in answers if a.author is None)
    rows: list[tuple[Cell, ...]] = [
        *((say("verdict.word.attributed"), author, None, count) for author, count in named),
        *(
            (say(f"verdict.word.{v}"), None, why, count)
            for (v, why), count in unnamed.most_common()
        ),
    ]
    title = say("verdict.summary", count=len(answers))
    return Table(title, headings("verdict", "verdict author cause texts"), rows)


def _by_author(answer: Attribution) -> dict[str, Cell]:
    return {f"p:{author}": share for author, share in answer.probabilities.items()}


def _by_rank(answer: Attribution) -> dict[str, Cell]:
    """Each text has its own closest candidates, so a column for each would be mostly empty."""
    cells: dict[str, Cell] = {}
    for rank, (author, share) in enumerate(answer.probabilities.items(), 1):
        cells |= {f"candidate_{rank}": author, f"p_{rank}": share}
    return cells


def _data_row(answer: Attribution, shares: Iterable[Cell]) -> list[Cell]:
    hidden = () if answer.has_evidence else ("best", "runner_up")
    return [
        *(None if name in hidden else getattr(answer, name) for name in _FIELDS),
        *(getattr(record_of(answer), name, None) for name in _RECORD),
        *(getattr(answer, name) for name in _EVIDENCE),
        *(cell if answer.has_evidence else None for cell in shares),
    ]
