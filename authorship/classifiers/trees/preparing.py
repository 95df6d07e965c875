"""Laying out a training matrix, and room to work in, as the kernels need them."""

import numpy as np

from authorship.classifiers.dense import Matrix, dense_batches
from authorship.classifiers.trees.kernels.layout import Columns, Limits, Nodes, Scratch, Strata
from authorship.errors import OptionError

MOST_NODES = 2**27
SMALL_MATRIX = 2**24  # cells; up to here every column gets a line of ranks
SPARSEST_RANKED = 1 / 16  # in larger matrices, only columns at least this full


def sort_columns(X: Matrix) -> Columns:
    n_rows, n_columns = X.shape
    shortest = 0 if n_rows * n_columns <= SMALL_MATRIX else n_rows * SPARSEST_RANKED
    batches = [_sort_batch(batch, shortest) for batch in dense_batches(X.T)]
    lengths, rows, values, ranks = (np.concatenate(part) for part in zip(*batches, strict=True))
    ranked = lengths >= shortest
    return Columns(_starts(lengths), rows, values, np.where(ranked, ranked.cumsum() - 1, -1), ranks)


def _sort_batch(batch: np.ndarray, shortest: float) -> tuple[np.ndarray, ...]:
    """Lengths, rows, values and ranks of some columns, given as (columns, rows)."""
    n_columns, n_rows = batch.shape
    rows = np.argsort(-batch, axis=1)
    cells = rows + n_rows * np.arange(n_columns)[:, None]
    values = batch.take(cells)
    floors = (values > values[:, -1:]).sum(axis=1, keepdims=True)
    places = np.arange(n_rows)
    ranks = np.empty(batch.shape, np.uint32)
    ranks.ravel()[cells] = np.minimum(places, floors)
    listed, lengths = places <= floors, floors.ravel() + 1
    return lengths, rows[listed].astype(np.uint32), values[listed], ranks[lengths >= shortest]


def _starts(lengths: np.ndarray) -> np.ndarray:
    return np.concatenate(([0], lengths.cumsum()))


def whole_sample(n_rows: int, draws: int, *, replace: bool) -> Strata:
    return Strata(np.arange(n_rows), np.array([0, n_rows]), np.array([draws]), replace)


def class_samples(labels: np.ndarray, draws: np.ndarray, *, replace: bool) -> Strata:
    rows = np.argsort(labels, kind="stable")
    return Strata(rows, _starts(np.bincount(labels)), draws.astype(np.int64), replace)


def make_scratch(n_rows: int, n_columns: int, n_channels: int) -> Scratch:
    return Scratch(
        members=np.empty(n_rows, np.uint32),
        spans=np.empty((2 * n_rows, 3), np.int64),
        node_of=np.empty(n_rows, np.int32),
        pool=np.arange(n_columns, dtype=np.uint32),
        bits=np.zeros(n_rows // 64 + 1, np.uint64),
        order=np.empty(n_rows + 1, np.uint32),
        totals=np.empty(n_channels),
        moved=np.empty(n_channels),
        gains=np.zeros(n_columns),
    )


def make_nodes(n_trees: int, n_rows: int, leaf_votes: int, limits: Limits) -> Nodes:
    """Room for the largest trees possible. Pages that are never written take no memory."""
    leaves = min(n_rows, 2 ** min(limits.depth, 62))
    n_nodes, n_votes = n_trees * 2 * leaves, n_trees * min(2 * n_rows, leaf_votes * leaves)
    if n_nodes > MOST_NODES:
        sizes = {"trees": n_trees, "rows": n_rows, "nodes": n_nodes, "limit": MOST_NODES}
        raise OptionError("classifier.error.too-many-nodes", **sizes)
    vote_starts = np.empty(n_nodes + 1, np.int32)
    vote_starts[0] = 0
    return Nodes(
        roots=np.empty(n_trees, np.int32),
        columns=np.empty(n_nodes, np.int32),
        thresholds=np.empty(n_nodes),
        children=np.empty(n_nodes, np.int32),
        vote_starts=vote_starts,
        vote_classes=np.empty(n_votes, np.int32),
        vote_amounts=np.empty(n_votes),
    )


def trim_nodes(nodes: Nodes, n_nodes: int) -> Nodes:
    """A copy of the part that was used."""
    n_votes = nodes.vote_starts[n_nodes]
    lengths = None, n_nodes, n_nodes, n_nodes, n_nodes + 1, n_votes, n_votes
    return Nodes(*(part[:length].copy() for part, length in zip(nodes, lengths, strict=True)))
