"""The nearest of one profile per class."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from authorship.classifiers.predictors.base import (
    Predictor,
    Restorer,
    numbers,
    softmax,
    weighted_sums,
)
from authorship.records import Record, field, require


def manhattan(X: np.ndarray, profiles: np.ndarray) -> np.ndarray:
    """(rows, profiles): the mean absolute difference."""
    return np.stack([np.abs(X - profile, order="C").mean(axis=1) for profile in profiles], axis=1)


def cosine(X: np.ndarray, profiles: np.ndarray) -> np.ndarray:
    """(rows, profiles): one less the cosine of the angle."""
    return 1 - weighted_sums(_unit_length(X), _unit_length(profiles))


def _unit_length(X: np.ndarray) -> np.ndarray:
    return X / np.maximum(np.sqrt(np.square(X, order="C").sum(axis=1, keepdims=True)), 1e-100)


METRICS = {"manhattan": manhattan, "cosine": cosine}


@dataclass(frozen=True, eq=False)
class DistancePredictor(Predictor):
    """Probabilities are the softmax of `-sharpness * distance`."""

    kind = "distance"

    profiles: np.ndarray  # (classes, columns)
    metric: str
    sharpness: float

    def predict_proba(self, X: np.ndarray) -> np.ndarray:
        return softmax(-self.sharpness * METRICS[self.metric](X, self.profiles))

    @classmethod
    def restore(cls, record: Record, n_features: int, n_classes: int, part: Restorer) -> Self:
        metric, sharpness = field(record, "metric", str), field(record, "sharpness", float)
        require(metric in METRICS, "the distance is of an unknown kind")
        require(0 < sharpness < 1e6, "sharpness is out of range")
        return cls(numbers(record, "profiles", n_classes, n_features), metric, sharpness)
