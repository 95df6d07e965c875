import numpy as np
import pytest
from scipy import sparse

from authorship import Attributor
from authorship.attribution.default import ridge
from authorship.attribution.default.algebra import inner_products
from authorship.attribution.passages import LONGEST_PASSAGE, Passages, rank
from authorship.features.prose import prepare
from authorship.features.recipe import Recipe


def test_held_out_scores_are_those_of_fitting_again(known):
    random = np.random.default_rng(0)
    vectors, authors = random.normal(size=(9, 30)), np.array([0, 0, 0, 0, 1, 1, 2, 2, 2])
    similarities = vectors @ vectors.T
    rows = Passages(prepare(known.texts[:9], Recipe(("char-1",))), authors, np.arange(9))
    trials = ridge._Ridge(similarities, authors).trials(similarities, rows, rows)

    def refitted(kept, row):
        system = similarities[np.ix_(kept, kept)] + ridge._PENALTY * np.eye(kept.sum())
        scores = similarities[row, kept] @ np.linalg.solve(system, np.eye(3)[authors[kept]])
        sizes = np.bincount(authors[kept], minlength=3)
        return np.where(sizes > 0, scores * ridge._evening(sizes), np.nan)

    for row in range(9):
        assert trials.known[row] == pytest.approx(refitted(np.arange(9) != row, row))
        assert trials.stranger[row] == pytest.approx(
            refitted(authors != authors[row], row), nan_ok=True
        )


def test_inner_products_of_common_and_rare_columns():
    random = np.random.default_rng(0)
    left, right = (
        (random.random((n, 400)) < np.linspace(0, 0.3, 400)) * random.random((n, 400))
        for n in (90, 70)
    )
    assert inner_products(sparse.csc_array(left), sparse.csc_array(right)) == pytest.approx(
        left @ right.T
    )


def test_works_beyond_the_bound_share_rows(known, disputed, monkeypatch):
    monkeypatch.setattr(ridge, "MOST_ROWS", 7)
    answers = Attributor().fit(known.texts, known.authors).attribute(disputed)
    assert [each.author for each in answers] == ["やさしい敬体", "硬い論説調", None]
    assert answers[0].record.works == 6


def test_passages():
    proses = prepare(["あ" * 50_000, "い" * 50_000, "う" * 950], Recipe(("char-1",)))
    joined = Passages(proses, np.array([0, 0, 1]), np.array([0, 0, 1])).joined()
    assert joined.lengths.tolist() == [LONGEST_PASSAGE, 950]
    assert joined.proses[0].text.count("い") == LONGEST_PASSAGE // 2
    sample = joined.sample(300, 8, np.random.default_rng(0))
    assert (set(sample.lengths), np.bincount(sample.authors).tolist()) == ({300}, [5, 3])
    assert rank(np.array([4, 2, 4, 4, 2])).tolist() == [0, 0, 1, 2, 1]
