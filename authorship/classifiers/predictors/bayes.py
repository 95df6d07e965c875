"""Averages of models in which every column depends on the class and on one parent column."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from authorship.classifiers.predictors.base import LARGEST, Predictor, Restorer, numbers, softmax
from authorship.records import Record, indices, require


@dataclass(frozen=True, eq=False)
class StatePredictor(Predictor):
    """One model for each state of each parent: naive Bayes, AODE and HAODE.

    A row is in a state if its value in that column lies in (low, high]. A model's log-probability
    of the row and a class is linear in the row's `terms`. The models of its states are summed.
    """

    kind = "bayes-states"

    state_columns: np.ndarray  # (states,)
    lows: np.ndarray  # (states,)
    highs: np.ndarray  # (states,)
    gaussian_columns: np.ndarray  # (gaussians,)
    parent_states: np.ndarray  # (models,)
    weights: np.ndarray  # (models, classes, states + 2 * gaussians)
    biases: np.ndarray  # (models, classes)

    def predict_proba(self, X: np.ndarray) -> np.ndarray:
        scores = np.empty((len(X), self.biases.shape[1]))
        for index, terms in enumerate(self.terms(X)):
            models = terms[self.parent_states] > 0
            joint = np.einsum("mct,t->mc", self.weights[models], terms) + self.biases[models]
            scores[index] = np.logaddexp.reduce(joint, axis=0, initial=-LARGEST)
        return softmax(scores)

    def terms(self, X: np.ndarray) -> np.ndarray:
        """For each row: 1 or 0 for each state, then the Gaussian columns, then their squares."""
        values = X[:, self.gaussian_columns]
        states = in_states(X, self.state_columns, self.lows, self.highs)
        return np.ascontiguousarray(np.hstack([states, values, values**2]))

    @classmethod
    def restore(cls, record: Record, n_features: int, n_classes: int, part: Restorer) -> Self:
        states = indices(record, "state_columns", 0, n_features, None)
        gaussians = indices(record, "gaussian_columns", 0, n_features, None)
        parents = indices(record, "parent_states", 0, len(states), None)
        require(len(parents), "there are no Bayes models")
        n_terms = len(states) + 2 * len(gaussians)
        return cls(
            state_columns=states,
            lows=numbers(record, "lows", len(states)),
            highs=numbers(record, "highs", len(states)),
            gaussian_columns=gaussians,
            parent_states=parents,
            weights=numbers(record, "weights", len(parents), n_classes, n_terms),
            biases=numbers(record, "biases", len(parents), n_classes),
        )


def in_states(
    X: np.ndarray, columns: np.ndarray, lows: np.ndarray, highs: np.ndarray
) -> np.ndarray:
    """(rows, states): whether each row is in each state."""
    values = X[:, columns]
    return (lows < values) & (values <= highs)


@dataclass(frozen=True, eq=False)
class RegressionPredictor(Predictor):
    """One model for each parent, with every column Gaussian about a line in it: GAODE."""

    kind = "bayes-regressions"

    parents: np.ndarray  # (models,)
    intercepts: np.ndarray  # (models, classes, columns)
    slopes: np.ndarray  # (models, classes, columns)
    precisions: np.ndarray  # (models, classes, columns) one over the variance
    biases: np.ndarray  # (models, classes)

    def predict_proba(self, X: np.ndarray) -> np.ndarray:
        scores = np.empty((len(X), self.biases.shape[1]))
        for index, row in enumerate(X):
            misses = row - self.intercepts - self.slopes * row[self.parents, None, None]
            joint = self.biases - np.einsum("mcf,mcf,mcf->mc", misses, misses, self.precisions) / 2
            scores[index] = np.logaddexp.reduce(joint, axis=0)
        return softmax(scores)

    @classmethod
    def restore(cls, record: Record, n_features: int, n_classes: int, part: Restorer) -> Self:
        parents = indices(record, "parents", 0, n_features, None)
        require(len(parents), "there are no Bayes models")
        shape = len(parents), n_classes, n_features
        return cls(
            parents=parents,
            intercepts=numbers(record, "intercepts", *shape),
            slopes=numbers(record, "slopes", *shape),
            precisions=numbers(record, "precisions", *shape),
            biases=numbers(record, "biases", len(parents), n_classes),
        )
