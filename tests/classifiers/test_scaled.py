"""The linear models and Delta, against scikit-learn and SciPy on the same scaled columns."""

import numpy as np
import pytest
from scipy.spatial.distance import cdist
from scipy.special import softmax
from scipy.stats import zscore
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier
from sklearn.svm import LinearSVC

from tests.classifiers.examples import frequencies, small


def scaled(fitted, X):
    return (np.sqrt(X) - fitted.predictor_.centres) * fitted.predictor_.factors


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
@pytest.mark.parametrize("authors", [2, 4])
@pytest.mark.parametrize(
    ("name", "oracle"),
    [
        ("logistic", LogisticRegression(C=100, max_iter=500)),
        ("mlp", MLPClassifier(32, solver="lbfgs", alpha=0.01, max_iter=100, random_state=0)),
    ],
)
def test_probabilities_are_those_of_scikit_learn(name, oracle, authors):
    X, y = frequencies(10, authors, spread=0.2)
    fitted = small(name).fit(X[:12], y[:12])
    expected = oracle.fit(scaled(fitted, X[:12]), y[:12]).predict_proba(scaled(fitted, X))
    assert fitted.predict_proba(X) == pytest.approx(expected, abs=1e-4)


def test_the_svm_ranks_by_margin():
    X, y = frequencies(10, spread=0.2)
    fitted = small("svm").fit(X[:12], y[:12])
    oracle = LinearSVC(random_state=0).fit(scaled(fitted, X[:12]), y[:12])
    margins = oracle.decision_function(scaled(fitted, X))
    assert fitted.predict_proba(X) == pytest.approx(softmax(4 * margins, axis=1), abs=1e-6)


@pytest.mark.parametrize(("name", "metric"), [("delta", "cityblock"), ("cosine-delta", "cosine")])
@pytest.mark.parametrize("nearest", ["text", "author"])
def test_delta_is_the_nearest_in_z_scores_of_the_commonest_columns(name, metric, nearest):
    X, y = frequencies(30, spread=0.15)
    top = X[:, np.argsort(-X[:12].mean(axis=0))[:10]]
    known, asked = zscore(top[:12]), (top - top[:12].mean(axis=0)) / top[:12].std(axis=0)
    profiles = known if nearest == "text" else known.reshape(3, 4, 10).mean(axis=0)
    fitted = small(name, n_columns=10, nearest=nearest).fit(X[:12], y[:12])
    assert (fitted.predict(X) == y[cdist(asked, profiles, metric).argmin(axis=1)]).all()
