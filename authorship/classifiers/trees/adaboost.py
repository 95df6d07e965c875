"""AdaBoost.M1 (Freund and Schapire 1996). As in adabag, no tree ends the fit early."""

import numpy as np

from authorship.classifiers.base import estimator
from authorship.classifiers.dense import Matrix
from authorship.classifiers.predictors.trees import TreePredictor
from authorship.classifiers.trees.base import TreeClassifier, class_targets
from authorship.classifiers.trees.kernels.adaboost import grow_adaboost


@estimator
class AdaBoost(TreeClassifier):
    """Each tree attends to the rows that the last one missed, and votes with ½ ln((1 − ε) / ε).

    With `bootstrap`, a tree sees a sample drawn by weight; without, all rows with their weights.
    `estimator_errors_` holds each tree's ε. Probabilities are shares of the vote.

    M1 needs trees that are right half the time, which small trees for many classes are not. So if
    `max_depth` or `min_samples_leaf` limits them, `algorithm="auto"` turns to SAMME (Zhu, Zou,
    Rosset and Hastie 2009), which only needs them to beat guessing. For two classes both are one.
    """

    n_estimators: int = 100
    bootstrap: bool = True
    algorithm: str = "auto"

    def _learn(self, X: Matrix, labels: np.ndarray) -> TreePredictor:
        self.estimator_errors_ = np.empty(self.n_estimators)
        room = np.empty((3, len(labels)))
        settings = bool(self.bootstrap), self._useless_error(), room, self.estimator_errors_
        targets = class_targets(labels)
        return self._assemble(*self._grow(grow_adaboost, X, targets, self.n_estimators, *settings))

    def _useless_error(self) -> float:
        is_limited = self.max_depth is not None or (self.min_samples_leaf or 1) > 1
        is_samme = self.algorithm == "samme" or (self.algorithm == "auto" and is_limited)
        return 1 - 1 / len(self.classes_) if is_samme else 0.5
