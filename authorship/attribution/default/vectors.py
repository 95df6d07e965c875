"""Texts as vectors in the default method's space."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from authorship.attribution.default.algebra import inner_products


@dataclass(frozen=True, eq=False)
class StyleVectors:
    """A row of `matrix` for each text, and its `projections` on the background's directions.

    Those directions are discounted: the inner product of two texts is x·y − p·q.
    """

    matrix: sparse.csc_array
    axes: np.ndarray  # (columns, directions)

    @cached_property
    def projections(self) -> np.ndarray:
        return self.matrix @ self.axes

    def __len__(self) -> int:
        return self.matrix.shape[0]

    def inner_products(self, other: "StyleVectors") -> np.ndarray:
        return inner_products(self.matrix, other.matrix) - self.projections @ other.projections.T

    def similarities(self, other: "StyleVectors | None" = None) -> np.ndarray:
        """Cosines, of shape (texts, other texts). Unrelated texts come out near zero."""
        other = self if other is None else other
        return self.inner_products(other) / np.outer(self.norms, other.norms)

    @property
    def norms(self) -> np.ndarray:
        squares = self.matrix.power(2).sum(axis=1) - (self.projections**2).sum(axis=1)
        return np.sqrt(np.maximum(squares, np.float32(1e-6)))

    def pick(self, rows: Sequence[int] | np.ndarray) -> "StyleVectors":
        return StyleVectors(self.matrix[rows], self.axes)

    def resampled(self, random: np.random.Generator) -> "StyleVectors":
        """A bootstrap sample of the n-grams: each counts as often as a Poisson draw says."""
        roots = np.sqrt(random.poisson(size=len(self.axes)), dtype=np.float32)
        matrix = sparse.csc_array(self.matrix * roots)
        return StyleVectors(matrix, self.axes * roots[:, None])
