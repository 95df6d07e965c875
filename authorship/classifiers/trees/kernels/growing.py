"""The one tree grower. It grows level by level, so the list of nodes is its own queue."""

import numpy as np

from authorship.classifiers.predictors.trees import LEAF
from authorship.classifiers.trees.kernels.compiling import inner_step, step
from authorship.classifiers.trees.kernels.layout import Columns, Limits, Nodes, Scratch, Targets
from authorship.classifiers.trees.kernels.ordering import order_rows
from authorship.classifiers.trees.kernels.sampling import draw_next
from authorship.classifiers.trees.kernels.splitting import best_split


@step
def grow(
    columns: Columns, targets: Targets, limits: Limits, scratch: Scratch, nodes: Nodes, root: int
) -> int:
    """Grow a tree at `root`, without votes, on the rows with weight. Give the next free node."""
    _plant(targets.weights, limits.tree_columns, scratch, root)
    node, end = root, root + 1
    while node < end:
        members = scratch.members[span_of(scratch, node - root)]
        nodes.columns[node], nodes.thresholds[node], nodes.children[node] = LEAF, 0.0, LEAF
        if scratch.spans[node - root, 2] < limits.depth and len(members) >= 2 * limits.leaf_rows:
            column, count, gain = best_split(columns, targets, limits, scratch, node, members)
            if count:
                order_rows(columns, column, node, members, scratch)
                nodes.columns[node], nodes.children[node] = column, end
                nodes.thresholds[node] = _threshold(columns, column, scratch.order, count)
                _send_down(columns.rows[columns.starts[column] :], count, members, scratch, end)
                _divide_span(scratch.spans, node - root, end - root, count)
                scratch.gains[column] += gain
                end += 2
        node += 1
    return end


@inner_step
def span_of(scratch: Scratch, offset: int) -> slice:
    """Where `members` holds the rows of the node that lies `offset` after the latest root."""
    return slice(scratch.spans[offset, 0], scratch.spans[offset, 1])


@inner_step
def leaf_of(columns: Columns, nodes: Nodes, node: int, row: int) -> int:
    """The leaf that a training row reaches from `node`, whether or not the tree saw it."""
    while nodes.columns[node] != LEAF:
        value = _value(columns, nodes.columns[node], row)
        node = nodes.children[node] + (value > nodes.thresholds[node])
    return node


@inner_step
def _value(columns: Columns, column: int, row: int) -> float:
    entry, slot = columns.starts[column], columns.slots[column]
    if slot >= 0:
        return columns.values[entry + columns.ranks[slot, row]]
    while entry < columns.starts[column + 1] - 1 and columns.rows[entry] != row:
        entry += 1
    return columns.values[entry]


@inner_step
def _plant(weights: np.ndarray, tree_columns: int, scratch: Scratch, root: int) -> None:
    """Put the rows in the root, and the tree's columns at the front of the pool."""
    size = 0
    for row in range(len(weights)):
        scratch.members[size] = row
        scratch.node_of[row] = root if weights[row] > 0 else LEAF
        size += weights[row] > 0
    scratch.spans[0, 0], scratch.spans[0, 1], scratch.spans[0, 2] = 0, size, 0
    if tree_columns < len(scratch.pool):
        for place in range(tree_columns):
            draw_next(scratch.pool, place, len(scratch.pool))


@inner_step
def _threshold(columns: Columns, column: int, order: np.ndarray, count: int) -> float:
    """Halfway between the values on either side of the cut, unless no number lies there."""
    values = columns.values[columns.starts[column] :]
    above, below = values[order[count - 1]], values[order[count]]
    halfway = above / 2 + below / 2
    return halfway if below <= halfway < above else below


@inner_step
def _send_down(
    rows: np.ndarray, count: int, members: np.ndarray, scratch: Scratch, left: int
) -> None:
    """Move the first `count` rows in order to the right child, and to the end of `members`."""
    for place in range(count):
        scratch.node_of[rows[scratch.order[place]]] = left + 1
    kept = 0
    for row in members:
        members[kept] = row
        kept += scratch.node_of[row] != left + 1
    for place in range(kept):
        scratch.node_of[members[place]] = left
    for place in range(count):
        members[kept + place] = rows[scratch.order[place]]


@inner_step
def _divide_span(spans: np.ndarray, parent: int, left: int, count: int) -> None:
    start, stop, depth = spans[parent, 0], spans[parent, 1], spans[parent, 2] + 1
    spans[left, 0], spans[left, 1], spans[left, 2] = start, stop - count, depth
    spans[left + 1, 0], spans[left + 1, 1], spans[left + 1, 2] = stop - count, stop, depth
