"""AODE (Webb, Boughton and Wang 2005) and HAODE (Flores, Gámez, Martínez and Puerta 2009)."""

from typing import ClassVar

import numpy as np

from authorship.classifiers.base import estimator
from authorship.classifiers.bayes.base import (
    BayesClassifier,
    gaussian_terms,
    most_telling,
    smoothed_variances,
)
from authorship.classifiers.bayes.states import find_states
from authorship.classifiers.dense import Matrix
from authorship.classifiers.predictors.bayes import StatePredictor
from authorship.classifiers.scaling import class_means


@estimator
class Aode(BayesClassifier):
    """The mean of models in which all columns depend on the class and on one parent column.

    Numeric columns are cut into intervals. The `n_parents` most telling columns serve as parents.
    `alpha` is added to every count.
    """

    keeps_numbers: ClassVar[bool] = False

    n_parents: int | None = 20
    always_cut: bool = True
    alpha: float = 1.0

    def _learn_scaled(self, X: Matrix, labels: np.ndarray, columns: np.ndarray) -> StatePredictor:
        is_categorical = np.isin(columns, self.categorical)
        is_gaussian = ~is_categorical & self.keeps_numbers
        parents, gaussians = most_telling(X, labels, self.n_parents), np.flatnonzero(is_gaussian)
        divided = np.union1d(parents, np.flatnonzero(~is_gaussian))
        states = find_states(X, labels, divided, is_categorical, self.always_cut)
        inside, alternatives = states.of(X), states.alternatives()
        models = np.flatnonzero(np.isin(states.columns, parents))
        classes, weights, biases = np.eye(len(self.classes_))[labels], [], []
        for parent in np.unique(states.columns[models]):
            own = states.columns == parent
            cells = inside[:, own].T[:, None] * classes.T  # (parent's states, classes, rows)
            tables, priors = self._counted(cells, inside, alternatives)
            densities, constants = self._measured(cells, X[:, gaussians], labels)
            children, others = ~own & ~is_gaussian[states.columns], gaussians != parent
            weights.append(np.dstack([tables * children, densities * np.tile(others, 2)]))
            biases.append(priors + constants @ others)
        places = gaussians.astype(np.int32), models.astype(np.int32)
        return StatePredictor(*states, *places, np.concatenate(weights), np.concatenate(biases))

    def _counted(
        self, cells: np.ndarray, inside: np.ndarray, alternatives: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        """The log-probability of each state within each cell, and of each cell."""
        sizes = cells.sum(axis=2)
        tables = (cells @ inside + self.alpha) / (sizes[..., None] + self.alpha * alternatives)
        return np.log(tables), np.log((sizes + self.alpha) / (sizes + self.alpha).sum())

    def _measured(
        self, cells: np.ndarray, X: np.ndarray, labels: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        """The `gaussian_terms` of each column of `X` within each cell. AODE has no such columns."""
        return np.empty((*cells.shape[:2], 0)), np.empty((*cells.shape[:2], 0))


@estimator
class Haode(Aode):
    """AODE that cuts a numeric column only as a parent. As a child it is Gaussian."""

    keeps_numbers: ClassVar[bool] = True

    prior_rows: float = 30.0

    def _measured(
        self, cells: np.ndarray, X: np.ndarray, labels: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        sizes, sums = cells.sum(axis=2, keepdims=True), cells @ X
        means = (sums + class_means(X, labels)) / (sizes + 1)  # the class's mean counts as a row
        squares = np.maximum(cells @ X**2 - 2 * means * sums + sizes * means**2, 0)
        return gaussian_terms(means, smoothed_variances(squares, sizes, self.prior_rows))
