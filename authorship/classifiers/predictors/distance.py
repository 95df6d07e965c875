"""The nearest of some profiles, each of a class."""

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
from authorship.records import Record, field, indices, require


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
    """Probabilities are the softmax of `-sharpness` times each class's least distance."""

    kind = "distance"

    profiles: np.ndarray  # (profiles, columns) class by class
    starts: np.ndarray  # (classes,) the first profile of each
    metric: str
    sharpness: float

    def predict_proba(self, X: np.ndarray) -> np.ndarray:
        distances = METRICS[self.metric](X, self.profiles)
        return softmax(-self.sharpness * np.minimum.reduceat(distances, self.starts, axis=1))

    @classmethod
    def restore(cls, record: Record, n_features: int, n_classes: int, part: Restorer) -> Self:
        metric, sharpness = field(record, "metric", str), field(record, "sharpness", float)
        require(metric in METRICS, "the distance is of an unknown kind")
        require(0 < sharpness < 1e6, "sharpness is out of range")
        profiles = numbers(record, "profiles", None, n_features)
        starts = indices(record, "starts", 0, len(profiles), n_classes)
        require((np.diff(starts) > 0).all(), "an author has no profile")
        return cls(profiles, starts, metric, sharpness)
