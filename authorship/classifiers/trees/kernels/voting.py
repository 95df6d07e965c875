"""Giving leaves their votes, and counting them. Nodes must get theirs in order."""

import numpy as np

from authorship.classifiers.predictors.trees import LEAF
from authorship.classifiers.trees.kernels.compiling import inner_step, kernel, step
from authorship.classifiers.trees.kernels.growing import span_of
from authorship.classifiers.trees.kernels.layout import Nodes, Scratch, Targets
from authorship.classifiers.trees.kernels.sampling import between
from authorship.classifiers.trees.kernels.splitting import add_up

# A leaf gives each class its rows there, or its share of them; or gives all to the largest class.
COUNTS, SOFT, HARD = range(3)


@inner_step
def open_votes(nodes: Nodes, node: int) -> None:
    nodes.vote_starts[node + 1] = nodes.vote_starts[node]


@inner_step
def add_vote(nodes: Nodes, node: int, label: int, amount: float) -> None:
    place = nodes.vote_starts[node + 1]
    nodes.vote_classes[place], nodes.vote_amounts[place] = label, amount
    nodes.vote_starts[node + 1] += 1


@inner_step
def count_votes(nodes: Nodes, leaf: int, totals: np.ndarray) -> None:
    for place in range(nodes.vote_starts[leaf], nodes.vote_starts[leaf + 1]):
        totals[nodes.vote_classes[place]] += nodes.vote_amounts[place]


@step
def vote_by_class(
    targets: Targets, scratch: Scratch, nodes: Nodes, root: int, end: int, manner: int
) -> None:
    """Let each leaf of the latest tree vote for the classes of its rows."""
    for node in range(root, end):
        open_votes(nodes, node)
        if nodes.columns[node] != LEAF:
            continue
        weight = add_up(targets, scratch.members[span_of(scratch, node - root)], scratch.totals)[0]
        if manner == HARD:
            add_vote(nodes, node, _largest(scratch.totals), 1.0)
            continue
        for label, total in enumerate(scratch.totals):
            if total > 0:
                add_vote(nodes, node, label, total / weight if manner == SOFT else total)


@inner_step
def _largest(totals: np.ndarray) -> int:
    """Equals have equal chances, so that no author gains by coming first."""
    best, equals = 0, 1
    for label in range(1, len(totals)):
        if totals[label] > totals[best]:
            best, equals = label, 1
        elif totals[label] == totals[best] > 0:
            equals += 1
            best = label if between(0, equals) == 0 else best
    return best


@kernel
def poll(nodes: Nodes, X: np.ndarray, totals: np.ndarray) -> None:
    """Add every tree's votes to `totals`: the sums of `TreePredictor`, to the last bit."""
    for root in nodes.roots:
        for row in range(len(X)):
            node = np.uint32(root)
            while nodes.columns[node] != LEAF:
                value = X[row, np.uint32(nodes.columns[node])]
                node = np.uint32(nodes.children[node] + (value > nodes.thresholds[node]))
            count_votes(nodes, node, totals[row])
