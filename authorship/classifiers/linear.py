"""scikit-learn's logistic regression, linear SVM and perceptron, scaled to suit few rows."""

import warnings
from collections.abc import Sequence
from typing import Any, Self

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier
from sklearn.svm import LinearSVC

from authorship.classifiers.base import estimator
from authorship.classifiers.dense import Matrix
from authorship.classifiers.predictors.network import NetworkPredictor
from authorship.classifiers.scaling import ScaledClassifier, z_scales
from authorship.errors import InputError

LARGEST_CENTRED = 2**24  # cells; centring a larger sparse matrix would fill memory
SVM_LOG_ODDS = 4.0  # per unit of margin


@estimator
class _Penalised(ScaledClassifier):
    """Rows are damped z-scores of about unit length, so a penalty means the same for any width."""

    max_iter: int = 500

    def _scales(
        self, X: Matrix, weights: np.ndarray | None = None
    ) -> tuple[np.ndarray, np.ndarray]:
        means, factors = z_scales(X, damping=1.0, weights=weights)
        centres = means * (X.shape[0] * X.shape[1] <= LARGEST_CENTRED)
        return centres, factors / np.sqrt(np.count_nonzero(factors) or 1)

    def _fitted(self, model: Any, X: Matrix, labels: np.ndarray, **fit_params: Any) -> Any:
        model.set_params(max_iter=self.max_iter, random_state=self._seed())
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
            self.n_iter_ = max(1, int(np.max(model.fit(X, labels, **fit_params).n_iter_)))
        return model


@estimator
class _Linear(_Penalised):
    """A larger `C` penalises the weights less."""

    C: float = 1.0
    class_weight: str | dict[Any, float] | None = "balanced"

    def _fit_linear(
        self, kind: type, X: Matrix, labels: np.ndarray, weights: np.ndarray | None, scale: float
    ) -> NetworkPredictor:
        # From scikit-learn 1.10, logistic regression takes the inverse of C.
        penalty = {"alpha": 1 / self.C} if "alpha" in kind().get_params() else {"C": self.C}
        unfitted = kind(class_weight=self._class_weights(labels, weights), **penalty)
        model = self._fitted(unfitted, X, labels, sample_weight=weights)
        return _network([scale * model.coef_], [scale * model.intercept_])

    def _class_weights(self, labels: np.ndarray, weights: np.ndarray | None) -> Any:
        if isinstance(given := self.class_weight, dict):
            return {label: given.get(name, 1) for label, name in enumerate(self.classes_)}
        if given is None or weights is None:
            return given
        totals = np.bincount(labels, weights)
        return dict(enumerate(totals.mean() / totals))


@estimator
class Logistic(_Linear):
    """Multinomial logistic regression."""

    C: float = 100.0

    def fit(self, X: Matrix, y: Any, sample_weight: Any = None) -> Self:
        """A row with a `sample_weight` of 2 counts as two such rows, and one with 0 as none."""
        if sample_weight is None:
            return super().fit(X, y)
        X, labels = self._training_data(X, y)
        weights = _checked_weights(sample_weight, len(labels))
        kept = np.flatnonzero(weights)
        labels = self._number_classes(self.classes_[labels[kept]])
        self.predictor_ = self._learn(X[kept], labels, weights=weights[kept])
        return self

    def _learn_scaled(
        self, X: Matrix, labels: np.ndarray, columns: np.ndarray, weights: np.ndarray | None = None
    ) -> NetworkPredictor:
        return self._fit_linear(LogisticRegression, X, labels, weights, 1.0)


@estimator
class SupportVectorMachine(_Linear):
    """A linear SVM for each class against the rest. Its probabilities only rank the margins."""

    def _learn_scaled(self, X: Matrix, labels: np.ndarray, columns: np.ndarray) -> NetworkPredictor:
        return self._fit_linear(LinearSVC, X, labels, None, SVM_LOG_ODDS)


@estimator
class Perceptron(_Penalised):
    """A multi-layer perceptron, trained by L-BFGS. `alpha` penalises the weights."""

    hidden_layer_sizes: int | Sequence[int] = 32
    alpha: float = 0.01
    max_iter: int = 100

    def _learn_scaled(self, X: Matrix, labels: np.ndarray, columns: np.ndarray) -> NetworkPredictor:
        settings = {"hidden_layer_sizes": self.hidden_layer_sizes, "alpha": self.alpha}
        model = self._fitted(MLPClassifier(solver="lbfgs", **settings), X, labels)
        return _network([layer.T for layer in model.coefs_], model.intercepts_)


def _checked_weights(sample_weight: Any, n_rows: int) -> np.ndarray:
    weights = np.asarray(sample_weight, np.float64)
    if weights.shape != (n_rows,) or not (weights.min() >= 0 and 0 < weights.max() < np.inf):
        raise InputError("classifier.error.sample-weight", rows=n_rows)
    return weights


def _network(weights: list[np.ndarray], biases: list[np.ndarray]) -> NetworkPredictor:
    """For two classes scikit-learn has one output, the log-odds; here each class gets half."""
    if len(biases[-1]) == 1:
        halves = np.array([-0.5, 0.5])
        weights, biases = (
            [*weights[:-1], halves[:, None] * weights[-1]],
            [*biases[:-1], halves * biases[-1]],
        )
    return NetworkPredictor(tuple(map(np.ascontiguousarray, weights)), tuple(biases))
