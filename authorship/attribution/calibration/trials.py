"""Trials: what a scorer says of passages whose answer is known but was kept from it."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from authorship.attribution.passages import Passages

# The lengths at which every model is tried, and the most excerpts at each.
EXCERPTS = {100: 120, 300: 150, 800: 150, 2000: 60, 6000: 20}
_LONG_WORK = 18_000  # whole works are tried too
_REACH = 0.62  # a band takes in lengths within this natural logarithm of its own


@dataclass(frozen=True)
class Trials:
    """`scores` (passages, authors) come with each passage's work held out, or else are NaN."""

    lengths: np.ndarray
    authors: np.ndarray
    works: np.ndarray
    scores: np.ndarray

    def bands(self) -> Iterator["Band"]:
        """The trials near each length that is tried."""
        usable = ~np.isnan(self.scores).any(axis=1)
        for length in (*EXCERPTS, _LONG_WORK):
            distance = np.log(np.clip(self.lengths, min(EXCERPTS), _LONG_WORK) / length)
            rows = np.flatnonzero(usable & (np.abs(distance) < _REACH))
            if len(rows):
                works = self.works[rows]
                weights = 1 / np.bincount(works)[works]
                yield Band(rows, weights / weights.sum(), len(set(works)), self.lengths[rows])


@dataclass(frozen=True)
class Band:
    """Trials of about one length, weighted so that each work counts once."""

    rows: np.ndarray
    weights: np.ndarray
    n_works: int
    lengths: np.ndarray

    @property
    def length(self) -> float:
        return float(np.exp(self.mean(np.log(self.lengths))))

    def mean(self, values: np.ndarray) -> float:
        return float(self.weights @ values)


def trial_excerpts(texts: Passages, seed: int | None) -> Passages:
    """Excerpts at each length that the texts are long enough for."""
    random = np.random.default_rng(seed)
    return Passages.of([texts.sample(length, most, random) for length, most in EXCERPTS.items()])
