"""What every predictor offers, and the arithmetic that several share."""

from collections.abc import Callable
from dataclasses import fields
from typing import Any, ClassVar, Self

import numpy as np

from authorship.records import Record, array, require

LARGEST = 1e30  # no fit comes near it, and products of a few such numbers stay finite

Restorer = Callable[[Record, int], "Predictor"]  # restores a part that reads so many columns


class Predictor:
    """Base of the predictors: frozen dataclasses whose fields are their saved form."""

    kind: ClassVar[str]
    __dataclass_fields__: ClassVar[dict[str, Any]]

    def predict_proba(self, X: np.ndarray) -> np.ndarray:
        """(rows, columns) to (rows, classes). A row's answer does not depend on the other rows."""
        raise NotImplementedError

    def to_record(self) -> Record:
        return {"kind": self.kind} | {f.name: _saved(getattr(self, f.name)) for f in fields(self)}

    @classmethod
    def restore(cls, record: Record, n_features: int, n_classes: int, part: Restorer) -> Self:
        """The inverse of `to_record`, checking every field."""
        raise NotImplementedError


def _saved(value: Any) -> Any:
    if isinstance(value, tuple):
        return [_saved(item) for item in value]
    return value.to_record() if isinstance(value, Predictor) else value


def numbers(record: Record, name: str, *shape: int | None) -> np.ndarray:
    """The field `name`: a float64 array too small in value to overflow a prediction."""
    values = array(record, name, np.float64, *shape)
    require((np.abs(values) <= LARGEST).all(), f"{name} holds an impossibly large number")
    return values


def weighted_sums(X: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """`X @ weights.T`, without BLAS, whose rounding depends on how many rows it is given."""
    return np.einsum("rc,oc->ro", np.ascontiguousarray(X), np.ascontiguousarray(weights))


def shares(amounts: np.ndarray) -> np.ndarray:
    """Each row over its sum. Negative amounts count as none, and a row of none is even."""
    positive = np.maximum(amounts, 1e-300, order="C")
    return positive / positive.sum(axis=1, keepdims=True)


def softmax(scores: np.ndarray) -> np.ndarray:
    return shares(np.exp(scores - scores.max(axis=1, keepdims=True)))


def logistic_shares(scores: np.ndarray) -> np.ndarray:
    """Probabilities from the log-odds of each class against the rest."""
    return softmax(-np.logaddexp(0, -scores))
