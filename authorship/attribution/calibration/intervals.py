"""How sure a measured share is."""

from dataclasses import dataclass
from math import sqrt

import numpy as np

_Z = 1.96  # 95%


@dataclass(frozen=True)
class Rate:
    """A share of trials. Its 95% interval counts their works, since excerpts hang together."""

    share: float
    low: float
    high: float
    works: int


def wilson(share: float, n: float) -> tuple[float, float]:
    """Wilson's score interval for a share of `n` independent cases."""
    if n <= 0:
        return 0.0, 1.0
    middle = (n * share + _Z**2 / 2) / (n + _Z**2)
    half = _Z * sqrt(max(0.0, n * share * (1 - share)) + _Z**2 / 4) / (n + _Z**2)
    return max(0.0, middle - half), min(1.0, middle + half)


def measure_rate(hits: np.ndarray, works: np.ndarray) -> Rate | None:
    """The share of `hits`, whose interval counts their `works`. None if there were no trials."""
    if not len(hits):
        return None
    share, sizes = float(hits.mean()), np.unique(works, return_counts=True)[1]
    effective = round(sizes.sum() ** 2 / (sizes**2).sum())  # Kish's effective sample size
    return Rate(share, *wilson(share, effective), len(sizes))
