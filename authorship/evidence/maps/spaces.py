"""The space in which a map measures how alike two texts are."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol, Self

import numpy as np

from authorship.features.frequencies import CountTable, Vocabulary
from authorship.features.prose import Prose
from authorship.features.recipe import Recipe

MOST_PAIRED = 5_000  # texts whose distances from each other are all held at once
_MOST_SAMPLED = 2_000
_BLOCK_CELLS = 2**24


class Vectors(Protocol):
    """What a map needs of the default method's `StyleVectors`, or of `DeltaVectors`."""

    def __len__(self) -> int: ...
    def similarities(self, other: Self | None = None) -> np.ndarray: ...
    def pick(self, rows: np.ndarray) -> Self: ...
    def resampled(self, random: np.random.Generator) -> Self: ...


@dataclass(frozen=True, eq=False)
class DeltaVectors:
    """Cosine Delta's space (Evert et al. 2017), here on the square roots of the frequencies."""

    scores: np.ndarray  # (texts, columns): z-scores, fitted on the known texts
    names: Sequence[str]

    @classmethod
    def of(cls, proses: Sequence[Prose], n_known: int, recipe: Recipe) -> "DeltaVectors":
        """The first `n_known` texts choose the columns. Those that never vary are left out."""
        table = CountTable.of(proses, recipe)
        vocabulary = Vocabulary.fit(table, recipe, np.arange(n_known)).named(proses, recipe)
        roots = np.sqrt(vocabulary.dense(table))
        varying = np.flatnonzero(np.ptp(roots[:n_known], axis=0) > 0)
        known = roots[:n_known, varying]
        scores = (roots[:, varying] - known.mean(axis=0)) / known.std(axis=0)
        return cls(scores, [vocabulary.names[column] for column in varying])

    @cached_property
    def unit(self) -> np.ndarray:
        """The scores, with each text scaled to unit length."""
        return self.scores / np.maximum(np.linalg.norm(self.scores, axis=1, keepdims=True), 1e-12)

    def __len__(self) -> int:
        return len(self.scores)

    def similarities(self, other: "DeltaVectors | None" = None) -> np.ndarray:
        return self.unit @ (self if other is None else other).unit.T

    def pick(self, rows: np.ndarray) -> "DeltaVectors":
        return DeltaVectors(self.scores[rows], self.names)

    def resampled(self, random: np.random.Generator) -> "DeltaVectors":
        """A bootstrap sample of the columns."""
        columns = random.integers(len(self.names), size=len(self.names))
        return DeltaVectors(self.scores[:, columns], [self.names[each] for each in columns])


@dataclass(frozen=True, eq=False)
class Space:
    """The `vectors` of the known texts, and then of the disputed ones."""

    vectors: Vectors
    n_known: int

    @cached_property
    def distances(self) -> np.ndarray:
        """Shape (texts, texts). Only for up to `MOST_PAIRED` texts."""
        return distance_matrix(self.vectors)

    @property
    def is_paired(self) -> bool:
        """Whether the texts are few enough to compare each with every other."""
        return len(self.vectors) <= MOST_PAIRED

    @property
    def sample(self) -> np.ndarray:
        """The rows of at most 2,000 known texts, evenly spaced."""
        count = min(self.n_known, _MOST_SAMPLED)
        return np.linspace(0, self.n_known - 1, count).round().astype(int)

    def between(
        self, rows: np.ndarray, columns: np.ndarray
    ) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        """The distances of some texts from others, as the rows and distances of a few blocks."""
        if self.is_paired:
            yield rows, self.distances[np.ix_(rows, columns)]
            return
        targets = self.vectors.pick(columns)
        for block in np.array_split(rows, 1 + len(rows) * len(columns) // _BLOCK_CELLS):
            yield block, np.maximum(1 - self.vectors.pick(block).similarities(targets), 0)

    def among(self, rows: np.ndarray) -> np.ndarray:
        """The distances of up to `MOST_PAIRED` of the texts from each other."""
        if self.is_paired:
            return self.distances[np.ix_(rows, rows)]
        return distance_matrix(self.vectors.pick(rows))


def distance_matrix(vectors: Vectors) -> np.ndarray:
    """One minus the cosine of each pair: exactly symmetric, with zeros on the diagonal."""
    upper = np.triu(np.maximum(1 - vectors.similarities(), 0), 1)
    return upper + upper.T
