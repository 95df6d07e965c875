"""From a score to a likelihood ratio that the calibration data can bear, and its error rates."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from authorship.attribution.default.background import Cohort
from authorship.attribution.intervals import Rate, wilson
from authorship.attribution.trials import Rung, Trials

DECISIVE = 10  # the ratio from which the answer is yes; from its inverse down, it is no
_SURPRISES = 0.1  # errors assumed beside those seen, so that a few works give no sheer step


@dataclass(frozen=True)
class ErrorRates:
    """The answers given to held-out passages of about `length` characters."""

    length: int
    false_accept: Rate  # impostors' passages that got yes
    false_reject: Rate  # authors' own passages that got no
    own_undecided: Rate
    impostor_undecided: Rate


@dataclass(frozen=True)
class Scores:
    """The scores of one side, weighted so that each of `works` counts once."""

    values: np.ndarray
    weights: np.ndarray
    works: int

    @classmethod
    def of(cls, scores: np.ndarray, works: np.ndarray) -> "Scores":
        """From shape (passages, any), where NaN is no trial."""
        rows, columns = np.nonzero(~np.isnan(scores))
        _, work, sizes = np.unique(works[rows], return_inverse=True, return_counts=True)
        return cls(scores[rows, columns], 1 / sizes[work] / max(1, len(sizes)), len(sizes))

    @classmethod
    def of_quantiles(cls, quantiles: np.ndarray, works: int) -> "Scores":
        return cls(quantiles, np.full(len(quantiles), 1 / len(quantiles)), works)

    def rate(self, mask: np.ndarray) -> Rate:
        share = min(1.0, float(self.weights @ mask))
        return Rate(share, *wilson(share, self.works), self.works)


@dataclass(frozen=True)
class Scale:
    """At one length, the log likelihood ratio is a line in the score, cut off at both ends.

    n impostors' works cannot show that anything is rarer among impostors than 1 in n + 1, and
    likewise for the authors' own (after Vergeer and others 2016).
    """

    length: float
    own: Scores
    impostors: Scores
    slope: float
    intercept: float

    @property
    def bounds(self) -> tuple[float, float]:
        return -np.log(self.own.works + 1), np.log(self.impostors.works + 1)

    def log_ratio(self, scores: np.ndarray) -> np.ndarray:
        return np.clip(self.slope * scores + self.intercept, *self.bounds)

    def error_rates(self) -> ErrorRates:
        own, impostors = (
            decide(self.log_ratio(side.values)) for side in (self.own, self.impostors)
        )
        return ErrorRates(
            length=round(self.length),
            false_accept=self.impostors.rate(impostors > 0),
            false_reject=self.own.rate(own < 0),
            own_undecided=self.own.rate(own == 0),
            impostor_undecided=self.impostors.rate(impostors == 0),
        )


def decide(log_ratios: np.ndarray) -> np.ndarray:
    """1 for yes, -1 for no, and 0 for cannot tell."""
    return np.sign(log_ratios) * (np.abs(log_ratios) >= np.log(DECISIVE) - 1e-9)


def fit_scales(trials: Trials) -> list[Scale]:
    """A scale for each length at which there are both own works and impostors to go by."""
    rungs = trials.rungs()
    sides = ((rung.length, *_sides(trials, rung)) for rung in rungs)
    usable = (each for each in sides if each[1].works and each[2].works)
    return [Scale(length, own, others, *_line(own, others)) for length, own, others in usable]


def cohort_scales(cohort: Cohort) -> list[Scale]:
    """The same from what the background's authors showed."""
    scales = []
    for row, (length, works) in enumerate(zip(cohort.lengths, cohort.works.tolist(), strict=True)):
        own, others = (
            Scores.of_quantiles(side[row], works) for side in (cohort.own, cohort.others)
        )
        scales.append(Scale(float(length), own, others, *_line(own, others)))
    return sorted(scales, key=lambda scale: scale.length)


def read_scales(scales: Sequence[Scale], score: float, length: int) -> tuple[float, float, float]:
    """The log ratio and its two bounds, read between the scales on either side of `length`."""
    lengths = np.log([scale.length for scale in scales])
    table = np.array([[scale.log_ratio(np.array(score)), *scale.bounds] for scale in scales])
    ratio, low, high = (float(np.interp(np.log(length), lengths, column)) for column in table.T)
    return ratio, low, high


def _sides(trials: Trials, rung: Rung) -> tuple[Scores, Scores]:
    assert trials.stranger is not None
    rows, works = rung.rows, trials.works[rung.rows]
    own = trials.known[rows, trials.authors[rows]]
    return Scores.of(own[:, None], works), Scores.of(trials.stranger[rows], works)


def _line(own: Scores, impostors: Scores) -> tuple[float, float]:
    """Logistic regression at even odds, with targets softened as in Platt's. It never falls."""
    from scipy.optimize import minimize
    from scipy.special import expit

    scores = np.concatenate([own.values, impostors.values])
    weights = np.concatenate([own.weights, impostors.weights])
    doubt = _SURPRISES / (min(own.works, impostors.works) + 2)
    targets = np.repeat([1 - doubt, doubt], [len(own.values), len(impostors.values)])

    def loss(line: np.ndarray) -> tuple[float, np.ndarray]:
        odds = line[0] * scores + line[1]
        errors = weights * (expit(odds) - targets)
        total = weights @ (np.logaddexp(0, odds) - targets * odds)
        return total, np.array([errors @ scores, errors.sum()])

    slope, intercept = minimize(loss, [1, 0], jac=True, bounds=[(0, None), (None, None)]).x
    return float(slope), float(intercept)
