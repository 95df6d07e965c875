import numpy as np
import pytest
from sklearn import ensemble
from sklearn.tree import DecisionTreeClassifier

from authorship.classifiers.predictors.trees import LEAF
from authorship.classifiers.trees import base
from authorship.errors import OptionError
from tests.classifiers.examples import frequencies, small

BOOSTING = {"subsample": 0.8, "max_features": "sqrt", "min_samples_leaf": 3}
NOISE, CLASSES = np.random.default_rng(0).random((200, 12)), np.arange(200) % 2


@pytest.mark.parametrize(
    ("name", "params", "oracle"),
    [
        ("random-forest", {}, ensemble.RandomForestClassifier()),
        ("bagging", {}, ensemble.BaggingClassifier()),
        ("bagging", {"max_samples": 0.5, "max_features": 0.3}, ensemble.BaggingClassifier()),
        ("gradient-boosting", BOOSTING, ensemble.GradientBoostingClassifier()),
    ],
)
@pytest.mark.slow
def test_as_accurate_as_scikit_learn(name, params, oracle):
    differences = []
    for seed in range(4):
        X, y = frequencies(150, spread=0.2, seed=seed)
        pair = small(name, **params), oracle.set_params(n_estimators=25, random_state=0, **params)
        ours, theirs = (model.fit(X[:100], y[:100]).score(X[100:], y[100:]) for model in pair)
        differences.append(ours - theirs)
    assert abs(np.mean(differences)) < 0.025


@pytest.mark.parametrize(
    ("params", "unseen"),
    [({}, 0.367), ({"max_samples": 100}, 0.606), ({"max_samples": 0.75, "bootstrap": False}, 0.25)],
)
def test_each_tree_leaves_out_the_expected_share_of_rows(params, unseen):
    trees = (
        small("bagging", n_estimators=1, oob_score=True, random_state=s, **params)
        for s in range(30)
    )
    judged = [~np.isnan(tree.fit(NOISE, CLASSES).oob_decision_function_) for tree in trees]
    assert np.mean(judged) == pytest.approx(unseen, abs=0.02)


def test_the_out_of_bag_score_is_that_of_scikit_learn_within_noise():
    X, y = frequencies(150, spread=0.1)
    ours = small("random-forest", n_estimators=100, oob_score=True).fit(X, y)
    oracle = ensemble.RandomForestClassifier(oob_score=True, random_state=0).fit(X, y)
    assert ours.oob_score_ == pytest.approx(oracle.oob_score_, abs=0.04)


def test_no_out_of_bag_score_without_sampling():
    with pytest.raises(OptionError, match="bootstrap"):
        small("bagging", bootstrap=False, oob_score=True).fit(NOISE, CLASSES)


@pytest.mark.parametrize(("name", "per_tree"), [("bagging", True), ("random-forest", False)])
def test_columns_are_drawn_per_tree_in_bagging_and_per_split_in_a_forest(name, per_tree):
    tree = small(name, n_estimators=1, max_features=3).fit(NOISE, CLASSES).predictor_
    assert (len(set(tree.columns) - {LEAF}) == 3) == per_tree


@pytest.mark.parametrize(("voting", "whole"), [("hard", True), ("soft", False)])
def test_a_hard_vote_is_a_count_of_trees(voting, whole):
    votes = 25 * small("bagging", max_depth=1, voting=voting).fit(NOISE, CLASSES).predict_proba(
        NOISE
    )
    assert np.allclose(votes, votes.round()) == whole


def test_a_balanced_forest_draws_equally_from_each_class():
    X, y = np.zeros((50, 1)), np.arange(50) < 5
    assert small("balanced-forest").fit(X, y).predict_proba(X[:1])[0] == pytest.approx([0.5, 0.5])


def test_importances_find_the_telling_column():
    importances = small("random-forest").fit(NOISE, NOISE[:, 5] > 0.5).feature_importances_
    assert importances[5] > 0.6
    assert importances.sum() == pytest.approx(1)


def test_a_long_fit_on_its_own_thread_gives_the_same_trees(monkeypatch):
    expected = small("bagging").fit(NOISE, CLASSES).predict_proba(NOISE)
    monkeypatch.setattr(base, "LONG_FIT", 0)
    assert (small("bagging").fit(NOISE, CLASSES).predict_proba(NOISE) == expected).all()


def test_refuses_more_nodes_than_memory_could_hold():
    with pytest.raises(OptionError, match="Lower n_estimators"):
        small("bagging", n_estimators=100_000).fit(np.zeros((1000, 1)), np.arange(1000) % 2)


def plain_m1(X, y, rounds, depth):
    weights, votes = np.full(len(y), 1 / len(y)), np.zeros((len(y), y.max() + 1))
    for _ in range(rounds):
        found = DecisionTreeClassifier(max_depth=depth).fit(X, y, sample_weight=weights).predict(X)
        error = weights[found != y].sum()
        assert 0 < error < 0.5
        alpha = np.log((1 - error) / error) / 2
        votes[np.arange(len(y)), found] += alpha
        weights *= np.exp(np.where(found != y, alpha, -alpha))
        weights /= weights.sum()
    return votes / votes.sum(axis=1, keepdims=True)


@pytest.mark.parametrize(("authors", "depth"), [(2, 1), (3, 2)])
def test_adaboost_is_m1(authors, depth):
    X, y = frequencies(70, authors, columns=8, spread=0.2, seed=1)
    ours = small("adaboost", n_estimators=8, max_depth=depth, bootstrap=False, algorithm="m1")
    assert ours.fit(X, y).predict_proba(X) == pytest.approx(plain_m1(X, y, 8, depth))


def test_small_trees_are_boosted_by_samme():
    X, y = frequencies(40, authors=6, columns=8, spread=0.2)
    oracle = ensemble.AdaBoostClassifier(n_estimators=8).fit(X, y)
    ours = small("adaboost", n_estimators=8, max_depth=1, bootstrap=False).fit(X, y)
    assert ours.estimator_errors_ == pytest.approx(oracle.estimator_errors_)
    assert (ours.predict(X) == oracle.predict(X)).all()


@pytest.mark.parametrize(
    ("X", "y", "error", "vote"),
    [
        (np.zeros((10, 1)), np.arange(10) < 3, 0.3, 0.4236),
        (np.eye(2), [0, 1], 0.001, 3.4534),
        (np.zeros((3, 1)), [0, 1, 2], 0.499, 0.002),
    ],
)
def test_adaboost_goes_on_after_any_error(X, y, error, vote):
    fitted = small("adaboost", bootstrap=False).fit(X, y)
    assert fitted.estimator_errors_[0] == pytest.approx(error)
    assert fitted.predictor_.vote_amounts[0] == pytest.approx(vote, abs=1e-4)
    assert len(fitted.predictor_.roots) == 25


def test_adaboost_samples_by_weight():
    """Once the rare class holds half the weight, about half the second trees vote for it."""
    X, y = np.zeros((200, 1)), np.arange(200) < 20
    fits = (small("adaboost", n_estimators=2, random_state=s).fit(X, y) for s in range(200))
    assert np.mean([fit.predictor_.vote_classes for fit in fits], axis=0) == pytest.approx(
        [0, 0.5], abs=0.1
    )


EXACT = {
    "n_estimators": 6,
    "max_depth": 2,
    "subsample": 1.0,
    "max_features": None,
    "min_samples_leaf": 15,
}


@pytest.mark.parametrize("authors", [2, 3])
def test_deviance_is_boosted_as_in_scikit_learn(authors):
    X, y = frequencies(60, authors, columns=8, spread=0.1)
    expected = ensemble.GradientBoostingClassifier(**EXACT).fit(X, y).predict_proba(X)
    assert small("gradient-boosting", **EXACT).fit(X, y).predict_proba(X) == pytest.approx(expected)


def test_binomial_and_squared_losses_fit_each_class_against_the_rest():
    X, y = frequencies(60, authors=3, columns=8, spread=0.1)
    classifier, regressor = (
        ensemble.GradientBoostingClassifier(**EXACT),
        ensemble.GradientBoostingRegressor(**EXACT),
    )
    oracles = {
        "binomial": [classifier.fit(X, y == k).predict_proba(X)[:, 1] for k in range(3)],
        "squared": [regressor.fit(X, y == k).predict(X) for k in range(3)],
    }
    for loss, outputs in oracles.items():
        ours = small("gradient-boosting", loss=loss, **EXACT).fit(X, y).predict_proba(X)
        assert ours == pytest.approx((outputs / np.sum(outputs, axis=0)).T)


def test_absolute_loss_steps_by_the_median():
    X, y = np.array([[0.0]] * 4 + [[1.0]] * 4), [0, 0, 0, 1, 0, 1, 1, 0]
    fitted = small("gradient-boosting", loss="absolute", n_estimators=1, subsample=1).fit(X, y)
    # From the prior 3/8, a tenth of the way to each leaf's median: 0, and 1/2.
    assert fitted.predict_proba([[0], [1]])[:, 1] == pytest.approx([0.3375, 0.3875])
