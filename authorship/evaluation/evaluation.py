"""The result of `evaluate`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

import numpy as np

from authorship.attribution.calibration.intervals import Rate, measure_rate
from authorship.evaluation.questions import Questions
from authorship.evaluation.tally import Tally
from authorship.messages import Message
from authorship.results import Result


class Answers(NamedTuple):
    """For each question asked: the closest author, and whether the verdict named them."""

    asked: np.ndarray
    best: np.ndarray
    named: np.ndarray

    @classmethod
    def joined(cls, parts: Sequence["Answers"]) -> "Answers":
        return cls(*map(np.concatenate, zip(*parts, strict=True)))


@dataclass(frozen=True)
class AuthorScore:
    """A score is None where there was nothing to divide by."""

    author: str
    works: int
    precision: float | None
    recall: float | None
    f1: float | None


@dataclass(frozen=True)
class Mistake:
    """A text that came out closest to another author; for excerpts, `times` of them did."""

    text: str
    author: str
    best: str
    times: int


class Confusion(NamedTuple):
    """So many `texts` by `author` came out closest to `best`."""

    author: str
    best: str
    texts: int


@dataclass(frozen=True, repr=False)
class Evaluation(Result):
    """Scores of the closest candidate, whatever the verdict; then how sound the verdicts were.

    `confusion[i][j]` counts the texts by `authors[i]` that were closest to `authors[j]`.
    `strangers_named` is None with two authors, who leave no model when one is left out.
    """

    topic: ClassVar[str] = "evaluate"

    macro_f1: float
    low: float
    high: float
    paper_f: float
    accuracy: float
    chance: float
    abstained: Rate | None
    right_when_attributed: Rate | None
    strangers_named: Rate | None
    authors: tuple[str, ...]
    per_author: tuple[AuthorScore, ...]
    confusion: tuple[tuple[int, ...], ...]
    mistakes: tuple[Mistake, ...]
    settings: Mapping[str, Any]
    notes: tuple[Message, ...]

    @classmethod
    def of(
        cls,
        questions: Questions,
        held_out: Answers,
        strangers: Answers | None,
        settings: Mapping[str, Any],
        notes: tuple[Message, ...],
    ) -> "Evaluation":
        tally = questions.tally(held_out.asked, held_out.asked, held_out.best)
        return cls(
            **vars(tally.metrics()),
            chance=tally.chance(),
            **_rates(questions, held_out, strangers),
            authors=questions.corpus.authors,
            per_author=_per_author(tally, questions.corpus.authors),
            confusion=tuple(map(tuple, tally.confusion.tolist())),
            mistakes=_mistakes(questions, held_out),
            settings=settings,
            notes=notes,
        )

    @property
    def hardest(self) -> list[AuthorScore]:
        """The authors who were tested, from the lowest F1 up."""
        return sorted((a for a in self.per_author if a.f1 is not None), key=lambda a: a.f1 or 0)

    @property
    def confused(self) -> list[Confusion]:
        """The pairs of authors that were confused, the commonest first."""
        pairs = (
            Confusion(author, best, count)
            for author, row in zip(self.authors, self.confusion, strict=True)
            for best, count in zip(self.authors, row, strict=True)
            if count and best != author
        )
        return sorted(pairs, key=lambda pair: -pair.texts)


def _rates(questions: Questions, held_out: Answers, strangers: Answers | None) -> dict[str, Any]:
    works, (asked, best, named) = questions.work_of, held_out
    right = best == questions.author_of[asked]
    return {
        "abstained": measure_rate(~named, works[asked]),
        "right_when_attributed": measure_rate(right[named], works[asked[named]]),
        "strangers_named": strangers and measure_rate(strangers.named, works[strangers.asked]),
    }


def _per_author(tally: Tally, names: Sequence[str]) -> tuple[AuthorScore, ...]:
    confusion = tally.confusion
    works = np.bincount(tally.truth[tally.asked > 0], minlength=len(names))
    counts = np.column_stack([works, confusion.diagonal(), confusion.sum(0), confusion.sum(1)])
    return tuple(
        _author_score(name, *row) for name, row in zip(names, counts.tolist(), strict=True)
    )


def _author_score(name: str, works: int, found: int, claimed: int, written: int) -> AuthorScore:
    precision = found / claimed if claimed else None
    if not written:
        return AuthorScore(name, works, precision, None, None)
    return AuthorScore(name, works, precision, found / written, 2 * found / (claimed + written))


def _mistakes(questions: Questions, answers: Answers) -> tuple[Mistake, ...]:
    corpus, rows = questions.corpus, questions.sources[answers.asked]
    wrong = np.column_stack([rows, answers.best])[corpus.author_of[rows] != answers.best]
    pairs, times = np.unique(wrong, axis=0, return_counts=True)
    names, authors = corpus.names, corpus.authors
    return tuple(
        Mistake(names[row], authors[corpus.author_of[row]], authors[best], count)
        for (row, best), count in zip(pairs.tolist(), times.tolist(), strict=True)
    )
