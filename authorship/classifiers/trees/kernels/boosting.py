"""The rounds of stochastic gradient boosting, for four losses."""

import math
from typing import NamedTuple

import numpy as np

from authorship.classifiers.predictors.trees import LEAF
from authorship.classifiers.trees.kernels.compiling import inner_step, kernel, step
from authorship.classifiers.trees.kernels.growing import grow, leaf_of, span_of
from authorship.classifiers.trees.kernels.layout import (
    ZERO,
    Columns,
    Limits,
    Nodes,
    Scratch,
    Strata,
    Targets,
)
from authorship.classifiers.trees.kernels.sampling import draw_rows
from authorship.classifiers.trees.kernels.voting import add_vote, open_votes

SQUARED, ABSOLUTE, BINOMIAL, MULTINOMIAL = range(4)
LONGEST_STEP = 3.0  # in log-odds; Newton's step has no bound where probabilities are near 0 or 1


class Descent(NamedTuple):
    """The state of the fit. With two classes there is one output, that of the second class."""

    loss: int
    learning_rate: float
    truths: np.ndarray  # (outputs, rows) 1 where the row is of that class
    scores: np.ndarray  # (outputs, rows)
    residuals: np.ndarray  # (outputs, rows) truth less the fitted value
    room: np.ndarray  # (rows,)


@kernel
def grow_boosted(
    columns: Columns,
    targets: Targets,
    limits: Limits,
    scratch: Scratch,
    nodes: Nodes,
    seed: int,
    strata: Strata,
    descent: Descent,
) -> int:
    """Grow one tree per output in each round, and count the nodes."""
    np.random.seed(seed)
    end = ZERO
    for tree in range(len(nodes.roots)):
        nodes.roots[tree] = root = end
        output = tree % len(descent.scores)
        if output == 0:
            draw_rows(strata, targets.weights)
            _update_residuals(descent)
        _aim(descent.loss, descent.residuals[output], targets.amounts)
        end = grow(columns, targets, limits, scratch, nodes, root)
        _vote_steps(descent, output, scratch, nodes, root, end)
        for row in range(len(targets.weights)):
            leaf = (
                scratch.node_of[row] if targets.weights[row] else leaf_of(columns, nodes, root, row)
            )
            descent.scores[output, row] += nodes.vote_amounts[nodes.vote_starts[leaf]]
    return end


@step
def _update_residuals(descent: Descent) -> None:
    scores = descent.scores
    for row in range(scores.shape[1]):
        fitted = descent.residuals[:, row]
        if descent.loss == MULTINOMIAL:
            _softmax(scores[:, row], fitted)
        for output in range(len(scores)):
            if descent.loss == BINOMIAL:
                fitted[output] = 1 / (1 + math.exp(-scores[output, row]))
            elif descent.loss != MULTINOMIAL:
                fitted[output] = scores[output, row]
            descent.residuals[output, row] = descent.truths[output, row] - fitted[output]


@inner_step
def _softmax(scores: np.ndarray, probabilities: np.ndarray) -> None:
    highest, total = scores[0], 0.0
    for score in scores:
        highest = score if score > highest else highest
    for output in range(len(scores)):
        probabilities[output] = math.exp(scores[output] - highest)
        total += probabilities[output]
    for output in range(len(scores)):
        probabilities[output] /= total


@inner_step
def _aim(loss: int, residuals: np.ndarray, amounts: np.ndarray) -> None:
    """The negative gradient, which the next tree is to fit."""
    for row in range(len(residuals)):
        amounts[row] = np.sign(residuals[row]) if loss == ABSOLUTE else residuals[row]


@step
def _vote_steps(
    descent: Descent, output: int, scratch: Scratch, nodes: Nodes, root: int, end: int
) -> None:
    for node in range(root, end):
        open_votes(nodes, node)
        if nodes.columns[node] == LEAF:
            members = scratch.members[span_of(scratch, node - root)]
            residuals = descent.room[: len(members)]
            for place in range(len(members)):
                residuals[place] = descent.residuals[output, members[place]]
            amount = descent.learning_rate * _best_step(
                descent.loss, residuals, len(descent.scores)
            )
            if len(descent.scores) == 1:
                add_vote(nodes, node, output + 1, amount)
                amount = -amount
            add_vote(nodes, node, output, amount)


@inner_step
def _best_step(loss: int, residuals: np.ndarray, outputs: int) -> float:
    """The constant that lowers the loss most in a leaf: median, mean, or one Newton step."""
    if loss == ABSOLUTE:
        size = len(residuals)
        return (_select(residuals, (size - 1) // 2) + _select(residuals, size // 2)) / 2
    slope = curvature = 0.0
    for residual in residuals:
        slope += residual
        curvature += 1.0 if loss == SQUARED else abs(residual) * (1 - abs(residual))
    if loss == MULTINOMIAL:
        slope *= (outputs - 1) / outputs
    if abs(slope) >= LONGEST_STEP * curvature:
        return np.sign(slope) * LONGEST_STEP
    return slope / curvature


@step
def _select(values: np.ndarray, place: int) -> float:
    """The value that sorting would put at `place` (Hoare); `np.median` would allocate."""
    low, high = 0, len(values) - 1
    while low < high:
        pivot, left, right = values[place], low, high
        while left <= right:
            while values[left] < pivot:
                left += 1
            while values[right] > pivot:
                right -= 1
            if left <= right:
                values[left], values[right] = values[right], values[left]
                left, right = left + 1, right - 1
        low, high = (left if right < place else low), (right if place < left else high)
    return values[place]
