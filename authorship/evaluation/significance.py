"""Whether a difference between two methods is real."""

import numpy as np
from scipy import special

LEVEL = 0.05


def five_by_two_test(differences: np.ndarray, resolution: float) -> float:
    """The p-value of Alpaydin's (1999) combined F test, from differences of shape (5, 2).

    `resolution` is about what one work adds to a fold's score. Folds are taken to differ by at
    least that much: on a small corpus they often agree exactly, and any gap would seem certain.
    """
    variance = max(differences.var(axis=1, ddof=1).mean(), resolution**2 / 2)
    return float(special.fdtrc(10, 5, np.mean(differences**2) / variance))


def signed_rank_test(differences: np.ndarray) -> float:
    """The two-sided p-value of Wilcoxon's test, from one difference per corpus."""
    from scipy.stats import wilcoxon

    unequal = differences[differences != 0]
    return float(wilcoxon(unequal).pvalue) if len(unequal) > 1 else 1.0


def holm(p_values: list[float]) -> list[float]:
    """The p-values corrected for how many there are (Holm 1979)."""
    order, corrected = np.argsort(p_values), np.empty(len(p_values))
    steps = np.take(p_values, order) * np.arange(len(p_values), 0, -1)
    corrected[order] = np.minimum(1, np.maximum.accumulate(steps))
    return corrected.tolist()
