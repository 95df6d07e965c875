"""The sparse algebra that fitting needs. Predicting needs none of it, nor SciPy."""

from collections.abc import Iterable, Sequence

import numpy as np
from scipy import sparse

from authorship.attribution.default.views import Lexicon, count_views
from authorship.features.counting import Counts
from authorship.features.prose import Prose, lengths_of

_DENSE_SHARE = 1 / 200  # a column in more of the pairs than this multiplies faster as a dense one
_DENSE_CELLS = 1 << 24  # held at a time


def view_matrix(
    counts: Iterable[Counts], lengths: np.ndarray, lexicons: Sequence[Lexicon]
) -> sparse.csc_array:
    """Shape (passages, columns): the views side by side, without the items that are not listed."""
    blocks = []
    for view, lexicon in zip(counts, lexicons, strict=True):
        columns, values = lexicon.weigh(view, lengths)
        listed = columns >= 0
        bounds = np.zeros(len(lexicon) + 1, np.int32)
        np.cumsum(np.bincount(columns[listed], minlength=len(lexicon)), out=bounds[1:])
        shape = (view.n_rows, len(lexicon))
        blocks.append(sparse.csc_array((values[listed], view.rows[listed], bounds), shape))
    return sparse.hstack(blocks, format="csc")


def view_vectors(proses: Sequence[Prose], lexicons: Sequence[Lexicon]) -> sparse.csc_array:
    """`view_matrix` of passages that are not counted yet."""
    return view_matrix(count_views(proses), lengths_of(proses), lexicons)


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
