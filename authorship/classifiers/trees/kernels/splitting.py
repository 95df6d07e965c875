"""Finding the cut that raises a node's score most (see `Targets`)."""

import numpy as np

from authorship.classifiers.trees.kernels.compiling import inner_step, step
from authorship.classifiers.trees.kernels.layout import Columns, Limits, Scratch, Targets
from authorship.classifiers.trees.kernels.ordering import order_rows
from authorship.classifiers.trees.kernels.sampling import draw_next, fill

ROUNDING = 1e-12  # relative differences below this are not real


@step
def add_up(targets: Targets, members: np.ndarray, totals: np.ndarray) -> tuple[float, float, float]:
    """Fill `totals`. Give the weight, the sum of squared totals, and the score of a perfect fit."""
    fill(totals, 0.0)
    weight = squares = perfect = 0.0
    for row in members:
        totals[targets.channels[row]] += targets.amounts[row]
        weight += targets.weights[row]
        perfect += targets.amounts[row] * targets.amounts[row] / targets.weights[row]
    for total in totals:
        squares += total * total
    return weight, squares, perfect


@inner_step
def _largest_class_apart(totals: np.ndarray, weight: float, squares: float) -> float:
    """The score for setting the largest class apart, which no split can beat (Breiman 1996)."""
    largest = 0.0
    for total in totals:
        largest = total if total > largest else largest
    return largest + (squares - largest * largest) / (weight - largest)


@inner_step
def best_split(
    columns: Columns,
    targets: Targets,
    limits: Limits,
    scratch: Scratch,
    node: int,
    members: np.ndarray,
) -> tuple[int, int, float]:
    """The column, how many rows go right (0 for no split), and the gain.

    Columns come in random order and the first of equals wins, so an unbeatable split is final.
    The search goes past `limits.split_columns` only while no column has split the node.
    """
    weight, squares, perfect = add_up(targets, members, scratch.totals)
    best_column, best_count, best = 0, 0, -1.0
    if squares >= perfect * weight * (1 - ROUNDING):
        return best_column, best_count, best
    if len(scratch.totals) > 2:
        perfect = _largest_class_apart(scratch.totals, weight, squares)
    for tried in range(limits.tree_columns):
        if best >= perfect or (best_count and tried >= limits.split_columns):
            break
        column = draw_next(scratch.pool, tried, limits.tree_columns)
        order = scratch.order[: order_rows(columns, column, node, members, scratch)]
        if len(order) > 1:
            allowed = limits.leaf_rows, len(members) - limits.leaf_rows
            count, best = _sweep(
                columns, column, order, targets, scratch, weight, squares, allowed, best
            )
            if count:
                best_column, best_count = column, count
    return best_column, best_count, best - squares / weight


@inner_step
def _sweep(
    columns: Columns,
    column: int,
    order: np.ndarray,
    targets: Targets,
    scratch: Scratch,
    weight: float,
    squares: float,
    allowed: tuple[int, int],
    best: float,
) -> tuple[int, float]:
    """Move rows right one by one. Give the count that beats `best` (or 0), and the best."""
    rows, values = columns.rows[columns.starts[column] :], columns.values[columns.starts[column] :]
    totals, moved = scratch.totals, scratch.moved
    fill(moved, 0.0)
    best_count, left_squares, right_squares, right = 0, squares, 0.0, 0.0
    for place in range(len(order) - 1):
        row = rows[order[place]]
        channel, amount = targets.channels[row], targets.amounts[row]
        midway = moved[channel] + moved[channel] + amount
        moved[channel] += amount
        right_squares += amount * midway
        left_squares += amount * (midway - 2 * totals[channel])
        right += targets.weights[row]
        left = weight - right
        scaled_score = left_squares * right + right_squares * left  # spares two divisions
        if (
            scaled_score > best * left * right
            and values[order[place]] > values[order[place + 1]]
            and allowed[0] <= place + 1 <= allowed[1]
        ):
            best_count, best = place + 1, scaled_score / (left * right) * (1 + ROUNDING)
    return best_count, best
