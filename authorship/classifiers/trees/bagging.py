"""Bagging (Breiman 1996), random forests (Breiman 2001), balanced forests (Chen et al. 2004)."""

import numpy as np

from authorship.classifiers.base import estimator
from authorship.classifiers.dense import Matrix
from authorship.classifiers.parameters import how_many
from authorship.classifiers.predictors.base import shares
from authorship.classifiers.predictors.trees import TreePredictor
from authorship.classifiers.trees.base import TreeClassifier, class_targets
from authorship.classifiers.trees.kernels.bagging import grow_bag
from authorship.classifiers.trees.kernels.layout import Limits, Strata
from authorship.classifiers.trees.kernels.voting import HARD, SOFT
from authorship.classifiers.trees.preparing import class_samples, whole_sample
from authorship.errors import OptionError


@estimator
class RandomForest(TreeClassifier):
    """Trees on samples of `max_samples` rows, trying `max_features` columns at each split.

    With `oob_score`, each row is also judged by the trees that did not see it:
    `oob_decision_function_` holds its probabilities (NaN if all saw it), `oob_score_` the accuracy.
    """

    n_estimators: int = 500
    max_features: float | str | None = "sqrt"
    max_samples: float | None = None
    bootstrap: bool = True
    voting: str = "soft"
    oob_score: bool = False

    def _learn(self, X: Matrix, labels: np.ndarray) -> TreePredictor:
        out_of_bag = np.zeros((len(labels) if self.oob_score else 0, len(self.classes_)))
        settings = self._strata(labels), HARD if self.voting == "hard" else SOFT, out_of_bag
        grown = self._grow(grow_bag, X, class_targets(labels), self.n_estimators, *settings)
        if self.oob_score:
            self._score_out_of_bag(out_of_bag, labels)
        return self._assemble(*grown)

    def _strata(self, labels: np.ndarray) -> Strata:
        draws = how_many(self.max_samples, len(labels))
        return whole_sample(len(labels), draws, replace=bool(self.bootstrap))

    def _score_out_of_bag(self, votes: np.ndarray, labels: np.ndarray) -> None:
        judged = votes.sum(axis=1) > 0
        if not judged.any():
            raise OptionError("classifier.error.none-out-of-bag")
        self.oob_decision_function_ = np.where(judged[:, None], shares(votes), np.nan)
        self.oob_score_ = float((votes.argmax(axis=1) == labels)[judged].mean())


@estimator
class BalancedForest(RandomForest):
    """A forest whose trees draw equally from each class: `max_samples` of the smallest one."""

    def _strata(self, labels: np.ndarray) -> Strata:
        sizes = np.bincount(labels)
        draws = np.full(len(sizes), how_many(self.max_samples, sizes.min()))
        return class_samples(labels, draws, replace=bool(self.bootstrap))


@estimator
class Bagging(RandomForest):
    """Trees that try all their columns at each split. `max_features` are drawn once per tree."""

    n_estimators: int = 100
    max_features: float | str | None = None

    def _limits(self, n_rows: int, n_columns: int) -> Limits:
        limits = super()._limits(n_rows, n_columns)
        return limits._replace(tree_columns=limits.split_columns)
