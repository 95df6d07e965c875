"""What the tree methods share: running a kernel, and predicting from what it grew."""

from collections.abc import Callable
from concurrent.futures import wait
from typing import Any

import numpy as np

from authorship.classifiers.base import Classifier, estimator
from authorship.classifiers.dense import Matrix
from authorship.classifiers.parameters import how_many
from authorship.classifiers.predictors.trees import LINKS, TreePredictor
from authorship.classifiers.trees.kernels.layout import Limits, Nodes, Targets
from authorship.classifiers.trees.kernels.voting import poll
from authorship.classifiers.trees.preparing import (
    make_nodes,
    make_scratch,
    sort_columns,
    trim_nodes,
)
from authorship.threads import meanwhile

LONG_FIT = 2e7  # trees × rows × columns tried: some tenths of a second


@estimator
class TreeClassifier(Classifier):
    max_depth: int | None = None
    min_samples_leaf: int | None = 1
    max_features: float | str | None = None

    @property
    def feature_importances_(self) -> np.ndarray:
        """Each column's share of the decrease in impurity, over all splits."""
        return self.predictor_.importances

    def warm_up(self) -> None:
        type(self)(random_state=0).fit(np.eye(2), np.arange(2)).predict(np.eye(2))

    def _limits(self, n_rows: int, n_columns: int) -> Limits:
        tried = how_many(self.max_features, n_columns)
        return Limits(int(self.max_depth or n_rows), int(self._leaf_rows(n_rows)), n_columns, tried)

    def _leaf_rows(self, n_rows: int) -> int:
        return self.min_samples_leaf or 1

    def _grow(
        self, kernel: Callable[..., int], X: Matrix, targets: Targets, n_trees: int, *settings: Any
    ) -> tuple[Nodes, np.ndarray]:
        """The trees that `kernel` grows, and each column's gain."""
        limits, n_channels = self._limits(*X.shape), int(targets.channels.max()) + 1
        scratch = make_scratch(X.shape[0], X.shape[1], n_channels)
        nodes = make_nodes(int(n_trees), X.shape[0], max(2, n_channels), limits)
        arguments = sort_columns(X), targets, limits, scratch, nodes, self._seed(), *settings
        is_long = n_trees * X.shape[0] * limits.split_columns > LONG_FIT
        used = _interruptibly(kernel, *arguments) if is_long else kernel(*arguments)
        return trim_nodes(nodes, used), scratch.gains

    def _assemble(
        self, nodes: Nodes, gains: np.ndarray, baseline: Any = 0.0, link: str = "shares"
    ) -> TreePredictor:
        gains = np.maximum(gains, 0)
        baseline = np.zeros(len(self.classes_)) + baseline
        return TreePredictor(*nodes, baseline, link, gains / (gains.sum() or 1))

    def _probabilities(self, rows: np.ndarray) -> np.ndarray:
        trees = self.predictor_
        nodes = Nodes(*(_writable(getattr(trees, name)) for name in Nodes._fields))
        totals = np.tile(trees.baseline, (len(rows), 1))
        poll(nodes, _writable(rows), totals)
        return LINKS[trees.link](totals)


def class_targets(labels: np.ndarray) -> Targets:
    """Targets for Gini impurity: amounts and weights are one array."""
    weights = np.empty(len(labels))
    return Targets(labels.astype(np.uint32), weights, weights)


def _interruptibly(kernel: Callable[..., int], *arguments: Any) -> int:
    """Compiled code does not hear Ctrl-C, so a thread runs it while this one waits."""
    fit = meanwhile(lambda: kernel(*arguments))
    while not fit.done():
        wait([fit], timeout=0.1)  # on Windows, Ctrl-C is heard only between waits
    return fit.result()


def _writable(values: np.ndarray) -> np.ndarray:
    """To Numba a read-only array is another type, for which it would compile again."""
    return values if values.flags.writeable else np.array(values)
