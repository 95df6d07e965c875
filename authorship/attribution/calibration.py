"""Turning scores into probabilities and thresholds, by what held-out works showed at each length.

Everything here is a table with a row for each rung of the ladder, whose first column is a length.
"""

from dataclasses import dataclass

import numpy as np

from authorship.attribution.intervals import wilson
from authorship.attribution.trials import Rung, Trials
from authorship.classifiers.predictors.base import softmax
from authorship.records import Record, array, require

_SHARPNESSES = np.geomspace(0.2, 60, 50)
_UNTRIED_SHARPNESS = 2.0
_SURPRISES = 0.3  # errors assumed on top of those seen, so that a few right answers prove little
_ONE_MORE_WORK = 0.8  # the model knows one work more of the author than any trial did

# These were chosen on simulated cases of 2 to 39 candidates, to name about 3% of strangers.
_STRANGER_DEVIATIONS = 1.9
_DOUBT, _ENOUGH_WORKS = 0.43, 5  # more works by the same people show no more kinds of stranger
_OWN_DEVIATIONS = 1.2  # about one in ten of an author's own texts scores lower
_USUAL_GAP, _USUAL_SPREAD, _PRIOR_WORKS = 0.8, 0.4, 2
_TAIL = 6  # degrees of freedom: strangers score high more often than a normal curve allows


@dataclass(frozen=True)
class TrackRecord:
    """How often the closest candidate was the author, on held-out works of about this length."""

    length: int
    works: int
    accuracy: float
    low: float
    high: float


@dataclass(frozen=True, eq=False)
class Calibration:
    """`choice` rows: length, sharpness, accuracy, works. They concern the choice among candidates.

    `fit` rows: length, the score that a candidate must reach, and the mean and deviation of a
    candidate's score on other people's texts and on their own.
    """

    choice: np.ndarray
    fit: np.ndarray

    @classmethod
    def of(cls, choosing: Trials, fitting: Trials) -> "Calibration":
        """From the trials of the scorer that chooses, and of the default one that judges fit."""
        assert fitting.stranger is not None
        fitted = fitting.rungs(~np.isnan(fitting.stranger).all(axis=1))
        return cls(
            choice_table(choosing),
            _table([_fit(fitting, fitting.stranger, rung) for rung in fitted], 6),
        )

    def probabilities(self, scores: np.ndarray, lengths: np.ndarray) -> np.ndarray:
        """Among the candidates, supposing that one of them is the author."""
        if not len(self.choice):
            return softmax(scores * _UNTRIED_SHARPNESS)
        untried = np.sqrt(np.minimum(1, lengths / self.choice[0, 0]))  # shorter than any trial
        return softmax(scores * (_at(self.choice, lengths)[0] * untried)[:, None])

    def bounds(self, lengths: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The score from which a candidate fits, and the one below which they clearly do not."""
        if not len(self.fit):
            return np.full(len(lengths), np.inf), np.full(len(lengths), -np.inf)
        threshold, _, _, own, own_deviation = _at(self.fit, lengths)
        return threshold, np.minimum(threshold, own - _OWN_DEVIATIONS * own_deviation)

    def log_odds(self, scores: np.ndarray, lengths: np.ndarray) -> np.ndarray:
        """Each candidate's log likelihood ratio against anyone else. It rises with the score."""
        if not len(self.fit):
            return np.zeros_like(scores)
        _, other, other_deviation, own, own_deviation = _at(self.fit, lengths)[:, :, None]
        below_own = np.maximum(0, own - scores) / own_deviation
        above_other = np.maximum(0, scores - other) / other_deviation
        unlike_other = (_TAIL + 1) / 2 * np.log1p(above_other**2 / _TAIL)
        return unlike_other - below_own**2 / 2 + np.log(other_deviation / own_deviation)

    def record(self, length: int) -> TrackRecord | None:
        """At the nearest length that was tried, unless all of them are much longer."""
        if not len(self.choice) or length < self.choice[0, 0] / 2:
            return None
        nearest = np.abs(np.log(self.choice[:, 0] / length)).argmin()
        tried, _, accuracy, works = self.choice[nearest].tolist()
        return TrackRecord(round(tried), round(works), accuracy, *wilson(accuracy, works))

    def to_record(self) -> Record:
        return vars(self)

    @classmethod
    def from_record(cls, record: Record) -> "Calibration":
        choice, fit = (
            array(record, "choice", np.float64, None, 4),
            array(record, "fit", np.float64, None, 6),
        )
        positive = [choice[:, [0, 1, 3]], fit[:, [0, 3, 5]]]
        require(all((part > 1e-9).all() for part in positive), "a calibration is not positive")
        require(
            all((abs(part) < 1e9).all() for part in (choice, fit)), "a calibration is too large"
        )
        require(((choice[:, 2] >= 0) & (choice[:, 2] <= 1)).all(), "an accuracy is out of range")
        return cls(choice, fit)


def choice_table(trials: Trials) -> np.ndarray:
    """`Calibration.choice`, for the scorer that had these trials."""
    rungs = trials.rungs(~np.isnan(trials.known).any(axis=1))
    return _table([_choice(trials, rung) for rung in rungs], 4)


def _table(rows: list[list[float]], width: int) -> np.ndarray:
    return np.array(sorted(rows), np.float64).reshape(-1, width)


def _at(table: np.ndarray, lengths: np.ndarray) -> np.ndarray:
    """Shape (columns after the first, lengths): the table read between its rungs."""
    wanted, known = np.log(np.maximum(lengths, 1)), np.log(table[:, 0])
    return np.array([np.interp(wanted, known, column) for column in table.T[1:]])


def _choice(trials: Trials, rung: Rung) -> list[float]:
    """Temperature scaling (Guo and others 2017), with targets softened as in Platt's."""
    scores, authors = trials.known[rung.rows], trials.authors[rung.rows]
    gaps = scores - scores.max(axis=1, keepdims=True)
    surprise = _SURPRISES / (rung.n_works + 1)
    runner_up = np.partition(gaps, -2, axis=1)[:, -2]
    target = (1 - surprise) * gaps[np.arange(len(gaps)), authors] + surprise * runner_up
    losses = [rung.mean(np.log(np.exp(s * gaps).sum(axis=1)) - s * target) for s in _SHARPNESSES]
    accuracy = round(rung.mean(scores.argmax(axis=1) == authors), 12)  # the weights sum inexactly
    sharpness = _SHARPNESSES[np.argmin(losses)]
    if trials.stranger is not None:  # a classifier grows surer with more works by itself
        sharpness *= 1 + _ONE_MORE_WORK / trials.works_per_author
    return [rung.length, sharpness, accuracy, rung.n_works]


def _fit(trials: Trials, stranger: np.ndarray, rung: Rung) -> list[float]:
    """Each candidate in turn plays the stranger to the rest.

    Few candidates with few works show too little of what strangers can score, so a doubt is added.
    """
    scores, n_authors = stranger[rung.rows], stranger.shape[1]
    growth = np.sqrt(rung.length / (rung.length + 3000))  # how scores rise with length
    works = min(trials.works_per_author, _ENOUGH_WORKS)
    doubt = _DOUBT * growth / np.sqrt(works) / (n_authors - 1)
    top = np.nanmax(scores, axis=1)
    top_deviation = np.sqrt(rung.mean((top - rung.mean(top)) ** 2))
    threshold = rung.mean(top) + _STRANGER_DEVIATIONS * top_deviation + doubt
    other = rung.mean(np.nanmean(scores, axis=1))
    deviation = np.sqrt(rung.mean(np.nanmean((scores - other) ** 2, axis=1))) + doubt / 2
    own = _own_scores(trials, rung, other, _USUAL_GAP * growth)
    return [rung.length, threshold, other, deviation, *own]


def _own_scores(trials: Trials, rung: Rung, other: float, usual_gap: float) -> tuple[float, float]:
    """Their mean and deviation, drawn towards the usual ones where few works could be held out."""
    scores = trials.known[rung.rows, trials.authors[rung.rows]]
    weights = rung.weights[~np.isnan(scores)] * rung.n_works
    gaps, total = scores[~np.isnan(scores)] - other, weights.sum() + _PRIOR_WORKS
    gap = max(usual_gap / 10, (weights @ gaps + _PRIOR_WORKS * usual_gap) / total)
    variance = (weights @ (gaps - gap) ** 2 + _PRIOR_WORKS * (_USUAL_SPREAD * gap) ** 2) / total
    return other + gap, np.sqrt(variance)
