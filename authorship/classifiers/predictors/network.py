"""Layers of weights: one for a linear model, more for a perceptron."""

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

MOST_LAYERS = 8


@dataclass(frozen=True, eq=False)
class NetworkPredictor(Predictor):
    """ReLU between the layers, and softmax after the last."""

    kind = "network"

    weights: tuple[np.ndarray, ...]  # each (outputs, inputs)
    biases: tuple[np.ndarray, ...]  # each (outputs,)

    def predict_proba(self, X: np.ndarray) -> np.ndarray:
        for weights, biases in zip(self.weights, self.biases, strict=True):
            scores = weighted_sums(X, weights) + biases
            X = np.maximum(scores, 0)
        return softmax(scores)

    @classmethod
    def restore(cls, record: Record, n_features: int, n_classes: int, part: Restorer) -> Self:
        saved = field(record, "weights", list), field(record, "biases", list)
        require(0 < len(saved[0]) == len(saved[1]) <= MOST_LAYERS, "the layers do not match")
        weights, biases, width = [], [], n_features
        for matrix, vector in zip(*saved, strict=True):
            weights.append(numbers({"weights": matrix}, "weights", None, width))
            width = len(matrix)
            require(width, "a layer is empty")
            biases.append(numbers({"biases": vector}, "biases", width))
        require(width == n_classes, "the last layer does not match the authors")
        return cls(tuple(weights), tuple(biases))
