"""The parts of a text as tables."""

from authorship.evidence.rolling.results import Segment, Segmentation
from authorship.messages import say
from authorship.report import reasons
from authorship.report.tables import verdicts
from authorship.report.tables.headings import headings
from authorship.results import Table

_MOST_IN_ORDER = 5  # parts whose writers the headline names one by one
_ANSWER = ("author", "verdict", "best", "probability", "cause", "reason")
_FIELDS = ("start", "end", *_ANSWER, "opening", "likelihood_ratio")


def tables(result: Segmentation) -> list[Table]:
    rows = [(s.start, s.end, *verdicts.outcome(s.attribution), s.opening) for s in result.segments]
    columns = headings("verdict", "start end verdict best probability ratio opening")
    notes = [subject(result), *findings(result), *reading_notes(result)]
    return [Table(headline(result), columns, rows, notes)]


def data(result: Segmentation) -> Table:
    rows = []
    for part in result.segments:
        hidden = () if part.attribution.has_evidence else ("best", "probability")
        rows.append([None if name in hidden else getattr(part, name) for name in _FIELDS])
    return Table(say("rolling.segments"), _FIELDS, rows)


def headline(result: Segmentation) -> str:
    """Who wrote the parts."""
    answers = [part.attribution for part in result.segments]
    if len(answers) == 1:
        kind = "rolling.whole" if answers[0].has_evidence else "verdict.headline"
        return say(f"{kind}.{answers[0].verdict}", best=answers[0].best)
    writers = verdicts.conclusions(answers)
    worded = " → ".join(writers) if len(writers) <= _MOST_IN_ORDER else reasons.tally(writers)
    return say("rolling.parts", count=len(writers), writers=worded)


def subject(result: Segmentation) -> str:
    name = result.text or say("verdict.unnamed-text", number=1)
    return say("verdict.subject", text=name, length=result.length)


def findings(result: Segmentation) -> list[str]:
    """Why a part got no name or needs care, and what was not counted."""
    notes = [_reason(part) for part in result.segments if _needs_a_note(part)]
    if len(notes) > reasons.MOST_REASONS:
        notes[reasons.MOST_REASONS :] = [say("verdict.reasons-elsewhere")]
    if len(result.segments) > 1:  # a single part's reason has said this already
        notes += reasons.set_aside_notes(result.set_aside)
        notes += [say("rolling.copy", copy_of=result.copy_of)] if result.copy_of else []
    return notes


def reading_notes(result: Segmentation) -> list[str]:
    answers = [part.attribution for part in result.segments]
    return [say("rolling.offsets", length=2 * result.window), *verdicts.reading_notes(answers)]


def _needs_a_note(part: Segment) -> bool:
    return part.cause != "fits" or bool(part.attribution.differences or part.attribution.set_aside)


def _reason(part: Segment) -> str:
    span = say("rolling.span", start=part.start, end=part.end)
    return say("verdict.about", subject=span, sentence=part.reason)
