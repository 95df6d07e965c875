"""Choosing and standardising columns, ahead of another predictor."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from authorship.classifiers.predictors.base import Predictor, Restorer, numbers
from authorship.records import Record, field, indices, require

FARTHEST = 1e9  # standard deviations


@dataclass(frozen=True, eq=False)
class ScaledPredictor(Predictor):
    """Takes `columns`, fills gaps, takes square roots if asked, standardises, and asks `inner`."""

    kind = "scaled"

    columns: np.ndarray
    fills: np.ndarray
    square_root: bool
    centres: np.ndarray
    factors: np.ndarray
    inner: Predictor

    def predict_proba(self, X: np.ndarray) -> np.ndarray:
        values = filled(X[:, self.columns], self.fills)
        values = np.sqrt(np.maximum(values, 0)) if self.square_root else values
        return self.inner.predict_proba(standardised(values, self.centres, self.factors))

    @classmethod
    def restore(cls, record: Record, n_features: int, n_classes: int, part: Restorer) -> Self:
        columns = indices(record, "columns", 0, n_features, None)
        require(0 < len(columns) <= n_features, "the classifier reads no columns, or too many")
        return cls(
            columns=columns,
            fills=numbers(record, "fills", len(columns)),
            square_root=field(record, "square_root", bool),
            centres=numbers(record, "centres", len(columns)),
            factors=numbers(record, "factors", len(columns)),
            inner=part(field(record, "inner", dict), len(columns)),
        )


def filled(X: np.ndarray, fills: np.ndarray) -> np.ndarray:
    return np.where(np.isnan(X), fills, X)


def standardised(X: np.ndarray, centres: np.ndarray, factors: np.ndarray) -> np.ndarray:
    return np.clip((X - centres) * factors, -FARTHEST, FARTHEST, order="C")
