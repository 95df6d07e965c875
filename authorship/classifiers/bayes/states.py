"""Dividing columns into states: categories, or intervals by Fayyad and Irani (1993)."""

from typing import NamedTuple

import numpy as np
from scipy.special import xlogy

from authorship.classifiers.predictors.base import LARGEST
from authorship.classifiers.predictors.bayes import in_states


class States(NamedTuple):
    """A row is in a state if its value in that column lies in (low, high]."""

    columns: np.ndarray
    lows: np.ndarray
    highs: np.ndarray

    def of(self, X: np.ndarray) -> np.ndarray:
        """(rows, states), 1 or 0."""
        return in_states(X, *self).astype(float)

    def alternatives(self) -> np.ndarray:
        """For each state, how many its column has."""
        return np.bincount(self.columns)[self.columns]


def find_states(
    X: np.ndarray,
    labels: np.ndarray,
    columns: np.ndarray,
    is_categorical: np.ndarray,
    always_cut: bool,
) -> States:
    """The states of these columns. A category that was never seen is in no state."""
    classes = np.eye(labels.max() + 1)[labels]
    bounds = [
        _categories(X[:, column])
        if is_categorical[column]
        else _intervals(X[:, column], classes, always_cut)
        for column in columns
    ]
    owners = np.repeat(columns, [len(lows) for lows, _ in bounds]).astype(np.int32)
    lows, highs = (np.concatenate([[], *(pair[side] for pair in bounds)]) for side in (0, 1))
    return States(owners, lows, highs)


def _categories(values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    codes = np.unique(values)
    return np.nextafter(codes, -np.inf), codes


def _intervals(
    values: np.ndarray, classes: np.ndarray, always_cut: bool
) -> tuple[np.ndarray, np.ndarray]:
    order = np.argsort(values)
    edges = np.array(
        [-LARGEST, *sorted(find_cuts(values[order], classes[order], always_cut)), LARGEST]
    )
    return edges[:-1], edges[1:]


def find_cuts(values: np.ndarray, classes: np.ndarray, always_cut: bool) -> list[float]:
    """Where to cut ascending `values`, whose `classes` are one-hot rows.

    On a few rows the rule finds hardly any cut worth its cost. `always_cut` makes the first free.
    """
    cuts: list[float] = []
    spans = [(0, len(values))]
    for start, stop in spans:
        if count := _best_cut(values[start:stop], classes[start:stop], always_cut and not cuts):
            cuts.append((values[start + count - 1] + values[start + count]) / 2)
            spans += (start, start + count), (start + count, stop)
    return cuts


def _best_cut(values: np.ndarray, classes: np.ndarray, is_free: bool) -> int:
    """How many rows lie below the cut that lowers entropy most; 0 if it does not repay its cost."""
    places = np.flatnonzero(values[1:] > values[:-1])
    if not len(places) or (classes == classes[0]).all():
        return 0
    running = classes.cumsum(axis=0)
    below, above = running[places], running[-1] - running[places]
    best = (_information(below) + _information(above)).argmin()
    is_made = is_free or _repays(np.array([running[-1], below[best], above[best]]))
    return places[best] + 1 if is_made else 0


def _repays(counts: np.ndarray) -> bool:
    """The test of minimum description length, on class counts of the whole and its two parts."""
    information, sizes, kinds = _information(counts), counts.sum(axis=1), (counts > 0).sum(axis=1)
    whole_less_parts = np.array([1, -1, -1])
    labelling = np.log(3) * kinds[0] + np.log1p(-2 * 3.0 ** -kinds[0])
    cost = np.log(sizes[0] - 1) + labelling - whole_less_parts @ (kinds * information / sizes)
    return whole_less_parts @ information > cost


def _information(counts: np.ndarray) -> np.ndarray:
    """Rows times entropy, for each line of class counts."""
    sizes = counts.sum(axis=1)
    return xlogy(sizes, sizes) - xlogy(counts, counts).sum(axis=1)
