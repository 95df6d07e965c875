"""Whether a difference between two methods is real."""

import numpy as np
from scipy import stats

LEVEL = 0.05


def five_by_two_test(differences: np.ndarray, resolution: float) -> float:
    """The p-value of Alpaydin's (1999) combined F test, from differences of shape (5, 2).

    Unlike Alpaydin's, the variance has a floor. `resolution` is about what one work adds to a
    fold's score, and two folds are taken to differ by at least that much. On a small corpus they
    often agree exactly, and without the floor any gap would then seem certain.
    """
    variance = max(differences.var(axis=1, ddof=1).mean(), resolution**2 / 2)
    return float(stats.f.sf(np.mean(differences**2) / variance, 10, 5))


def signed_rank_test(differences: np.ndarray) -> float:
    """The two-sided p-value of Wilcoxon's test, from one difference per corpus."""
    unequal = differences[differences != 0]
    return float(stats.wilcoxon(unequal).pvalue) if len(unequal) > 1 else 1.0


def adjusted(p_values: list[float]) -> list[float]:
    """The p-values corrected for how many there are (Benjamini and Hochberg 1995).

    Holm's stricter rule, on a test with 5 degrees of freedom, calls even 0.98 against 0.45 a tie.
    """
    return stats.false_discovery_control(p_values).tolist() if p_values else []
