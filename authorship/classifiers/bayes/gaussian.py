"""GAODE (Flores, Gámez, Martínez and Puerta 2009): AODE with Gaussians in place of tables."""

import numpy as np

from authorship.classifiers.base import estimator
from authorship.classifiers.bayes.base import BayesClassifier, most_telling, smoothed_variances
from authorship.classifiers.dense import Matrix
from authorship.classifiers.predictors.bayes import RegressionPredictor
from authorship.classifiers.scaling import class_means, class_sums
from authorship.errors import OptionError


@estimator
class Gaode(BayesClassifier):
    """Within a class, each column is Gaussian about a line in the parent column.

    The `n_parents` most telling columns serve as parents. A line through two rows would fit them
    exactly, so slopes are drawn towards 0 by `prior_rows` rows, as variances are to the pooled one.
    """

    n_parents: int | None = 20
    prior_rows: float = 30.0

    def check(self) -> None:
        super().check()
        if self.categorical:
            raise OptionError("classifier.error.categorical-gaode")

    def _learn_scaled(
        self, X: Matrix, labels: np.ndarray, columns: np.ndarray
    ) -> RegressionPredictor:
        sizes = np.bincount(labels)[:, None]
        means = class_means(X, labels)
        deviations = X - means[labels]
        parents = most_telling(X, labels, self.n_parents).astype(np.int32)
        lines = [self._lines(deviations, labels, parent) for parent in parents]
        slopes, squares = (np.stack(part) for part in zip(*lines, strict=True))
        variances = np.stack([smoothed_variances(part, sizes, self.prior_rows) for part in squares])
        intercepts = means - slopes * means.T[parents, :, None]
        biases = np.log(sizes.ravel() / len(X)) - np.log(variances).sum(axis=2) / 2
        return RegressionPredictor(parents, intercepts, slopes, 1 / variances, biases)

    def _lines(
        self, deviations: np.ndarray, labels: np.ndarray, parent: int
    ) -> tuple[np.ndarray, np.ndarray]:
        """(classes, columns): the slopes on the parent, and the sums of squares about the lines."""
        along = deviations[:, [parent]]
        products = class_sums(deviations * along, labels)
        slopes = products / (products[:, [parent]] + self.prior_rows)
        slopes[:, parent] = 0  # leaves the parent its own Gaussian
        return slopes, class_sums((deviations - slopes[labels] * along) ** 2, labels)
