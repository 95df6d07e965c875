"""The arrays that kernels work on. Indices in inner loops are unsigned, which spares a test."""

from typing import Any, NamedTuple

import numpy as np

ZERO: Any = np.int64(0)  # for a plain 0, Numba would compile a second copy of each step


class Columns(NamedTuple):
    """A matrix with each column sorted once, from its largest value down.

    A column lists the rows above its smallest value, then one last entry, the floor, that stands
    for all the others. So the zeros of sparse frequencies take no room and no time.
    """

    starts: np.ndarray  # (columns + 1,) where each column's entries lie in the next two
    rows: np.ndarray  # (entries,)
    values: np.ndarray  # (entries,)
    slots: np.ndarray  # (columns,) the column's line in `ranks`, or -1 if it is too sparse for one
    ranks: np.ndarray  # (slots, rows) each row's place among the column's entries


class Targets(NamedTuple):
    """What a tree is to fit: each row puts an amount in one channel.

    A node's score is the sum over channels of (total amount)² / (total weight). With a channel per
    class and amounts equal to weights, raising it lowers Gini impurity; with one channel and
    residuals for amounts, it lowers squared error.
    """

    channels: np.ndarray  # (rows,)
    amounts: np.ndarray  # (rows,)
    weights: np.ndarray  # (rows,) zero for a row that this tree does not see


class Limits(NamedTuple):
    depth: int
    leaf_rows: int
    tree_columns: int  # how many columns a tree may use
    split_columns: int  # how many of those are tried at each node


class Strata(NamedTuple):
    """How to sample rows: so many draws from each stratum."""

    rows: np.ndarray  # (rows,) stratum by stratum
    starts: np.ndarray  # (strata + 1,)
    draws: np.ndarray  # (strata,)
    replace: bool


class Nodes(NamedTuple):
    """Room for the trees, laid out as in `TreePredictor`."""

    roots: np.ndarray
    columns: np.ndarray
    thresholds: np.ndarray
    children: np.ndarray
    vote_starts: np.ndarray
    vote_classes: np.ndarray
    vote_amounts: np.ndarray


class Scratch(NamedTuple):
    """The grower's working memory. A node's rows are always one span of `members`."""

    members: np.ndarray  # (rows,)
    spans: np.ndarray  # (nodes of one tree, 3) start, stop and depth, counted from the root
    node_of: np.ndarray  # (rows,) the last node that the row was put in
    pool: np.ndarray  # (columns,) shuffled to draw from
    bits: np.ndarray  # (rows / 64,) a set of ranks; empty between uses
    order: np.ndarray  # (rows + 1,) the ranks of a node's rows, ascending
    totals: np.ndarray  # (channels,) amounts in the node
    moved: np.ndarray  # (channels,) amounts to the right of a cut
    gains: np.ndarray  # (columns,) how much splits on each have raised the score, over all trees
