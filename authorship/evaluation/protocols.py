"""The splits of a corpus that each kind of study uses. None of them parts a work."""

from collections.abc import Sequence

import numpy as np

from authorship.cases.prepared import PreparedCorpus
from authorship.errors import InputError
from authorship.messages import Message
from authorship.splits import Split, work_folds, works_by_author

_STRANGER_GROUPS = 3


def cross_validation(corpus: PreparedCorpus, n_folds: int, seed: int | None) -> list[Split]:
    """Folds that test each work once; fewer folds if there are fewer works."""
    folds = work_folds(corpus.author_of, corpus.work_of, n_folds, seed)
    if len(folds) < 2:
        raise InputError("study.error.one-work-each")
    return folds


def halvings(corpus: PreparedCorpus, times: int, seed: int | None) -> list[Split]:
    """Both folds of each of several two-fold cross-validations."""
    seeds = np.random.SeedSequence(seed).generate_state(times).tolist()
    return [fold for each in seeds for fold in cross_validation(corpus, 2, each)]


def draws(corpus: PreparedCorpus, size: int, repeats: int, seed: int | None) -> list[Split]:
    """Each draw trains on `size` works per author, and tests the rest.

    A draw's works at one size are among its works at the next, which steadies a curve.
    """
    owned, splits = own_works(corpus.author_of, corpus.work_of), []
    scored = has_one_author(corpus.author_of, corpus.work_of)
    for random in np.random.default_rng(seed).spawn(repeats):
        drawn = np.isin(corpus.work_of, [random.permutation(own)[:size] for own in owned])
        splits.append((np.flatnonzero(drawn), np.flatnonzero(scored & ~drawn)))
    return splits


def authors_left_out(corpus: PreparedCorpus, seed: int | None) -> list[Split]:
    """Splits that test a third of the authors on the others alone; none under three authors."""
    if len(corpus.authors) < _STRANGER_GROUPS:
        return []
    groups = np.random.default_rng(seed).permutation(len(corpus.authors)) % _STRANGER_GROUPS
    scored = has_one_author(corpus.author_of, corpus.work_of)
    absent = [groups[corpus.author_of] == group for group in range(_STRANGER_GROUPS)]
    return [(np.flatnonzero(~out), np.flatnonzero(out & scored)) for out in absent]


def has_one_author(author_of: np.ndarray, work_of: np.ndarray) -> np.ndarray:
    """Marks the texts that have a right answer. A work filed under two authors has none."""
    owners = np.bincount(np.concatenate(works_by_author(author_of, work_of)))
    return owners[work_of] == 1


def own_works(author_of: np.ndarray, work_of: np.ndarray) -> list[np.ndarray]:
    """For each author, the works that are filed under nobody else."""
    scored = has_one_author(author_of, work_of)
    return [np.unique(work_of[scored & (author_of == each)]) for each in range(author_of.max() + 1)]


def untested(corpus: PreparedCorpus, splits: Sequence[Split]) -> list[Message]:
    """Notes on the authors and works that these splits never test."""
    tested = set(np.concatenate([corpus.author_of[test] for _, test in splits]).tolist())
    names = [name for author, name in enumerate(corpus.authors) if author not in tested]
    notes = [Message("study.note.untested", names=names)] if names else []
    if not has_one_author(corpus.author_of, corpus.work_of).all():
        notes.append(Message("study.note.two-authors"))
    return notes
