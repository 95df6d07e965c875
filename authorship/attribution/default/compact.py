"""Packing a regression's solution into the small arrays that a model saves."""

import numpy as np
from scipy import sparse

from authorship.attribution.default.small_matrix import SmallMatrix
from authorship.attribution.default.vectors import StyleVectors
from authorship.attribution.default.weights import Weights
from authorship.attribution.default.work_table import Postings, WorkTable

_COMMON = 1 / 5  # of the works; a column that more of them have is faster dense, and hardly larger


def dense_weights(blocks: list[SmallMatrix], works: StyleVectors, mixing: np.ndarray) -> Weights:
    *on_blocks, on_works = np.split(mixing, np.cumsum([each.steps.shape[1] for each in blocks]))
    weights = works.matrix.T @ on_works
    for block, part in zip(blocks, on_blocks, strict=True):
        weights[: len(block.scales)] += block.values @ part
    return Weights((SmallMatrix.of(weights, 32_767),))


def factored_weights(blocks: list[SmallMatrix], works: StyleVectors, mixing: np.ndarray) -> Weights:
    matrix, sizes = works.by_columns.copy(), np.diff(works.by_columns.indptr)
    scales = (abs(matrix).max(axis=0).toarray().ravel() / 127 + 1e-20).astype(np.float32)
    matrix.data = np.rint(matrix.data / np.repeat(scales, sizes)).astype(np.int8)
    is_common = sizes > _COMMON * len(works)
    common = np.flatnonzero(is_common).astype(np.int32)
    full = matrix[:, common].T.toarray()
    matrix.data[np.repeat(is_common, sizes)] = 0
    matrix.eliminate_zeros()
    table = WorkTable(scales, common, full, postings(matrix, matrix.data))
    return Weights(tuple(blocks), table, mixing)


def postings(matrix: sparse.csc_array, values: np.ndarray) -> Postings:
    """The matrix, with these values in place of its own."""
    return Postings(matrix.indptr.astype(np.int32), matrix.indices.astype(np.uint16), values)
