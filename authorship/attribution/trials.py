"""Trials: what a scorer says of passages whose answer is known but was kept from it."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from authorship.attribution.passages import LONGEST_PASSAGE, Passages

# The ladder: the lengths at which every model is tried, besides that of the whole known texts,
# and the most passages at each.
LADDER = {100: 200, 300: 300, 800: 300, 2000: 150, 6000: 60}
_REACH = 0.62  # a rung takes in lengths within this natural logarithm of its own


@dataclass(frozen=True)
class Trials:
    """Two rows of scores for each passage, of shape (passages, authors).

    `known` was scored with the passage's work held out. `stranger`, which only the default method
    gives, was scored with its author held out, whose own column is NaN. A row that could not be
    had is all NaN.
    """

    lengths: np.ndarray
    authors: np.ndarray
    works: np.ndarray
    known: np.ndarray
    stranger: np.ndarray | None = None

    @property
    def works_per_author(self) -> float:
        return len(set(self.works)) / self.known.shape[1]

    def rungs(self, usable: np.ndarray | bool = True) -> Iterator["Rung"]:
        """The usable trials near each length of the ladder, and near that of a long work."""
        for length in (*LADDER, LONGEST_PASSAGE * 2 // 3):
            distance = np.log(np.clip(self.lengths, min(LADDER), LONGEST_PASSAGE) / length)
            rows = np.flatnonzero(usable & (np.abs(distance) < _REACH))
            if len(rows):
                works = self.works[rows]
                weights = 1 / np.bincount(works)[works]
                yield Rung(rows, weights / weights.sum(), len(set(works)), self.lengths[rows])


@dataclass(frozen=True)
class Rung:
    """Some rows of the trials, weighted so that each work counts once."""

    rows: np.ndarray
    weights: np.ndarray
    n_works: int
    lengths: np.ndarray

    @property
    def length(self) -> float:
        return float(np.exp(self.mean(np.log(self.lengths))))

    def mean(self, values: np.ndarray) -> float:
        return float(self.weights @ values)


def ladder_passages(texts: Passages, seed: int | None) -> Passages:
    """Excerpts at each length of the ladder that the texts are long enough for."""
    random = np.random.default_rng(seed)
    return Passages.of([texts.sample(length, most, random) for length, most in LADDER.items()])
