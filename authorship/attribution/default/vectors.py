"""Texts as vectors in one of the default method's spaces. Only fitting needs these, and SciPy."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from authorship.attribution.default.algebra import inner_products
from authorship.attribution.default.small_matrix import SmallMatrix


@dataclass(frozen=True, eq=False)
class StyleVectors:
    """A row of `matrix` for each text.

    The `directions` have a row for each of the background's columns, and are discounted: if two
    texts x and y have the `projections` p and q on them, their inner product is x·y − p·q.
    """

    matrix: sparse.csr_array
    directions: SmallMatrix

    def __len__(self) -> int:
        return self.matrix.shape[0]

    @cached_property
    def listed(self) -> sparse.csr_array:
        """The columns that the background has too."""
        width = len(self.directions.scales)
        return self.matrix if self.matrix.shape[1] == width else self.matrix[:, :width]

    @cached_property
    def by_columns(self) -> sparse.csc_array:
        return self.matrix.tocsc()

    @cached_property
    def projections(self) -> np.ndarray:
        return self.listed @ self.directions.values

    @cached_property
    def norms(self) -> np.ndarray:
        squares = row_squares(self.matrix) - (self.projections**2).sum(axis=1)
        return np.sqrt(np.maximum(squares, np.float32(1e-6)))

    def inner_products(self, other: "StyleVectors") -> np.ndarray:
        plain = inner_products(self.by_columns, other.by_columns)
        return plain - self.projections @ other.projections.T

    def similarities(self, other: "StyleVectors | None" = None) -> np.ndarray:
        """Cosines, of shape (texts, other texts). Unrelated texts come out near zero."""
        other = self if other is None else other
        return self.inner_products(other) / np.outer(self.norms, other.norms)

    def pick(self, rows: Sequence[int] | np.ndarray) -> "StyleVectors":
        return StyleVectors(self.matrix[rows], self.directions)

    def resampled(self, random: np.random.Generator) -> "StyleVectors":
        """A bootstrap sample of the n-grams: each counts as often as a Poisson draw says."""
        roots = np.sqrt(random.poisson(size=self.matrix.shape[1]), dtype=np.float32)
        steps, scales = self.directions.steps, self.directions.scales
        directions = SmallMatrix(steps, scales * roots[: len(scales)])
        return StyleVectors(sparse.csr_array(self.matrix * roots), directions)


def row_squares(matrix: sparse.csr_array, wanted: np.ndarray | bool = True) -> np.ndarray:
    """Each row's sum of squares in the `wanted` columns."""
    squares = sparse.csr_array((matrix.data**2, matrix.indices, matrix.indptr), matrix.shape)
    return squares @ np.full(matrix.shape[1], wanted, np.float32)
