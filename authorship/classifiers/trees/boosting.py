"""Stochastic gradient boosting (Friedman 2001, 2002)."""

from collections.abc import Callable

import numpy as np

from authorship.classifiers.base import estimator
from authorship.classifiers.dense import Matrix
from authorship.classifiers.predictors.trees import TreePredictor
from authorship.classifiers.trees.base import TreeClassifier
from authorship.classifiers.trees.kernels import boosting
from authorship.classifiers.trees.kernels.layout import Targets
from authorship.classifiers.trees.preparing import class_samples

# Each loss: its code, the scores that give the classes' shares, and the link back to shares.
_LOSSES: dict[str, tuple[int, Callable[[np.ndarray], np.ndarray], str]] = {
    "squared": (boosting.SQUARED, lambda shares: shares, "shares"),
    "absolute": (boosting.ABSOLUTE, lambda shares: shares, "shares"),
    "binomial": (boosting.BINOMIAL, lambda shares: np.log(shares / (1 - shares)), "logistic"),
    "multinomial": (boosting.MULTINOMIAL, np.log, "softmax"),
}


@estimator
class GradientBoosting(TreeClassifier):
    """In each round, one small regression tree per class steps down the gradient of `loss`.

    Losses other than the multinomial fit each class against the rest. Unlike Friedman's, the
    `subsample` is drawn within each class, so that an author with two texts is in every round.
    By default a leaf holds at least 3 rows, or fewer if the sample has under 15.
    """

    n_estimators: int = 100
    learning_rate: float = 0.1
    loss: str = "multinomial"
    subsample: float = 0.8
    min_samples_leaf: int | None = None
    max_depth: int | None = 3
    max_features: float | str | None = "sqrt"

    def _leaf_rows(self, n_rows: int) -> int:
        return self.min_samples_leaf or min(3, max(1, int(self.subsample * n_rows) // 5))

    def _learn(self, X: Matrix, labels: np.ndarray) -> TreePredictor:
        sizes, n_rows = np.bincount(labels), len(labels)
        is_pair = len(sizes) == 2
        loss, start, link = _LOSSES[
            "binomial" if is_pair and self.loss == "multinomial" else self.loss
        ]
        baseline = start(sizes / n_rows)
        outputs = np.arange(int(is_pair), len(sizes))[:, None]
        truths, scores = (labels == outputs).astype(float), baseline[outputs].repeat(n_rows, axis=1)
        room = np.empty_like(scores), np.empty(n_rows)
        descent = boosting.Descent(loss, float(self.learning_rate), truths, scores, *room)
        strata = class_samples(labels, np.ceil(self.subsample * sizes), replace=False)
        targets = Targets(np.zeros(n_rows, np.uint32), np.empty(n_rows), np.empty(n_rows))
        n_trees = self.n_estimators * len(outputs)
        grown = self._grow(boosting.grow_boosted, X, targets, n_trees, strata, descent)
        return self._assemble(*grown, baseline, link)
