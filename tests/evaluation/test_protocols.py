from dataclasses import replace

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from authorship import Corpus
from authorship.evaluation.protocols import authors_left_out, draws, untested
from authorship.evaluation.questions import prepare_questions
from authorship.features.recipe import Recipe
from tests.evaluation.corpora import corpus_of, prepared


@given(st.lists(st.integers(3, 6), min_size=2, max_size=7), st.integers(1, 2), st.integers(0, 99))
def test_draws_count_works_and_never_part_one(works, size, seed):
    known = prepared(corpus_of(works, chapters=2, length=5))
    for train, test in draws(known, size, 3, seed):
        assert not set(known.work_of[train]) & set(known.work_of[test])
        assert set(np.bincount(known.author_of[train])) == {2 * size}
        assert len(train) + len(test) == len(known.work_of)


@given(st.integers(3, 9), st.integers(0, 99))
def test_each_author_is_a_stranger_once(n_authors, seed):
    known = prepared(corpus_of([2] * n_authors, length=5))
    splits = authors_left_out(known, seed)
    assert sorted(np.concatenate([test for _, test in splits])) == list(range(2 * n_authors))
    for train, test in splits:
        assert not set(known.author_of[train]) & set(known.author_of[test])
        assert len(set(known.author_of[train])) >= 2


def test_a_work_under_two_authors_is_never_drawn_or_tested():
    corpus = corpus_of([3, 3, 3], length=5)
    known = prepared(Corpus([*corpus, replace(corpus[0], author="作者1")]))
    splits = draws(known, 1, 10, 0)
    assert not {0, 9} & {*np.hstack([np.hstack(split) for split in splits])}
    assert not {0, 9} & {*np.hstack([test for _, test in authors_left_out(known, 0)])}
    assert "two authors" in str(untested(known, splits)[0])


def test_excerpts_have_the_length_asked_for_and_do_not_overlap():
    questions = prepare_questions(corpus_of([1, 1], length=349), Recipe(("char-1",)), 100, 1)
    text = questions.corpus.proses[0].text
    assert [text.index(each.prose.text) for each in questions.texts[:3]] == [8, 125, 241]
    assert [len(each.prose) for each in questions.texts] == [100] * 6
    assert list(questions.sources) == [0, 0, 0, 1, 1, 1]
