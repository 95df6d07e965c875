"""The rounds of AdaBoost.M1, and of SAMME."""

import math

import numpy as np

from authorship.classifiers.trees.kernels.compiling import inner_step, kernel, step
from authorship.classifiers.trees.kernels.growing import grow, leaf_of
from authorship.classifiers.trees.kernels.layout import (
    ZERO,
    Columns,
    Limits,
    Nodes,
    Scratch,
    Targets,
)
from authorship.classifiers.trees.kernels.sampling import fill
from authorship.classifiers.trees.kernels.voting import HARD, vote_by_class

NEGLIGIBLE = 1e-9  # a weight below this would be lost in rounding a node's sums


@kernel
def grow_adaboost(
    columns: Columns,
    targets: Targets,
    limits: Limits,
    scratch: Scratch,
    nodes: Nodes,
    seed: int,
    bootstrap: bool,
    useless: float,
    room: np.ndarray,
    errors: np.ndarray,
) -> int:
    """Grow the trees, note their `errors`, and count the nodes. `room` is (3, rows).

    `useless` is the error at which a tree gets no vote: ½ in M1, that of guessing in SAMME.
    """
    np.random.seed(seed)
    weights, missed, cumulative = room[0], room[1], room[2]
    fill(weights, 1 / len(weights))
    end = ZERO
    for tree in range(len(nodes.roots)):
        nodes.roots[tree] = root = end
        if bootstrap:
            _draw_by_weight(weights, cumulative, targets.weights)
        else:
            _copy_weights(weights, targets.weights)
        end = grow(columns, targets, limits, scratch, nodes, root)
        vote_by_class(targets, scratch, nodes, root, end, np.int64(HARD))
        for row in range(len(weights)):
            vote = nodes.vote_starts[leaf_of(columns, nodes, root, row)]
            missed[row] = nodes.vote_classes[vote] != targets.channels[row]
        errors[tree] = error = _reweight(weights, missed, useless)
        votes = nodes.vote_amounts[nodes.vote_starts[root] : nodes.vote_starts[end]]
        fill(votes, math.log((1 - error) / error * useless / (1 - useless)) / 2)
    return end


@step
def _reweight(weights: np.ndarray, missed: np.ndarray, useless: float) -> float:
    """Give the missed rows the share `useless` of all weight, and return their share before that.

    A tree that is perfect, or useless, resets the weights instead of ending the fit.
    """
    error = 0.0
    for row in range(len(weights)):
        error += weights[row] * missed[row]
    if error < NEGLIGIBLE or error >= useless - NEGLIGIBLE:
        fill(weights, 1 / len(weights))
        return 0.001 if error < NEGLIGIBLE else useless - 0.001
    for row in range(len(weights)):
        weights[row] *= useless / error if missed[row] else (1 - useless) / (1 - error)
    return error


@inner_step
def _copy_weights(weights: np.ndarray, seen: np.ndarray) -> None:
    for row in range(len(weights)):
        seen[row] = weights[row] if weights[row] > NEGLIGIBLE else 0.0


@step
def _draw_by_weight(weights: np.ndarray, cumulative: np.ndarray, counts: np.ndarray) -> None:
    """A weighted bootstrap sample. Sums of exponential gaps are uniform draws, already sorted."""
    total = 0.0
    for draw in range(len(weights)):
        total -= math.log(1 - np.random.random())
        cumulative[draw] = total
    total -= math.log(1 - np.random.random())
    fill(counts, 0.0)
    row, reached = 0, weights[0]
    for point in cumulative:
        while point > reached * total and row < len(weights) - 1:
            row += 1
            reached += weights[row]
        counts[row] += 1.0
