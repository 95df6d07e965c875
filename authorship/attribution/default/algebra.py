"""The sparse algebra that fitting needs. Predicting needs none of it, nor SciPy."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse

from authorship.attribution.default.lexicon import Lexicon, Rows
from authorship.attribution.default.ngrams import Counted
from authorship.threads import in_threads

_DENSE_SHARE = 1 / 200  # a column in more of the pairs than this multiplies faster as a dense one
_DENSE_CELLS = 1 << 24  # held at a time


def as_matrix(batches: Sequence[Rows], n_columns: int) -> sparse.csr_array:
    """The rows of all the batches."""
    sizes = np.concatenate([[0], *(np.diff(batch.bounds) for batch in batches)])
    columns = np.concatenate([np.zeros(0, np.int32), *(batch.columns for batch in batches)])
    values = np.concatenate([np.zeros(0, np.float32), *(batch.values for batch in batches)])
    return sparse.csr_array(
        (values, columns, sizes.cumsum(dtype=np.int32)), (len(sizes) - 1, n_columns)
    )


def matrices(
    lexicon: Lexicon, counted: Sequence[Counted]
) -> tuple[sparse.csr_array, sparse.csr_array, np.ndarray]:
    """The parts of all the batches' `Vectors`."""
    batches = in_threads(lexicon.vectors, counted)
    no_rows = np.zeros((0, len(lexicon.counting.views)))
    return (
        as_matrix([each.wording for each in batches], len(lexicon.items)),
        as_matrix([each.typed for each in batches], len(lexicon)),
        np.vstack([no_rows, *(each.unlisted for each in batches)]),
    )


def averaging(labels: np.ndarray) -> sparse.csr_array:
    """The matrix that turns rows into the mean of each label's rows."""
    shares = (1 / np.bincount(labels)[labels]).astype(np.float32)
    return sparse.csr_array(
        (shares, (labels.astype(np.int32), np.arange(len(labels), dtype=np.int32)))
    )


def inner_products(left: sparse.csc_array, right: sparse.csc_array) -> np.ndarray:
    """`left @ right.T`, dense."""
    pairs = np.diff(left.indptr).astype(np.int64) * np.diff(right.indptr)
    is_common = pairs > _DENSE_SHARE * left.shape[0] * right.shape[0]
    rare = np.flatnonzero(~is_common & (pairs > 0))
    products = (left[:, rare].tocsr() @ right[:, rare].T).toarray()
    common = np.flatnonzero(is_common)
    step = max(1, _DENSE_CELLS // (left.shape[0] + right.shape[0]))
    for start in range(0, len(common), step):
        columns = common[start : start + step]
        block = left[:, columns].toarray()
        products += block @ (block if right is left else right[:, columns].toarray()).T
    return products
