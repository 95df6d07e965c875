"""Whole texts as one named table, counted in the workers and made without scikit-learn."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from math import inf

import numpy as np

from authorship.features.frequencies import CountTable, Vocabulary
from authorship.features.prose import Prose, in_batches, prepare_batch
from authorship.features.recipe import Recipe
from authorship.parallel import spread
from authorship.progress import listening


@dataclass(frozen=True)
class FeatureTable:
    """The columns, and the counts of consecutive batches of the texts."""

    vocabulary: Vocabulary
    batches: Sequence[CountTable]

    @classmethod
    def fit(cls, texts: Iterable[str], recipe: Recipe, n_jobs: int | None) -> "FeatureTable":
        """With the columns that these texts call for."""
        counted = in_batches(_prepare_and_count, texts, recipe, n_jobs)
        batches = [table for _, table in counted]
        vocabulary = Vocabulary.fit(CountTable.summing(batches), recipe)
        proses = [prose for batch, _ in counted for prose in batch]
        return cls(vocabulary.named(proses, recipe), batches)

    @classmethod
    def of(
        cls, texts: Iterable[str], recipe: Recipe, vocabulary: Vocabulary, n_jobs: int | None
    ) -> "FeatureTable":
        """With columns that were fitted before."""
        return cls(vocabulary, in_batches(_count, texts, recipe, n_jobs) or [_count([], recipe)])

    def cells(self, *, relative: bool) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The values that are not 0, their columns, and where each row starts: SciPy's CSR form."""
        parts, offset = [], 0
        for batch in self.batches:
            rows, columns, values = self.vocabulary.cells(batch, relative)
            order = np.lexsort([_narrowed(columns), _narrowed(rows)])
            parts.append((rows[order] + offset, columns[order], values[order]))
            offset += len(batch.lengths)
        rows, columns, values = map(np.concatenate, zip(*parts, strict=True))
        return values, columns.astype(np.int32), rows.searchsorted(np.arange(offset + 1))

    @property
    def shape(self) -> tuple[int, int]:
        return sum(len(batch.lengths) for batch in self.batches), self.vocabulary.width


def start_workers(recipe: Recipe, n_jobs: int | None) -> None:
    """Have the workers load their modules and MeCab now, for a large table that is to come."""
    tasks = [[""], [""]]
    with listening():
        spread(partial(_count, recipe=recipe), tasks, n_jobs=n_jobs, seconds=inf, description="")


def _narrowed(numbers: np.ndarray) -> np.ndarray:
    """NumPy sorts integers of 16 bits in linear time."""
    return numbers.astype(np.min_scalar_type(numbers.max(initial=0)))


def _prepare_and_count(texts: Sequence[str], recipe: Recipe) -> tuple[list[Prose], CountTable]:
    proses = prepare_batch(texts, recipe)
    return proses, CountTable.of(proses, recipe)


def _count(texts: Sequence[str], recipe: Recipe) -> CountTable:
    return CountTable.of(prepare_batch(texts, recipe), recipe)
