import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from sklearn.metrics import f1_score

from authorship.evaluation.significance import adjusted, five_by_two_test, signed_rank_test
from authorship.evaluation.tally import Tally


def tally_of(truth, guesses, n_authors=3):
    return Tally(np.array(truth), np.ones(len(truth), int), np.eye(n_authors, dtype=int)[guesses])


def test_scores_worked_by_hand():
    scores = tally_of([0, 0, 1, 1, 2, 2], [0, 0, 1, 0, 1, 1]).metrics()
    recall, precision = (1 + 1 / 2 + 0) / 3, (5 / 6 + 3 / 6 + 4 / 6) / 3
    assert scores.macro_f1 == pytest.approx((4 / 5 + 2 / 5 + 0) / 3)
    assert scores.paper_f == pytest.approx(2 * recall * precision / (recall + precision))
    assert scores.accuracy == 0.5


def test_a_text_may_be_claimed_twice_or_never():
    claims = np.array([[1, 1], [0, 0], [0, 1], [0, 1]])
    scores = Tally(np.array([0, 0, 1, 1]), np.ones(4, int), claims).metrics()
    assert scores.macro_f1 == pytest.approx((2 / 3 + 4 / 5) / 2)
    assert scores.paper_f == pytest.approx(3 / 4)


@given(st.lists(st.tuples(st.integers(0, 2), st.integers(0, 2)), min_size=1, max_size=30))
def test_macro_f1_is_the_standard_one_and_lies_in_its_interval(pairs):
    truth, guesses = map(list, zip(*pairs, strict=True))
    scores = tally_of(truth, guesses).metrics()
    expected = f1_score(truth, guesses, labels=sorted(set(truth)), average="macro")
    assert scores.macro_f1 == pytest.approx(expected)
    assert 0 <= scores.low <= scores.macro_f1 <= scores.high <= 1


def test_repeating_the_same_works_does_not_narrow_the_interval():
    once = tally_of([0, 0, 0, 1, 1, 1], [0, 0, 1, 1, 1, 0])
    assert (once + once + once + once).metrics() == once.metrics()


def test_a_perfect_score_on_few_works_is_not_certain():
    assert tally_of([0, 0, 1, 1], [0, 0, 1, 1]).metrics().low < 0.6


@pytest.mark.parametrize(("works", "right"), [(3, 0.9), (10, 0.7)])
def test_intervals_cover_the_truth(works, right):
    random, truth, covered = np.random.default_rng(0), np.arange(5 * works) % 5, 0
    for _ in range(200):
        slips = random.integers(1, 5, len(truth)) * (random.random(len(truth)) > right)
        scores = tally_of(truth, (truth + slips) % 5, 5).metrics()
        covered += scores.low <= right <= scores.high
    assert covered >= 182


def test_guessing_scores_one_over_the_authors():
    assert tally_of([0, 1, 2], [0, 0, 0]).chance() == pytest.approx(1 / 3)


def test_five_by_two_follows_its_formula():
    differences = np.array([[0.1, 0.3]] * 5)  # squares add up to 0.5; each variance is 0.02
    assert five_by_two_test(differences, 0.01) == pytest.approx(stats.f.sf(0.5 / 0.2, 10, 5))


def test_one_work_of_difference_in_every_fold_is_not_significant():
    assert five_by_two_test(np.full((5, 2), 0.25), resolution=0.25) > 0.05
    assert five_by_two_test(np.zeros((5, 2)), resolution=0.25) == 1


def test_adjusting():
    assert adjusted([0.06, 0.01, 0.05, 0.5]) == pytest.approx([0.08, 0.04, 0.08, 0.5])
    assert adjusted([]) == []


@pytest.mark.parametrize(("gaps", "p"), [([1, 2, 3, 4, 5, 6], 2 / 64), ([0, 0], 1), ([0, 1], 1)])
def test_wilcoxon(gaps, p):
    assert signed_rank_test(np.array(gaps)) == pytest.approx(p)
