"""CART (Breiman, Friedman, Olshen and Stone 1984): grow by Gini, then prune by cost-complexity."""

import numpy as np

from authorship.classifiers.base import estimator
from authorship.classifiers.dense import Matrix
from authorship.classifiers.predictors.trees import LEAF, TreePredictor
from authorship.classifiers.trees.base import TreeClassifier, class_targets
from authorship.classifiers.trees.kernels.bagging import grow_bag
from authorship.classifiers.trees.kernels.layout import Nodes
from authorship.classifiers.trees.kernels.voting import COUNTS
from authorship.classifiers.trees.preparing import whole_sample


@estimator
class Cart(TreeClassifier):
    """One tree, pruned until each leaf lowers the Gini impurity by more than `ccp_alpha`.

    By default that is 1% of the root's impurity, or a tenth of what setting one class apart is
    worth if that is less, so that a tree for many authors is not pruned away.
    """

    ccp_alpha: float | None = None

    def _learn(self, X: Matrix, labels: np.ndarray) -> TreePredictor:
        n_rows, n_classes = len(labels), len(self.classes_)
        settings = whole_sample(n_rows, n_rows, replace=False), COUNTS, np.zeros((0, n_classes))
        nodes, _ = self._grow(grow_bag, X, class_targets(labels), 1, *settings)
        counts = _class_counts(nodes, n_classes)
        sizes = counts.sum(axis=1)
        costs = (sizes - (counts**2).sum(axis=1) / sizes) / n_rows
        forks = _forks_kept(nodes, costs, self._price_of_leaf(costs[0]))
        left = nodes.children[forks]
        decreases = costs[forks] - costs[left] - costs[left + 1]
        gains = np.bincount(nodes.columns[forks], decreases, X.shape[1])
        return self._assemble(_subtree(nodes, forks, counts), gains)

    def _price_of_leaf(self, root_impurity: float) -> float:
        if self.ccp_alpha is not None:
            return self.ccp_alpha
        return root_impurity / max(100, 10 * (len(self.classes_) - 1))


def _class_counts(nodes: Nodes, n_classes: int) -> np.ndarray:
    """(nodes, classes): the training rows that pass through each node."""
    counts = np.zeros((len(nodes.columns), n_classes))
    leaves = np.repeat(np.arange(len(counts)), np.diff(nodes.vote_starts))
    counts[leaves, nodes.vote_classes] = nodes.vote_amounts
    for fork in np.flatnonzero(nodes.columns != LEAF)[::-1]:
        counts[fork] = counts[nodes.children[fork]] + counts[nodes.children[fork] + 1]
    return counts


def _forks_kept(nodes: Nodes, costs: np.ndarray, price: float) -> np.ndarray:
    """The splits of the smallest subtree with the least cost + price * leaves, in order."""
    least, children, worthwhile = (costs + price).tolist(), nodes.children.tolist(), set()
    for fork in np.flatnonzero(nodes.columns != LEAF)[::-1].tolist():
        below = least[children[fork]] + least[children[fork] + 1]
        if below < least[fork]:
            least[fork] = below
            worthwhile.add(fork)
    reached = [0]
    for node in reached:
        if node in worthwhile:
            reached += children[node], children[node] + 1
    return np.array([node for node in reached if node in worthwhile], dtype=int)


def _subtree(nodes: Nodes, forks: np.ndarray, counts: np.ndarray) -> Nodes:
    """The tree with only these splits. Its new leaves vote for all the rows below them."""
    kept = np.append(0, nodes.children[forks, None] + [0, 1])
    is_fork = np.zeros(len(kept), bool)
    is_fork[np.searchsorted(kept, forks)] = True
    votes = counts[kept] * ~is_fork[:, None]
    leaves, classes = votes.nonzero()
    return Nodes(
        roots=nodes.roots,
        columns=np.where(is_fork, nodes.columns[kept], LEAF),
        thresholds=np.where(is_fork, nodes.thresholds[kept], 0.0),
        children=np.where(is_fork, 2 * is_fork.cumsum() - 1, LEAF).astype(np.int32),
        vote_starts=np.searchsorted(leaves, np.arange(len(kept) + 1)).astype(np.int32),
        vote_classes=classes.astype(np.int32),
        vote_amounts=votes[leaves, classes],
    )
