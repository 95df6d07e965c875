"""What the Bayes family shares: imputation, the choice of columns, and smoothed Gaussians."""

from collections.abc import Sequence

import numpy as np
from sklearn.utils import Tags

from authorship.classifiers.base import estimator
from authorship.classifiers.dense import Matrix, dense, dense_batches
from authorship.classifiers.predictors.scaled import filled, standardised
from authorship.classifiers.scaling import ScaledClassifier, class_means, z_scales
from authorship.errors import OptionError


@estimator
class BayesClassifier(ScaledClassifier):
    """Uses the `n_columns` that separate the classes best. Missing values become the mean.

    Columns listed in `categorical` hold category codes, and there the mode fills gaps.
    """

    n_columns: int | None = 500
    categorical: Sequence[int] = ()

    def _choose_columns(self, X: Matrix, labels: np.ndarray) -> np.ndarray:
        if any(column >= X.shape[1] for column in self.categorical):
            raise OptionError(
                "classifier.error.no-such-column", column=max(self.categorical), count=X.shape[1]
            )
        return most_telling(X, labels, self.n_columns)

    def _impute(self, X: Matrix, columns: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        X = dense(X)
        fills = _known_means(X)
        for place in np.flatnonzero(np.isin(columns, self.categorical)):
            codes, counts = np.unique(X[~np.isnan(X[:, place]), place], return_counts=True)
            fills[place] = codes[counts.argmax()] if len(codes) else 0
        return filled(X, fills), fills

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = True
        return tags


def most_telling(X: Matrix, labels: np.ndarray, count: int | None) -> np.ndarray:
    """The `count` columns with the largest share of their variance between the classes."""
    if count is None or count >= X.shape[1]:
        return np.arange(X.shape[1])
    sizes, between = np.bincount(labels), []
    for batch in dense_batches(X.T):
        values = filled(batch.T, _known_means(batch.T))
        between.append(sizes @ class_means(standardised(values, *z_scales(values)), labels) ** 2)
    return np.argsort(-np.concatenate(between).round(9), kind="stable")[:count]


def _known_means(X: np.ndarray) -> np.ndarray:
    return np.nansum(X, axis=0) / np.maximum((~np.isnan(X)).sum(axis=0), 1)


def smoothed_variances(squares: np.ndarray, sizes: np.ndarray, prior_rows: float) -> np.ndarray:
    """Variances from (groups..., columns) sums of squares and (groups..., 1) numbers of rows.

    Two or three rows give no usable variance, so each group borrows `prior_rows` rows' worth of the
    variance pooled over all groups, which itself borrows as much of the columns' total, 1.
    """
    freedom = np.maximum(sizes - 1, 0)
    pooled = (squares.sum(axis=tuple(range(squares.ndim - 1))) + prior_rows) / (
        freedom.sum() + prior_rows
    )
    return (squares + prior_rows * pooled) / (freedom + prior_rows)


def gaussian_terms(means: np.ndarray, variances: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """A log-density as weights on the values and then their squares, and each column's constant."""
    weights = np.concatenate([means / variances, -0.5 / variances], axis=-1)
    return weights, -(means**2 / variances + np.log(variances)) / 2
