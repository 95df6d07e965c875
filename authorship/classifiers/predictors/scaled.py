"""Choosing and standardising columns, ahead of another predictor."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from authorship.classifiers.predictors.base import Predictor, Restorer, numbers
from authorship.records import Record, field, indices, require

FARTHEST = 1e9  # standard deviations


@dataclass(frozen=True, eq=False)
class ScaledPredictor(Predictor):
    """Asks `inner` about `(X[:, columns] - centres) * factors`."""

    kind = "scaled"

    columns: np.ndarray
    centres: np.ndarray
    factors: np.ndarray
    inner: Predictor

    def predict_proba(self, X: np.ndarray) -> np.ndarray:
        return self.inner.predict_proba(standardise(X[:, self.columns], self.centres, self.factors))

    @classmethod
    def restore(cls, record: Record, n_features: int, n_classes: int, part: Restorer) -> Self:
        columns = indices(record, "columns", 0, n_features, None)
        require(0 < len(columns) <= n_features, "the classifier reads no columns, or too many")
        return cls(
            columns=columns,
            centres=numbers(record, "centres", len(columns)),
            factors=numbers(record, "factors", len(columns)),
            inner=part(field(record, "inner", dict), len(columns)),
        )


def standardise(X: np.ndarray, centres: np.ndarray, factors: np.ndarray) -> np.ndarray:
    """A missing value becomes 0, as if it were the centre."""
    scaled = np.clip((X - centres) * factors, -FARTHEST, FARTHEST, order="C")
    scaled[np.isnan(scaled)] = 0
    return scaled
