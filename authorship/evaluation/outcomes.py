"""The result of cross-validation."""

from collections.abc import Mapping, Sequence
from dataclasses import astuple, dataclass
from typing import Any, NamedTuple

import numpy as np

from authorship.attribution.intervals import Rate, wilson
from authorship.evaluation.material import Material
from authorship.evaluation.scores import Tally
from authorship.results import Cell, Result, Table

_MOST_COLUMNS = 20  # authors in a confusion matrix that can still be read as text


class Answers(NamedTuple):
    """For each question asked, the closest author and the verdict."""

    asked: np.ndarray
    best: np.ndarray
    verdicts: np.ndarray

    @classmethod
    def joined(cls, parts: Sequence["Answers"]) -> "Answers":
        return cls(*map(np.concatenate, zip(*parts, strict=True)))


def measure_rate(hits: np.ndarray, works: np.ndarray) -> Rate | None:
    """None if there is nothing to take a share of."""
    if not len(hits):
        return None
    share, sizes = float(hits.mean()), np.unique(works, return_counts=True)[1]
    effective = round(sizes.sum() ** 2 / (sizes**2).sum())  # a long work weighs more (Kish)
    return Rate(share, *wilson(share, effective), len(sizes))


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


@dataclass(frozen=True, repr=False)
class Evaluation(Result):
    """Scores of the closest candidate, whatever the verdict; then how sound the verdicts were.

    `confusion[i][j]` counts the texts by `authors[i]` that were closest to `authors[j]`.
    `strangers_named` is None with two authors, who leave no model when one is left out.
    """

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
    notes: tuple[str, ...]

    @classmethod
    def of(
        cls,
        material: Material,
        names: Sequence[str],
        held_out: Answers,
        strangers: Answers | None,
        **rest: Any,
    ) -> "Evaluation":
        tally = material.tally(held_out.asked, held_out.asked, held_out.best)
        return cls(
            **vars(tally.scores()),
            chance=tally.chance(),
            **_rates(material, held_out, strangers),
            authors=material.design.names,
            per_author=_per_author(tally, material.design.names),
            confusion=tuple(map(tuple, tally.confusion.tolist())),
            mistakes=_mistakes(material, names, held_out),
            **rest,
        )

    def tables(self) -> list[Table]:
        columns = ["author", "works", "precision", "recall", "f1"]
        authors = Table("By author", columns, list(map(astuple, self.per_author)))
        return [self._scores_table(), self._verdicts_table(), authors, self._confusion_table()]

    def data(self) -> Table:
        """The scores, the rates and each author's scores, a row for each."""
        overall = [*self._scores_table().rows, *(row[:4] for row in self._verdicts_table().rows)]
        rows = [(measure, None, *values) for measure, *values in overall] + [
            (measure, each.author, getattr(each, measure), None, None)
            for each in self.per_author
            for measure in ("precision", "recall", "f1")
        ]
        return Table("Evaluation", ["measure", "author", "value", "low", "high"], rows)

    def _scores_table(self) -> Table:
        rows: list[Sequence[Cell]] = [("macro_f1", self.macro_f1, self.low, self.high)]
        rows += [(name, getattr(self, name), None, None) for name in ("paper_f", "accuracy")]
        works = sum(each.works for each in self.per_author)
        title = f"Closest candidate, on {works:,} works held out in {self.settings['folds']} folds"
        notes = [
            f"low, high: 95% interval, over works. Guessing scores {self.chance:.3f}.",
            "paper_f is Mishina and Matsuda's F, which flatters; quote macro_f1.",
        ]
        return Table(title, ["measure", "value", "low", "high"], rows, [*notes, *self.notes])

    def _verdicts_table(self) -> Table:
        rates = {
            n: getattr(self, n) for n in ("abstained", "right_when_attributed", "strangers_named")
        }
        rows = [(name, *(astuple(rate) if rate else [None] * 4)) for name, rate in rates.items()]
        needs = "" if self.strangers_named else " It needs three authors."
        notes = [
            "abstained: undecided or none, though the author was a candidate.",
            f"strangers_named: someone was named, though the author was left out.{needs}",
        ]
        return Table("Verdicts", ["measure", "share", "low", "high", "works"], rows, notes)

    def _confusion_table(self) -> Table:
        pairs = list(zip(self.authors, self.confusion, strict=True))
        if len(pairs) <= _MOST_COLUMNS:
            rows: list[Any] = [
                (f"{n:>2} {author}", *row) for n, (author, row) in enumerate(pairs, 1)
            ]
            columns = ["author", *(str(n + 1) for n in range(len(pairs)))]
            return Table("Confusion: true author by closest candidate", columns, rows)
        confused = [
            (author, other, count)
            for author, row in pairs
            for other, count in zip(self.authors, row, strict=True)
            if count and other != author
        ]
        confused.sort(key=lambda row: -row[2])
        notes = [] if confused else ["No author was taken for another."]
        return Table("Confusion", ["author", "taken for", "texts"], confused, notes)


def _rates(material: Material, held_out: Answers, strangers: Answers | None) -> dict[str, Any]:
    works, truth = (
        material.design.works[material.sources],
        material.design.authors[material.sources],
    )
    asked, named = held_out.asked, held_out.verdicts == "attributed"
    right = held_out.best == truth[asked]
    accused = strangers and measure_rate(strangers.verdicts == "attributed", works[strangers.asked])
    return {
        "abstained": measure_rate(~named, works[asked]),
        "right_when_attributed": measure_rate(right[named], works[asked[named]]),
        "strangers_named": accused,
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


def _mistakes(material: Material, names: Sequence[str], answers: Answers) -> tuple[Mistake, ...]:
    design, rows = material.design, material.sources[answers.asked]
    wrong = np.column_stack([rows, answers.best])[design.authors[rows] != answers.best]
    pairs, times = np.unique(wrong, axis=0, return_counts=True)
    return tuple(
        Mistake(names[row], design.names[design.authors[row]], design.names[best], count)
        for (row, best), count in zip(pairs.tolist(), times.tolist(), strict=True)
    )
