import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy import sparse
from sklearn.tree import DecisionTreeClassifier

from authorship.classifiers.names import TREE_METHODS
from authorship.classifiers.predictors.trees import LEAF
from authorship.classifiers.trees import preparing
from tests.classifiers.examples import frequencies, small


def impurity(y):
    return len(y) - (np.bincount(y) ** 2).sum() / len(y)


def assert_every_split_is_best(X, y, leaf_rows=1):
    tree = small("cart", ccp_alpha=0, min_samples_leaf=leaf_rows).fit(X, y).predictor_
    rows_at = {0: np.arange(len(y))}
    for node in np.flatnonzero(tree.columns != LEAF):
        rows, left = rows_at[node], tree.children[node]
        right = X[rows, tree.columns[node]] > tree.thresholds[node]
        rows_at[left], rows_at[left + 1] = rows[~right], rows[right]
        stump = DecisionTreeClassifier(max_depth=1, min_samples_leaf=leaf_rows).fit(
            X[rows], y[rows]
        )
        best = stump.tree_.impurity[1:] @ stump.tree_.n_node_samples[1:]
        assert impurity(y[rows[right]]) + impurity(y[rows[~right]]) == pytest.approx(best)
    for leaf in np.flatnonzero(tree.columns == LEAF):
        classes, counts = np.unique(y[rows_at[leaf]], return_counts=True)
        assert np.array_equal(tree.votes(leaf), [classes, counts])


@pytest.mark.parametrize("leaf_rows", [1, 4])
def test_gains_equal_those_of_scikit_learn(leaf_rows):
    X, y = frequencies(60, authors=5, spread=0.2, length=200)
    assert_every_split_is_best(X.round(3), y, leaf_rows)


def test_gains_are_best_in_small_nodes_among_many_rows():
    assert_every_split_is_best(*frequencies(400, columns=12, spread=0.5, length=200))


@given(
    arrays(float, (14, 3), elements=st.integers(-2, 3)), arrays(int, 10, elements=st.integers(0, 3))
)
def test_gains_are_best_with_ties_and_negative_values(X, y):
    assert_every_split_is_best(X, np.r_[np.arange(4), y])


@pytest.mark.parametrize("alpha", [0.0052, 0.011, 0.031, 0.5])
def test_pruning_finds_the_subtree_of_least_cost(alpha):
    X, y = frequencies(70, spread=0.15)
    whole, pruned = (small("cart", ccp_alpha=price).fit(X, y).predictor_ for price in (0, alpha))

    def least_cost(node, rows):
        as_leaf, left = impurity(y[rows]) / len(y) + alpha, whole.children[node]
        if left == LEAF:
            return as_leaf
        right = X[rows, whole.columns[node]] > whole.thresholds[node]
        return min(as_leaf, least_cost(left, rows[~right]) + least_cost(left + 1, rows[right]))

    leaves = pruned.leaves(X).ravel()
    cost = sum(impurity(y[leaves == leaf]) / len(y) + alpha for leaf in set(leaves))
    assert cost == pytest.approx(least_cost(0, np.arange(len(y))))
    assert len(pruned.columns) < len(whole.columns)


def test_the_price_of_a_leaf_means_what_it_does_in_scikit_learn():
    X, y = frequencies(70, spread=0.15)
    expected = DecisionTreeClassifier(ccp_alpha=0.02).fit(X, y).predict_proba(X)
    assert small("cart", ccp_alpha=0.02).fit(X, y).predict_proba(X) == pytest.approx(expected)


def test_default_pruning_drops_noise_but_keeps_every_author():
    X, y = np.arange(1000.0)[:, None], (np.arange(1000) >= 500) ^ (np.arange(1000) == 100)
    assert len(small("cart").fit(X, y).predictor_.columns) == 3
    assert small("cart").fit(X[:600], np.arange(600) // 3).score(X[:600], np.arange(600) // 3) == 1


def test_importances_are_shares_of_the_decrease_in_impurity():
    X, y = np.array([[0, 0], [0, 0], [1, 0], [1, 1.0]]), [0, 0, 1, 2]
    assert small("cart").fit(X, y).feature_importances_ == pytest.approx([1.5 / 2.5, 1 / 2.5])


def test_separates_neighbouring_numbers():
    X = np.array([[1 + 2.0**-52], [1 + 2.0**-51]])
    assert small("cart").fit(X, [0, 1]).predict(X).tolist() == [0, 1]


@pytest.mark.parametrize("name", TREE_METHODS)
def test_columns_too_sparse_for_ranks_give_the_same_trees(name, monkeypatch):
    X, y = frequencies(50, columns=200, length=100)
    expected = small(name).fit(X, y).predict_proba(X)
    monkeypatch.setattr(preparing, "SMALL_MATRIX", 0)
    assert (preparing.sort_columns(X).slots < 0).mean() > 0.2
    assert (small(name).fit(sparse.csr_array(X), y).predict_proba(X) == expected).all()
