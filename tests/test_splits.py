import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from authorship.splits import work_folds


@given(st.lists(st.tuples(st.integers(0, 3), st.integers(0, 5)), min_size=1), st.integers(2, 6))
def test_works_stay_whole_and_every_author_is_trained_on(rows, n_folds):
    authors = np.array([author for author, _ in rows])
    works = np.array([f"{author}/{work}" for author, work in rows])
    folds = work_folds(authors, works, n_folds, seed=0)
    for train, test in folds:
        assert len(test)
        assert not set(works[train]) & set(works[test])
        assert set(authors[train]) == set(authors)
    testable = [i for i, a in enumerate(authors) if len(set(works[authors == a])) > 1]
    assert sorted(i for _, test in folds for i in test) == testable


def test_a_work_under_two_authors_is_never_tested():
    folds = work_folds("AAABBB", [0, 1, 2, 2, 3, 4], 2, seed=0)
    assert sorted(i for _, test in folds for i in test) == [0, 1, 4, 5]
