"""Splits that are stratified by author and never part a work."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from typing import TypeVar

import numpy as np

Split = tuple[np.ndarray, np.ndarray]  # the rows to train on, and the rows to test
Labels = Sequence[object] | np.ndarray
Key = TypeVar("Key", bound=Hashable)


def numbered(labels: Labels) -> np.ndarray:
    """Labels as 0, 1, 2... in order of first appearance."""
    numbers: dict[object, int] = {}
    return np.array([numbers.setdefault(label, len(numbers)) for label in labels], dtype=np.intp)


def works_by_author(authors: Labels, works: Labels) -> list[np.ndarray]:
    """For each author in order of first appearance, their works as `numbered` gives them."""
    pairs = np.unique(np.column_stack([numbered(authors), numbered(works)]), axis=0)
    return np.split(pairs[:, 1], np.flatnonzero(np.diff(pairs[:, 0])) + 1)


def work_folds(authors: Labels, works: Labels, n_folds: int, seed: int | None) -> list[Split]:
    """At most `n_folds` folds of whole works, each author's dealt evenly among them.

    Every author is in every training set. So an author's only work is never tested, and nor is
    a work filed under two authors, which has no right answer.
    """
    random = np.random.default_rng(seed)
    owned, work_of_row = works_by_author(authors, works), numbered(works)
    owners = np.bincount(np.concatenate(owned))
    fold_of_work = np.full(len(owners), -1)
    dealt = 0
    for own in owned:
        if len(own) > 1 and n_folds > 1:
            shuffled = random.permutation(own[owners[own] == 1])
            fold_of_work[shuffled] = (dealt + np.arange(len(shuffled))) % n_folds
            dealt += len(shuffled)
    fold = fold_of_work[work_of_row]
    return [
        (np.flatnonzero(fold != k), np.flatnonzero(fold == k)) for k in range(min(dealt, n_folds))
    ]


def rows_by(keys: Iterable[Key]) -> dict[Key, list[int]]:
    """The rows that have each key, in order of appearance."""
    rows = defaultdict(list)
    for row, key in enumerate(keys):
        rows[key].append(row)
    return dict(rows)
