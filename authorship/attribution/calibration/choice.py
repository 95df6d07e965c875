"""Probabilities among the candidates, by what held-out works showed at each length."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from authorship.attribution.calibration.intervals import wilson
from authorship.attribution.calibration.trials import Band, Trials
from authorship.classifiers.predictors.base import softmax
from authorship.records import Record, array, require

_TEMPERATURES = 1 / np.geomspace(0.2, 80, 50)
_UNTRIED_TEMPERATURE = 0.5
_ASSUMED_ERRORS = 0.3  # on top of those seen, so that a few right answers prove little


@dataclass(frozen=True)
class TrackRecord:
    """How often the closest candidate was the author, on held-out works of about this length."""

    length: int
    works: int
    accuracy: float
    low: float
    high: float


@dataclass(frozen=True, eq=False)
class ChoiceCalibration:
    """For each length that was tried, in order: its temperature, accuracy and works."""

    lengths: np.ndarray
    temperatures: np.ndarray
    accuracies: np.ndarray
    works: np.ndarray

    @classmethod
    def of(cls, trials: Trials, cooling: float = 1.0) -> "ChoiceCalibration":
        """`cooling` allows for the model knowing one more work of the author than any trial did."""
        rows = [
            (
                band.length,
                _temperature(trials, band) / cooling,
                _accuracy(trials, band),
                band.n_works,
            )
            for band in trials.bands()
        ]
        return cls(*np.array(sorted(rows), np.float64).reshape(-1, 4).T.copy())

    def probabilities(self, scores: np.ndarray, lengths: np.ndarray) -> np.ndarray:
        """Among the candidates, supposing that one of them is the author."""
        if not len(self.lengths):
            return softmax(scores / _UNTRIED_TEMPERATURE)
        wanted = np.log(np.maximum(lengths, 1))
        inverse = np.interp(wanted, np.log(self.lengths), 1 / self.temperatures)
        shorter_than_tried = np.sqrt(np.minimum(1, lengths / self.lengths[0]))
        return softmax(scores * (inverse * shorter_than_tried)[:, None])

    @cached_property
    def records(self) -> tuple[TrackRecord, ...]:
        rows = zip(
            self.lengths.tolist(), self.works.tolist(), self.accuracies.tolist(), strict=True
        )
        return tuple(
            TrackRecord(round(at), round(n), right, *wilson(right, n)) for at, n, right in rows
        )

    def records_at(self, lengths: np.ndarray) -> list[TrackRecord | None]:
        """At the nearest length that was tried, unless all of them are much longer."""
        if not self.records:
            return [None] * len(lengths)
        nearest = np.abs(np.log(np.maximum(lengths, 1)[:, None] / self.lengths)).argmin(axis=1)
        tried = (lengths >= self.lengths[0] / 2).tolist()
        return [
            self.records[n] if was else None for n, was in zip(nearest.tolist(), tried, strict=True)
        ]

    def to_record(self) -> Record:
        return {name: getattr(self, name) for name in self.__dataclass_fields__}

    @classmethod
    def from_record(cls, record: Record) -> "ChoiceCalibration":
        size = len(array(record, "lengths", np.float64, None))
        table = cls(*(array(record, name, np.float64, size) for name in cls.__dataclass_fields__))
        positive = np.array([table.lengths, table.temperatures, table.works])
        require(((positive > 1e-9) & (positive < 1e9)).all(), "choice")
        require(((table.accuracies >= 0) & (table.accuracies <= 1)).all(), "accuracies")
        return table


def _accuracy(trials: Trials, band: Band) -> float:
    is_right = trials.scores[band.rows].argmax(axis=1) == trials.authors[band.rows]
    return round(band.mean(is_right), 12)  # the weights sum inexactly


def _temperature(trials: Trials, band: Band) -> float:
    """Temperature scaling (Guo and others 2017), with targets softened as in Platt's."""
    scores, authors = trials.scores[band.rows], trials.authors[band.rows]
    gaps = scores - scores.max(axis=1, keepdims=True)
    doubt = _ASSUMED_ERRORS / (band.n_works + 1)
    runner_up = np.partition(gaps, -2, axis=1)[:, -2]
    target = (1 - doubt) * gaps[np.arange(len(gaps)), authors] + doubt * runner_up
    losses = [band.mean(np.log(np.exp(gaps / t).sum(axis=1)) - target / t) for t in _TEMPERATURES]
    return float(_TEMPERATURES[np.argmin(losses)])
