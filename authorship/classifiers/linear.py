"""scikit-learn's logistic regression, linear SVM and perceptron, scaled to suit few rows."""

import warnings
from collections.abc import Sequence
from typing import Any

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier
from sklearn.svm import LinearSVC

from authorship.classifiers.base import estimator
from authorship.classifiers.dense import Matrix
from authorship.classifiers.predictors.network import NetworkPredictor
from authorship.classifiers.scaling import ScaledClassifier, z_scales

LARGEST_CENTRED = 2**24  # cells; centring a larger sparse matrix would fill memory
SVM_LOG_ODDS = 4.0  # per unit of margin


@estimator
class _Penalised(ScaledClassifier):
    """Rows are damped z-scores of about unit length, so a penalty means the same for any width."""

    max_iter: int = 500

    def _scales(self, X: Matrix) -> tuple[np.ndarray, np.ndarray]:
        means, factors = z_scales(X, damping=1.0)
        centres = means * (X.shape[0] * X.shape[1] <= LARGEST_CENTRED)
        return centres, factors / np.sqrt(np.count_nonzero(factors) or 1)

    def _fitted(self, kind: type, X: Matrix, labels: np.ndarray, **settings: Any) -> Any:
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
            model = kind(max_iter=self.max_iter, random_state=self._seed(), **settings)
            self.n_iter_ = max(1, int(np.max(model.fit(X, labels).n_iter_)))
        return model


@estimator
class _Linear(_Penalised):
    """A larger `C` penalises the weights less."""

    C: float = 1.0
    class_weight: str | dict[Any, float] | None = "balanced"

    def _fit_linear(
        self, kind: type, X: Matrix, labels: np.ndarray, scale: float
    ) -> NetworkPredictor:
        weights = self.class_weight
        if isinstance(weights, dict):
            weights = {label: weights.get(name, 1) for label, name in enumerate(self.classes_)}
        # From scikit-learn 1.10, logistic regression takes the inverse of C.
        penalty = {"alpha": 1 / self.C} if "alpha" in kind().get_params() else {"C": self.C}
        model = self._fitted(kind, X, labels, class_weight=weights, **penalty)
        return _network([scale * model.coef_], [scale * model.intercept_])


@estimator
class Logistic(_Linear):
    """Multinomial logistic regression."""

    C: float = 100.0

    def _learn_scaled(self, X: Matrix, labels: np.ndarray, columns: np.ndarray) -> NetworkPredictor:
        return self._fit_linear(LogisticRegression, X, labels, 1.0)


@estimator
class SupportVectorMachine(_Linear):
    """A linear SVM for each class against the rest. Its probabilities only rank the margins."""

    def _learn_scaled(self, X: Matrix, labels: np.ndarray, columns: np.ndarray) -> NetworkPredictor:
        return self._fit_linear(LinearSVC, X, labels, SVM_LOG_ODDS)


@estimator
class Perceptron(_Penalised):
    """A multi-layer perceptron, trained by L-BFGS. `alpha` penalises the weights."""

    hidden_layer_sizes: int | Sequence[int] = 32
    alpha: float = 0.01
    max_iter: int = 100

    def _learn_scaled(self, X: Matrix, labels: np.ndarray, columns: np.ndarray) -> NetworkPredictor:
        settings = {"hidden_layer_sizes": self.hidden_layer_sizes, "alpha": self.alpha}
        model = self._fitted(MLPClassifier, X, labels, solver="lbfgs", **settings)
        return _network([layer.T for layer in model.coefs_], model.intercepts_)


def _network(weights: list[np.ndarray], biases: list[np.ndarray]) -> NetworkPredictor:
    """For two classes scikit-learn has one output, the log-odds; here each class gets half."""
    if len(biases[-1]) == 1:
        halves = np.array([-0.5, 0.5])
        weights, biases = (
            [*weights[:-1], halves[:, None] * weights[-1]],
            [*biases[:-1], halves * biases[-1]],
        )
    return NetworkPredictor(tuple(map(np.ascontiguousarray, weights)), tuple(biases))
