"""Any number of trees that add votes to classes: the fitted form of all the tree methods."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from authorship.classifiers.predictors.base import (
    Predictor,
    Restorer,
    logistic_shares,
    numbers,
    shares,
    softmax,
)
from authorship.records import Record, array, field, indices, require

LEAF = -1
LINKS = {"shares": shares, "softmax": softmax, "logistic": logistic_shares}


@dataclass(frozen=True, eq=False)
class TreePredictor(Predictor):
    """The nodes of all trees in shared arrays, each tree level by level from its root.

    At a node, a row goes to `children[node]` if its value in `columns[node]` is at most
    `thresholds[node]`, and otherwise to `children[node] + 1`. At a leaf, `columns[node]` is `LEAF`,
    and the row gets `votes(node)`. A CART's votes count the training rows in the leaf.
    """

    kind = "trees"

    roots: np.ndarray  # (trees,)
    columns: np.ndarray  # (nodes,)
    thresholds: np.ndarray  # (nodes,)
    children: np.ndarray  # (nodes,)
    vote_starts: np.ndarray  # (nodes + 1,) where each node's votes lie in the next two
    vote_classes: np.ndarray  # (votes,)
    vote_amounts: np.ndarray  # (votes,)
    baseline: np.ndarray  # (classes,) the totals before any tree has voted
    link: str  # how totals become probabilities: a key of LINKS
    importances: np.ndarray  # (columns,) each one's share of the decrease in impurity

    def predict_proba(self, X: np.ndarray) -> np.ndarray:
        totals = np.tile(self.baseline, (len(X), 1))
        for row, leaves in zip(totals, self.leaves(X), strict=True):
            np.add.at(row, *self.votes(leaves))
        return LINKS[self.link](totals)

    def leaves(self, X: np.ndarray) -> np.ndarray:
        """(rows, trees): the leaf that each row reaches in each tree."""
        reached = np.tile(self.roots, len(X))
        moving = np.arange(len(reached))
        while len(moving := moving[self.columns[reached[moving]] != LEAF]):
            nodes = reached[moving]
            values = X[moving // len(self.roots), self.columns[nodes]]
            reached[moving] = self.children[nodes] + (values > self.thresholds[nodes])
        return reached.reshape(len(X), len(self.roots))

    def votes(self, leaves: np.ndarray | int) -> tuple[np.ndarray, np.ndarray]:
        """The classes that a leaf, or several, votes for, and the amount for each."""
        leaves = np.atleast_1d(leaves)
        stops = self.vote_starts[leaves + 1]
        counts = stops - self.vote_starts[leaves]
        places = np.repeat(stops - counts.cumsum(), counts) + np.arange(counts.sum())
        return self.vote_classes[places], self.vote_amounts[places]

    @classmethod
    def restore(cls, record: Record, n_features: int, n_classes: int, part: Restorer) -> Self:
        columns = indices(record, "columns", LEAF, n_features, None)
        vote_classes = indices(record, "vote_classes", 0, n_classes, None)
        n_nodes, n_votes = len(columns), len(vote_classes)
        trees = cls(
            roots=indices(record, "roots", 0, n_nodes, None),
            columns=columns,
            thresholds=array(record, "thresholds", np.float64, n_nodes),
            children=indices(record, "children", LEAF, n_nodes - 1, n_nodes),
            vote_starts=indices(record, "vote_starts", 0, n_votes + 1, n_nodes + 1),
            vote_classes=vote_classes,
            vote_amounts=numbers(record, "vote_amounts", n_votes),
            baseline=numbers(record, "baseline", n_classes),
            link=field(record, "link", str),
            importances=numbers(record, "importances", n_features),
        )
        trees._check_structure()
        return trees

    def _check_structure(self) -> None:
        require(self.link in LINKS, "the trees have an unknown link")
        require(len(self.roots), "there are no trees")
        require((np.diff(self.vote_starts) >= 0).all(), "the leaves' votes overlap")
        forks = np.flatnonzero(self.columns != LEAF)
        left = self.children[forks]
        require((left > forks).all(), "a tree has a loop")
        arrivals = np.bincount(np.r_[self.roots, left, left + 1], minlength=len(self.columns))
        require((arrivals == 1).all(), "a node is in no tree, or in two places")
