from dataclasses import replace

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from authorship import Corpus
from authorship.evaluation.design import Design
from authorship.evaluation.material import Material
from authorship.features.recipe import Recipe
from tests.evaluation.corpora import corpus_of


@given(st.lists(st.integers(3, 6), min_size=2, max_size=7), st.integers(1, 2), st.integers(0, 99))
def test_draws_count_works_and_never_part_one(works, size, seed):
    design = Design.of(corpus_of(works, chapters=2, length=5))
    for train, test in design.draws(size, 3, seed):
        assert not set(design.works[train]) & set(design.works[test])
        assert set(np.bincount(design.authors[train])) == {2 * size}
        assert len(train) + len(test) == len(design.works)


@given(st.integers(3, 9), st.integers(0, 99))
def test_each_author_is_a_stranger_once(n_authors, seed):
    design = Design.of(corpus_of([2] * n_authors, length=5))
    splits = design.strangers(seed)
    assert sorted(np.concatenate([test for _, test in splits])) == list(range(2 * n_authors))
    for train, test in splits:
        assert not set(design.authors[train]) & set(design.authors[test])
        assert len(set(design.authors[train])) >= 2


def test_a_work_under_two_authors_is_never_drawn_or_tested():
    corpus = corpus_of([3, 3, 3], length=5)
    design = Design.of(Corpus([*corpus, replace(corpus[0], author="作者1")]))
    splits = design.draws(1, 10, 0)
    assert not {0, 9} & {*np.hstack([np.hstack(split) for split in splits])}
    assert not {0, 9} & {*np.hstack([test for _, test in design.strangers(0)])}
    assert "two authors" in design.caveats(splits)[0]


def test_excerpts_have_the_length_asked_for_and_do_not_overlap():
    material = Material.of(corpus_of([1, 1], length=349), Recipe(("char-1",)), 100, 1)
    text = material.proses[0].text
    assert [text.index(each.text) for each in material.questions[:3]] == [8, 125, 241]
    assert [len(each) for each in material.questions] == [100] * 6
    assert list(material.sources) == [0, 0, 0, 1, 1, 1]
