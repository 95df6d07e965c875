"""Passages in both of a background's spaces, and their inner products: all that a fit reads."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from authorship.attribution.calibration.kinds import Kinds, genre_directions, measure_kinds
from authorship.attribution.default.algebra import matrices
from authorship.attribution.default.background import Background
from authorship.attribution.default.lexicon import Lexicon
from authorship.attribution.default.ngrams import Counted
from authorship.attribution.default.ridge import Products
from authorship.attribution.default.vectors import StyleVectors, row_squares
from authorship.threads import in_threads, side_by_side

SPACES = (0, 1)  # the wording, and the texts as typed


@dataclass(frozen=True, eq=False)
class Embedded:
    """Texts as vectors of their wording, and as typed. `unlisted` is as in `Vectors`."""

    texts: Sequence[str]
    wording: StyleVectors
    typed: StyleVectors
    unlisted: np.ndarray
    lexicon: Lexicon
    background: Background

    @classmethod
    def of(cls, texts: Sequence[str], background: Background, own_columns: int = 0) -> "Embedded":
        """With up to `own_columns` more columns, for items that the background does not list."""
        counted = background.lexicon.count(texts)
        lexicon = background.lexicon.extended(counted, own_columns)
        return cls.of_counts(texts, counted, lexicon, background)

    @classmethod
    def of_counts(
        cls,
        texts: Sequence[str],
        counted: Sequence[Counted],
        lexicon: Lexicon,
        background: Background,
    ) -> "Embedded":
        *found, unlisted = matrices(lexicon, counted)
        wording, typed = map(StyleVectors, found, background.directions)
        return cls(texts, wording, typed, unlisted, lexicon, background)

    def others(self, texts: Sequence[str]) -> "Embedded":
        """More texts, in the same columns."""
        return self.of_counts(texts, self.lexicon.count(texts), self.lexicon, self.background)

    @property
    def spaces(self) -> tuple[StyleVectors, StyleVectors]:
        return self.wording, self.typed

    @cached_property
    def kinds(self) -> Kinds:
        return measure_kinds(self.texts, self.unlisted, genre_directions(self.wording.projections))

    @cached_property
    def with_impostors(self) -> np.ndarray:
        """The wording's inner products with the impostors."""
        plain = self.wording.listed @ self.background.impostors.values
        return plain - self.wording.projections @ self.background.impostor_projections.T

    @cached_property
    def grams(self) -> list[np.ndarray]:
        return self.inner_products(self)

    def inner_products(self, other: "Embedded") -> list[np.ndarray]:
        """In each space, of shape (texts, other texts)."""
        return in_threads(lambda n: self.spaces[n].inner_products(other.spaces[n]), SPACES)

    def products(self, rows: np.ndarray) -> tuple[Products, Products]:
        """For a regression on these rows, in each space. Only the wording meets impostors."""
        across, grams = side_by_side(lambda: self.with_impostors[rows], lambda: self.grams)
        among = in_threads(lambda n: _among(self.spaces[n], grams[n], rows), SPACES)
        return (
            Products(*among[0], across, self.background.impostor_products),
            Products(*among[1], np.zeros((len(rows), 0)), np.zeros((0, 0))),
        )


def _among(
    vectors: StyleVectors, gram: np.ndarray, rows: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The rows' products without the items that only one of them has, and their whole squares."""
    matrix = vectors.matrix if len(rows) == len(vectors) else vectors.matrix[rows]
    is_single = np.bincount(matrix.indices, minlength=matrix.shape[1]) == 1
    products = gram[np.ix_(rows, rows)].astype(np.float64)
    squares = np.diag(products).copy()
    products[np.diag_indices(len(rows))] -= row_squares(matrix, is_single)
    return products, squares
