"""Scores from counts pooled over all splits, with intervals that resample works."""

from dataclasses import dataclass, replace

import numpy as np

from authorship.attribution.calibration.intervals import wilson

_RESAMPLES = 1000


@dataclass(frozen=True)
class Metrics:
    """Standard macro-F1 with its 95% interval, the published study's F, and accuracy."""

    macro_f1: float
    low: float
    high: float
    paper_f: float
    accuracy: float


@dataclass(frozen=True)
class Tally:
    """Work `w`, by `truth[w]`, was asked about `asked[w]` times; `claims[w, a]` went to author `a`.

    With one classifier per author, a text may be claimed by several authors or by none.
    """

    truth: np.ndarray
    asked: np.ndarray
    claims: np.ndarray

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(self.truth, self.asked + other.asked, self.claims + other.claims)

    @property
    def confusion(self) -> np.ndarray:
        """Shape (true authors, claiming authors)."""
        confusion = np.zeros((self.claims.shape[1],) * 2, self.claims.dtype)
        np.add.at(confusion, self.truth, self.claims)
        return confusion

    def chance(self) -> float:
        """The macro-F1 of guessing evenly among the authors."""
        n_authors = self.claims.shape[1]
        guesses = np.outer(self.asked, np.full(n_authors, 1 / n_authors))
        return replace(self, claims=guesses).macro_f1()

    def macro_f1(self) -> float:
        return float(_macro_f1(*self._counts(np.ones(len(self.asked)))))

    def metrics(self) -> Metrics:
        found, claimed, written = self._counts(np.ones(len(self.asked)))
        macro_f1, accuracy = self.macro_f1(), float(found.sum() / written.sum())
        paper_f = _paper_f(found, claimed, written)
        return Metrics(macro_f1, *self._interval(macro_f1), paper_f, accuracy)

    def _counts(self, weights: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """For each author who was tested: texts rightly found, claimed, and written."""
        own = (self.truth[:, None] == np.arange(self.claims.shape[1])) & (self.asked[:, None] > 0)
        tested = own.any(axis=0)
        found, claimed, written = own * self.claims, self.claims, own * self.asked[:, None]
        return (
            weights @ found[:, tested],
            weights @ claimed[:, tested],
            weights @ written[:, tested],
        )

    def _interval(self, macro_f1: float) -> tuple[float, float]:
        """Percentiles of the bootstrap over works, widened where works are few.

        If all of twenty works are right, so is every resample, though a further work might be
        wrong. The interval therefore allows for the share of works that Wilson's leaves unseen.
        """
        low, high = np.quantile(_macro_f1(*self._counts(self._resamples())), [0.025, 0.975])
        seen = wilson(1.0, int(np.count_nonzero(self.asked)))[0]
        return float(min(low, macro_f1 * seen)), float(max(high, 1 - (1 - macro_f1) * seen))

    def _resamples(self) -> np.ndarray:
        """Shape (resamples, works). Draws n − 1 of each author's n works (Rao and Wu 1988)."""
        random, weights = np.random.default_rng(0), np.zeros((_RESAMPLES, len(self.asked)))
        for author in np.unique(self.truth[self.asked > 0]):
            own = np.flatnonzero((self.truth == author) & (self.asked > 0))
            draws = max(1, len(own) - 1)
            drawn = random.multinomial(draws, np.full(len(own), 1 / len(own)), _RESAMPLES)
            weights[:, own] = drawn * len(own) / draws
        return weights


def _macro_f1(found: np.ndarray, claimed: np.ndarray, written: np.ndarray) -> np.ndarray:
    return np.mean(2 * found / (claimed + written), axis=-1)


def _paper_f(found: np.ndarray, claimed: np.ndarray, written: np.ndarray) -> float:
    """Mishina and Matsuda's F, whose "precision" also counts the texts rightly refused."""
    recall = np.mean(found / written)
    precision = np.mean(1 - (claimed + written - 2 * found) / written.sum())
    return float(2 * recall * precision / (recall + precision)) if recall else 0.0
