"""The frequency table of one split, on which classifiers are fitted and tested."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from authorship.classifiers.base import Classifier
from authorship.classifiers.dense import Matrix
from authorship.classifiers.fitting import as_input, fit_classifier
from authorship.features.frequencies import CountTable, Vocabulary
from authorship.features.recipe import Recipe

_MOST_DENSE_CELLS = 20_000_000


@dataclass(frozen=True, eq=False)
class TrainingTable:
    """Frequencies of all the counted texts, in columns chosen on the training `rows` alone.

    `works` numbers the work of each training row. Several classifiers can share one table.
    """

    counts: CountTable
    recipe: Recipe
    rows: np.ndarray
    works: np.ndarray

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary.fit(self.counts, self.recipe, self.rows)

    def fit(self, classifier: Any, labels: np.ndarray, seed: int | None) -> Any:
        """A fitted copy of `classifier`. `labels` are those of the training rows, from 0."""
        X, blocks = self._matrix_for(classifier)[self.rows], self.vocabulary.blocks
        return fit_classifier(
            classifier, X, labels, groups=self.works, blocks=blocks, random_state=seed
        )

    def predict(self, fitted: Any, rows: np.ndarray) -> np.ndarray:
        """The label that a classifier from `fit` gives to each of these counted texts."""
        return fitted.predict(as_input(fitted, self._matrix_for(fitted)[rows]))

    def _matrix_for(self, classifier: Any) -> Matrix:
        """Ours are faster on a small dense matrix. Others may tell a stored zero from a gap."""
        is_small = len(self.counts.lengths) * self.vocabulary.width <= _MOST_DENSE_CELLS
        return self._dense if is_small and isinstance(classifier, Classifier) else self._sparse

    @cached_property
    def _dense(self) -> np.ndarray:
        return self.vocabulary.dense(self.counts)

    @cached_property
    def _sparse(self) -> Matrix:
        return self.vocabulary.sparse(self.counts)
