"""Rolling attribution: who wrote which part of a text."""

from dataclasses import dataclass, field
from itertools import groupby, pairwise
from typing import Any

import numpy as np

from authorship.attribution.model import Model
from authorship.attribution.opening import as_model
from authorship.attribution.verdicts import Attribution
from authorship.cases.alignment import Alignment
from authorship.cases.prepared import texts_of
from authorship.evidence.rolling.changes import WINDOW, Windows, find_changes
from authorship.features.prose import prepare
from authorship.reading.texts import Text, as_document
from authorship.results import Result, Table

_OPENING = 16  # characters


@dataclass(frozen=True)
class Segment:
    """Characters `start` to `end` of the text as written, and the verdict on them alone."""

    start: int
    end: int
    author: str | None
    verdict: str
    best: str
    probability: float  # of `best`, among the candidates
    cause: str
    reason: str
    opening: str


@dataclass(frozen=True)
class Step:
    """A few sentences, and each candidate's log likelihood ratio in the window around them."""

    start: int
    end: int
    log_odds: tuple[float, ...]


@dataclass(frozen=True, repr=False)
class Segmentation(Result):
    """`segments` cover the text without gap or overlap, and so do `steps`."""

    text: str
    segments: tuple[Segment, ...]
    authors: tuple[str, ...]
    window: int
    copy_of: str | None
    settings: dict[str, Any]
    steps: tuple[Step, ...] = field(repr=False)

    def tables(self) -> list[Table]:
        columns = ["start", "end", "verdict", "closest", "probability", "begins"]
        rows = [
            (s.start, s.end, s.verdict, s.best, s.probability, s.opening) for s in self.segments
        ]
        notes = [f"{s.start}–{s.end}: {s.reason}" for s in self.segments if s.author is None]
        if self.copy_of:
            notes.append(
                f"It repeats the known text {self.copy_of}, and is no test of style there."
            )
        notes.append(
            "Offsets count the characters that `authorship show` prints. "
            f"A part shorter than about {2 * self.window:,} characters may go unnoticed."
        )
        return [Table(f"Parts of {self.text}", columns, rows, notes)]

    def data(self) -> Table:
        rows = [list(vars(segment).values()) for segment in self.segments]
        return Table("Parts", list(vars(self.segments[0])), rows)


def rolling(known: Any, text: Text, *, n_jobs: int | None = None, **options: Any) -> Segmentation:
    """The text in parts that end with a sentence, each by one candidate or by none.

    `known` is a corpus, a model, or the path of either.
    """
    document = as_document(text)
    model, _ = as_model(known, n_jobs, **options)
    alignment = Alignment(document.text, prepare([document.text], model.recipe)[0], model.recipe)
    cuts, steps = [0, len(alignment.written) - 1], []
    if len(alignment.prose):
        windows = Windows.of(model, alignment.prose, alignment.counted)
        cuts = find_changes(model, alignment.prose, alignment.counted, windows)
        spans = pairwise(alignment.written[windows.cuts].tolist())
        steps = [Step(*s, tuple(o)) for s, o in zip(spans, windows.log_odds.tolist(), strict=True)]
    copy = model.known.copied_by(document.text)
    return Segmentation(
        text=document.name,
        segments=_segments(model, alignment, cuts),
        authors=model.authors,
        window=WINDOW,
        copy_of=copy[0] if copy else None,
        settings=dict(model.settings),
        steps=tuple(steps),
    )


def _segments(model: Model, alignment: Alignment, cuts: list[int]) -> tuple[Segment, ...]:
    """Each part is judged as a text of its own, and neighbours with one answer are joined."""
    while True:
        answers = model.judge(
            texts_of([alignment.prose.excerpt(*s) for s in pairwise(alignment.counted[cuts])])
        )
        runs = [len(list(run)) for _, run in groupby(answers, _conclusion)]
        if len(runs) == len(answers):
            break
        cuts = [cuts[part] for part in np.cumsum([0, *runs])]
    spans = zip(pairwise(alignment.written[cuts].tolist()), answers, strict=True)
    return tuple(_segment(alignment.text, *span, answer) for span, answer in spans)


def _conclusion(answer: Attribution) -> tuple[str, str | None]:
    return answer.verdict, None if answer.verdict == "none" else answer.best


def _segment(text: str, start: int, end: int, answer: Attribution) -> Segment:
    verdict = answer.author, answer.verdict, answer.best, answer.probabilities[answer.best]
    opening = "".join(text[start:end].split())[:_OPENING]
    return Segment(start, end, *verdict, answer.cause, answer.reason, opening)
