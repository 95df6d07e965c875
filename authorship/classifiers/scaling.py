"""Classifiers that work on standardised columns. Relative frequencies are too small as they are."""

import numpy as np
from scipy import sparse
from sklearn.utils.sparsefuncs import mean_variance_axis

from authorship.classifiers.base import Classifier, estimator
from authorship.classifiers.matrices import Matrix, dense
from authorship.classifiers.predictors.base import Predictor
from authorship.classifiers.predictors.scaled import ScaledPredictor, standardise


@estimator
class ScaledClassifier(Classifier):
    def _learn(self, X: Matrix, labels: np.ndarray) -> ScaledPredictor:
        columns = np.sort(self._choose_columns(X, labels)).astype(np.int32)
        chosen = X if len(columns) == X.shape[1] else X[:, columns]
        centres, factors = self._scales(chosen, columns)
        if sparse.issparse(chosen) and not centres.any():
            scaled = _with_short_indices(chosen @ sparse.diags_array(factors))
        else:
            scaled = standardise(dense(chosen), centres, factors)
        return ScaledPredictor(
            columns, centres, factors, self._learn_scaled(scaled, labels, columns)
        )

    def _choose_columns(self, X: Matrix, labels: np.ndarray) -> np.ndarray:
        return np.arange(X.shape[1])

    def _scales(self, X: Matrix, columns: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """What to subtract from each column, and what to multiply it by."""
        return z_scales(X)

    def _learn_scaled(self, X: Matrix, labels: np.ndarray, columns: np.ndarray) -> Predictor:
        raise NotImplementedError


def z_scales(X: Matrix) -> tuple[np.ndarray, np.ndarray]:
    """Means, and one over the standard deviations; 0 for a constant column, which says nothing."""
    means, variances = moments(X)
    deviations = np.sqrt(variances)
    varies = deviations > 1e-12 * np.abs(means) + 1e-25
    return means, np.divide(1, deviations, out=np.zeros(len(means)), where=varies)


def moments(X: Matrix) -> tuple[np.ndarray, np.ndarray]:
    return mean_variance_axis(X, axis=0) if sparse.issparse(X) else (X.mean(axis=0), X.var(axis=0))


def class_sums(X: Matrix, labels: np.ndarray) -> np.ndarray:
    """(classes, columns)."""
    rows = np.arange(len(labels))
    return dense(sparse.csr_array((np.ones(len(rows)), (labels, rows))) @ X)


def class_means(X: Matrix, labels: np.ndarray) -> np.ndarray:
    return class_sums(X, labels) / np.bincount(labels)[:, None]


def _with_short_indices(X: Matrix) -> Matrix:
    """liblinear and the perceptron take only 32-bit indices."""
    X = X.tocsr()
    return sparse.csr_array(
        (X.data, X.indices.astype(np.int32), X.indptr.astype(np.int32)), X.shape
    )
