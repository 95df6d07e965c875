"""Passages in both of a background's spaces, and their inner products: all that a fit reads."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from authorship.attribution.calibration.kinds import Kinds, genre_directions, measure_kinds
from authorship.attribution.default.background import Background
from authorship.attribution.default.ridge import Products
from authorship.attribution.default.vectors import StyleVectors, row_squares


@dataclass(frozen=True, eq=False)
class Embedded:
    """Texts as vectors of their wording, and as typed."""

    texts: Sequence[str]
    wording: StyleVectors
    typed: StyleVectors
    background: Background

    def others(self, texts: Sequence[str]) -> "Embedded":
        """More texts, in the same columns."""
        vectors = (each.space.vectors(texts) for each in (self.wording, self.typed))
        return Embedded(texts, next(vectors), next(vectors), self.background)

    @cached_property
    def kinds(self) -> Kinds:
        unlisted = 1 - row_squares(self.wording.listed)
        return measure_kinds(self.texts, unlisted, genre_directions(self.wording.projections))

    @cached_property
    def with_impostors(self) -> np.ndarray:
        plain = self.wording.listed @ self.background.impostors.values
        return plain - self.wording.projections @ self.background.impostor_projections.T

    @cached_property
    def grams(self) -> tuple[np.ndarray, np.ndarray]:
        """The texts' inner products with each other, in the two spaces."""
        return self.wording.inner_products(self.wording), self.typed.inner_products(self.typed)

    def products(self, rows: np.ndarray) -> tuple[Products, Products]:
        """For a regression on these rows, in each space. Only the wording meets impostors."""
        wording, typed = (
            _among(vectors, gram, rows)
            for vectors, gram in zip((self.wording, self.typed), self.grams, strict=True)
        )
        return (
            Products(*wording, self.with_impostors[rows], self.background.impostor_products),
            Products(*typed, np.zeros((len(rows), 0)), np.zeros((0, 0))),
        )


def _among(
    vectors: StyleVectors, gram: np.ndarray, rows: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The rows' products without the items that only one of them has, and their whole squares."""
    matrix = vectors.matrix if len(rows) == len(vectors) else vectors.matrix[rows]
    is_single = np.bincount(matrix.indices, minlength=matrix.shape[1]) == 1
    products = gram[np.ix_(rows, rows)].astype(np.float64)
    squares = np.diag(products).copy()
    products[np.diag_indices(len(rows))] -= matrix.power(2) @ is_single.astype(np.float32)
    return products, squares
