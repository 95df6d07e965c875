"""AdaBoost.M1 (Freund and Schapire 1996). As in adabag, no tree ends the fit early."""

import numpy as np

from authorship.classifiers.base import estimator
from authorship.classifiers.matrices import Matrix
from authorship.classifiers.predictors.trees import TreePredictor
from authorship.classifiers.trees.base import TreeClassifier, class_targets
from authorship.classifiers.trees.kernels.adaboost import grow_adaboost


@estimator
class AdaBoost(TreeClassifier):
    """Each tree attends to the rows that the last one missed, and votes with ½ ln((1 − ε) / ε).

    With `bootstrap`, a tree sees a sample drawn by weight; without, all rows with their weights.
    `estimator_errors_` holds each tree's ε. Probabilities are shares of the vote.
    """

    n_estimators: int = 100
    bootstrap: bool = True

    def _learn(self, X: Matrix, labels: np.ndarray) -> TreePredictor:
        self.estimator_errors_ = np.empty(self.n_estimators)
        settings = bool(self.bootstrap), np.empty((3, len(labels))), self.estimator_errors_
        targets = class_targets(labels)
        return self._assemble(*self._grow(grow_adaboost, X, targets, self.n_estimators, *settings))
