"""Dense and sparse matrices, handled alike and in bounded memory."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from scipy import sparse

Matrix = Any  # a two-dimensional NumPy array or SciPy sparse matrix

BATCH_CELLS = 2**18


def dense(X: Matrix) -> np.ndarray:
    return X.toarray() if sparse.issparse(X) else X


def dense_batches(X: Matrix) -> Iterator[np.ndarray]:
    """The rows of `X` in order, a few megabytes at a time."""
    X = X.tocsr() if sparse.issparse(X) else X
    step = max(1, BATCH_CELLS // X.shape[1])
    for start in range(0, X.shape[0], step):
        yield np.ascontiguousarray(dense(X if X.shape[0] <= step else X[start : start + step]))
