import numpy as np
import pytest
from sklearn.neighbors import KNeighborsClassifier

from authorship.classifiers.fitting import fit_classifier
from authorship.errors import OptionError
from tests.classifiers.examples import frequencies, small

X, y = frequencies(6, spread=0.2)
BLOCKS = {"pos-2": slice(0, 25), "comma": slice(25, 40)}


def alone(name, block):
    columns = X[:, BLOCKS[block]]
    return small(name).fit(columns[:12], y[:12]).predict_proba(columns[12:])


def vote(**params):
    return fit_classifier(small("voting", **params), X[:12], y[:12], blocks=BLOCKS).predict_proba(
        X[12:]
    )


def test_a_soft_vote_seats_each_member_on_each_block_unless_it_names_one():
    seats = [alone("svm", "pos-2"), alone("svm", "comma"), alone("delta", "comma")]
    assert vote(members="svm + delta@comma") == pytest.approx(np.mean(seats, axis=0))


def test_a_hard_vote_counts_first_places():
    seats = [alone(name, block) for name in ("svm", "delta") for block in BLOCKS]
    expected = np.mean([np.eye(4)[seat.argmax(axis=1)] for seat in seats], axis=0)
    assert vote(members="svm+delta", voting="hard") == pytest.approx(expected, abs=2e-3)


def test_an_unknown_block_is_refused_with_those_there_are():
    with pytest.raises(OptionError, match=r"'char-2'.*pos-2, comma"):
        vote(members="svm@char-2")


def test_stacking_keeps_works_apart_so_that_memorising_them_earns_nothing():
    style, authors = frequencies(8, spread=0.25)
    topic = np.random.default_rng(0).random((len(authors), 10))
    passages, works = np.hstack([style, topic]).repeat(4, axis=0), np.arange(32).repeat(4)
    blocks = {"style": slice(0, 40), "topic": slice(40, 50)}
    stack = small("stacking", members=["naive-bayes@style", (KNeighborsClassifier(1), "topic")])

    def weight_of_topic(groups):
        fitted = fit_classifier(stack, passages, authors[works], groups=groups, blocks=blocks)
        return fitted.predictor_.weights[1]

    assert weight_of_topic(works) < 0.15
    assert weight_of_topic(None) > 0.3


def test_stacking_is_an_equal_vote_when_no_work_can_be_held_out():
    fitted = fit_classifier(small("stacking", members="svm+delta"), X, y, groups=y)
    assert fitted.predictor_.weights == pytest.approx([0.5, 0.5])
