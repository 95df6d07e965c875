import numpy as np
import pytest
from scipy import sparse
from sklearn.utils.estimator_checks import check_estimator

from authorship.classifiers import linear, xgboost
from authorship.classifiers.catalogue import make_classifier
from authorship.classifiers.names import CLASSIFIERS
from authorship.errors import InputError, OptionError
from tests.classifiers.examples import frequencies, small

every_name = pytest.mark.parametrize("name", CLASSIFIERS)


@every_name
@pytest.mark.slow
@pytest.mark.filterwarnings("ignore::sklearn.exceptions.SkipTestWarning")
def test_keeps_the_contract_of_scikit_learn(name):
    check_estimator(small(name))


@every_name
@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("per_author", "authors"), [(2, 2), (2, 10), (3, 10)])
def test_defaults_learn_from_a_few_texts(name, per_author, authors):
    X, y = frequencies(per_author + 20, authors, spread=1.0)
    known = per_author * authors
    fitted = make_classifier(name, random_state=0).fit(X[:known], y[:known])
    assert fitted.score(X[known:], y[known:]) > (0.45 if name == "cart" else 0.75)


@every_name
@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "X", [np.eye(3), np.zeros((3, 4)), np.full((3, 1), 0.1)], ids=["one each", "zero", "constant"]
)
def test_gives_probabilities_with_next_to_no_evidence(name, X):
    probabilities = small(name).fit(X, [0, 1, 2]).predict_proba(np.vstack([X, X + 1]))
    assert (probabilities >= 0).all()
    assert probabilities.sum(axis=1) == pytest.approx(1)


@every_name
@pytest.mark.parametrize("form", [sparse.csr_matrix, sparse.csc_array, np.asfortranarray])
def test_any_form_of_matrix_gives_the_same_answer(name, form):
    X, y = frequencies(5, length=100)
    expected = small(name).fit(X, y).predict_proba(X)
    assert small(name).fit(form(X), y).predict_proba(form(X)) == pytest.approx(expected, abs=1e-3)


@pytest.mark.parametrize("name", ["logistic", "svm", "mlp"])
def test_large_sparse_matrices_are_learnt_without_centring(name, monkeypatch):
    monkeypatch.setattr(linear, "LARGEST_CENTRED", 0)
    X, y = frequencies(10)
    fitted = small(name).fit(sparse.csr_array(X[:20]), y[:20])
    assert not fitted.predictor_.centres.any()
    assert fitted.score(X[20:], y[20:]) > 0.9


@pytest.mark.parametrize(
    ("name", "params", "message"),
    [
        ("random-forrest", {}, "Did you mean random-forest"),
        (
            "cart",
            {"n_estimators": 5},
            "Unknown parameter of this classifier 'n_estimators'.*ccp_alpha",
        ),
        ("bagging", {"n_estimators": 0}, "n_estimators is 0. Give a whole number"),
        ("bagging", {"n_estimators": True}, "n_estimators is True"),
        ("bagging", {"max_features": 1.5}, "max_features is 1.5"),
        ("svm", {"C": "big"}, "C is 'big'"),
        ("svm", {"C": float("nan")}, "C is nan"),
        ("mlp", {"hidden_layer_sizes": []}, "hidden_layer_sizes"),
        ("gradient-boosting", {"loss": "huber"}, "multinomial / binomial"),
        ("delta", {"random_state": -1}, "random_state"),
        ("gaode", {"categorical": [0]}, "use haode"),
        ("voting", {"members": "cart+svn"}, "Did you mean svm"),
        ("voting", {"members": [3]}, "3 is not a classifier"),
    ],
)
def test_refuses_impossible_settings(name, params, message):
    with pytest.raises(OptionError, match=message):
        make_classifier(name, **params)


def test_refuses_one_author():
    with pytest.raises(InputError, match="two authors"):
        make_classifier("cart").fit(np.eye(2), [1, 1])


def test_says_how_to_get_xgboost(monkeypatch):
    monkeypatch.setattr(xgboost, "find_spec", lambda name: None)
    with pytest.raises(OptionError, match="xgboost extra"):
        make_classifier("xgboost")


@every_name
def test_a_random_state_object_seeds_as_in_scikit_learn(name):
    X, y = frequencies(4)
    seeded = (small(name).set_params(random_state=np.random.RandomState(1)) for _ in range(2))
    first, second = (each.fit(X, y).predict_proba(X) for each in seeded)
    assert (first == second).all()


def test_a_sample_weight_counts_as_so_many_rows():
    X, y = frequencies(4)
    weights = np.arange(len(y)) % 3
    weighted = make_classifier("logistic").fit(X, y, sample_weight=weights)
    repeated = make_classifier("logistic").fit(X.repeat(weights, axis=0), y.repeat(weights))
    assert weighted.predict_proba(X) == pytest.approx(repeated.predict_proba(X), abs=1e-6)
    with pytest.raises(InputError, match="0 or more"):
        make_classifier("logistic").fit(X, y, sample_weight=-weights)
