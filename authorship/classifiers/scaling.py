"""Classifiers on standardised columns. Relative frequencies are too small to use as they are."""

from functools import cache
from typing import Any

import numpy as np
from scipy import sparse
from sklearn.utils.sparsefuncs import mean_variance_axis
from threadpoolctl import ThreadpoolController

from authorship.classifiers.base import Classifier, estimator
from authorship.classifiers.dense import Matrix, dense
from authorship.classifiers.predictors.base import Predictor
from authorship.classifiers.predictors.scaled import ScaledPredictor, standardised

_thread_pools = cache(ThreadpoolController)


@estimator
class ScaledClassifier(Classifier):
    """With `square_root`, a matrix without negative values is taken for frequencies.

    Their roots vary about equally, whether an item is rare or common.
    """

    square_root: bool = True

    def _learn(self, X: Matrix, labels: np.ndarray, **weighted: Any) -> ScaledPredictor:
        """`weighted` holds the rows' `weights`, for the classifiers that take them."""
        with _thread_pools().limit(limits=1):  # sums round differently on more threads
            return self._scale_and_learn(X, labels, **weighted)

    def _scale_and_learn(self, X: Matrix, labels: np.ndarray, **weighted: Any) -> ScaledPredictor:
        columns = np.sort(self._choose_columns(X, labels)).astype(np.int32)
        X, fills = self._impute(X if len(columns) == X.shape[1] else X[:, columns], columns)
        square_root = bool(self.square_root and X.min() >= 0)
        if square_root:
            X = X.sqrt() if sparse.issparse(X) else np.sqrt(X)
        centres, factors = self._scales(X, **weighted)
        inner = self._learn_scaled(_scaled(X, centres, factors), labels, columns, **weighted)
        return ScaledPredictor(columns, fills, square_root, centres, factors, inner)

    def _choose_columns(self, X: Matrix, labels: np.ndarray) -> np.ndarray:
        return np.arange(X.shape[1])

    def _impute(self, X: Matrix, columns: np.ndarray) -> tuple[Matrix, np.ndarray]:
        """`X` without missing values, and what takes their place in each column."""
        return X, np.zeros(len(columns))

    def _scales(self, X: Matrix) -> tuple[np.ndarray, np.ndarray]:
        """What to subtract from each column, and what to multiply it by."""
        return z_scales(X)

    def _learn_scaled(self, X: Matrix, labels: np.ndarray, columns: np.ndarray) -> Predictor:
        """`X` is dense unless `_scales` subtracts nothing. `columns` are the original numbers."""
        raise NotImplementedError


def z_scales(
    X: Matrix, damping: float = 0.0, weights: np.ndarray | None = None
) -> tuple[np.ndarray, np.ndarray]:
    """The means, and the factors that bring the columns' variances to 1; 0 for a constant column.

    `damping` times the mean deviation is added to each deviation, so that a column which hardly
    varies in a few rows is not blown up. The variances then only average 1.
    """
    means, variances = moments(X, weights)
    deviations = np.sqrt(variances)
    varies, factors = deviations > 1e-12 * np.abs(means) + 1e-25, np.zeros(len(means))
    if varies.any():
        factors[varies] = 1 / (deviations[varies] + damping * deviations[varies].mean())
        factors /= np.sqrt((factors**2 * variances)[varies].mean())
    return means, factors


def moments(X: Matrix, weights: np.ndarray | None = None) -> tuple[np.ndarray, np.ndarray]:
    if sparse.issparse(X):
        return mean_variance_axis(X, axis=0, weights=weights)
    means = np.average(X, axis=0, weights=weights)
    return means, np.average((X - means) ** 2, axis=0, weights=weights)


def class_sums(X: Matrix, labels: np.ndarray) -> np.ndarray:
    """(classes, columns)."""
    return np.eye(labels.max() + 1)[:, labels] @ X


def class_means(X: Matrix, labels: np.ndarray) -> np.ndarray:
    return class_sums(X, labels) / np.bincount(labels)[:, None]


def _scaled(X: Matrix, centres: np.ndarray, factors: np.ndarray) -> Matrix:
    if centres.any() or not sparse.issparse(X):
        return standardised(dense(X), centres, factors)
    places = X.indices.astype(np.int32), X.indptr.astype(np.int32)  # liblinear takes no others
    return sparse.csr_array((X.data * factors[X.indices], *places), X.shape)
