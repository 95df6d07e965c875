import numpy as np
import pytest
from scipy.stats import norm
from sklearn.naive_bayes import CategoricalNB, GaussianNB

from authorship.classifiers.bayes.states import find_cuts
from authorship.classifiers.catalogue import make_classifier
from authorship.errors import OptionError
from scripts.uci_bayes import AS_PUBLISHED, PUBLISHED, accuracy
from tests.classifiers.examples import frequencies

random = np.random.default_rng(0)
y = np.arange(3000) % 2
CODES = (random.integers(0, 3, (3000, 3)) + y[:, None] * random.integers(0, 2, (3000, 3))) % 4
NUMBERS = random.normal(size=(3000, 3)) @ random.normal(size=(3, 3)) * (1 + y[:, None]) + y[:, None]


def normalised(joint):
    return np.array(joint) / np.sum(joint)


def test_naive_bayes_is_scikit_learn_s_without_the_smoothing():
    ours = make_classifier("naive-bayes", prior_rows=1e-9).fit(NUMBERS, y).predict_proba(NUMBERS)
    assert ours == pytest.approx(GaussianNB().fit(NUMBERS, y).predict_proba(NUMBERS), abs=2e-3)
    ours = make_classifier("naive-bayes", categorical=[0, 1, 2]).fit(CODES, y).predict_proba(CODES)
    assert ours == pytest.approx(CategoricalNB().fit(CODES, y).predict_proba(CODES))


@pytest.mark.parametrize("name", ["aode", "haode"])
def test_aode_follows_its_formula(name):
    X, labels, row = CODES[:60], y[:60], CODES[0]
    states = [len(set(column)) for column in X.T]

    def joint(label, parent):
        cell = X[(labels == label) & (X[:, parent] == row[parent])]
        children = [((cell[:, i] == row[i]).sum() + 1) / (len(cell) + states[i]) for i in range(3)]
        return (len(cell) + 1) / (60 + 2 * states[parent]) * np.prod(np.delete(children, parent))

    expected = normalised([sum(joint(label, parent) for parent in range(3)) for label in (0, 1)])
    fitted = make_classifier(name, categorical=[0, 1, 2]).fit(X, labels)
    assert fitted.predict_proba([row])[0] == pytest.approx(expected)


@pytest.mark.parametrize("row", NUMBERS[:4])
def test_gaode_follows_its_formula(row):
    def joint(own, parent):
        density = norm.pdf(row[parent], own[:, parent].mean(), own[:, parent].std())
        for child in {0, 1, 2} - {parent}:
            line = np.poly1d(np.polyfit(own[:, parent], own[:, child], 1))
            spread = (own[:, child] - line(own[:, parent])).std()
            density *= norm.pdf(row[child], line(row[parent]), spread)
        return density

    expected = [sum(joint(NUMBERS[y == label], parent) for parent in range(3)) for label in (0, 1)]
    fitted = make_classifier("gaode", prior_rows=1e-9).fit(NUMBERS, y)
    assert fitted.predict_proba([row])[0] == pytest.approx(normalised(expected), abs=2e-3)


@pytest.mark.parametrize("name", ["gaode", "haode"])
def test_one_dependence_sees_what_naive_bayes_cannot(name):
    X = np.column_stack([NUMBERS[:, 0], NUMBERS[:, 0] * (2 * y - 1)]) - 0.5
    X[:, 0] = np.sign(X[:, 0]) if name == "haode" else X[:, 0]
    X[:, 1] = X[:, 0] * (2 * y - 1) + np.random.default_rng(1).normal(0, 0.1, len(y))
    assert make_classifier(name).fit(X, y).score(X, y) > 0.9
    assert make_classifier("naive-bayes").fit(X, y).score(X, y) < 0.8


@pytest.mark.parametrize("name", ["naive-bayes", "aode", "haode"])
def test_gaps_are_filled_with_the_mean_or_the_mode(name):
    X = np.array([[1, 1], [2, 2], [9, 2], [np.nan, 7], [4, np.nan], [4, 2]])
    whole = np.where(np.isnan(X), [4, 2], X)
    with_gaps, without = (
        make_classifier(name, categorical=[1]).fit(rows, y[:6]) for rows in (X, whole)
    )
    assert with_gaps.predict_proba(X) == pytest.approx(without.predict_proba(whole))


def test_only_the_most_telling_columns_are_used():
    X, labels = frequencies(5, spread=0)
    X[:, [7, 30]] += labels[:, None]
    assert make_classifier("aode", n_columns=2).fit(X, labels).predictor_.columns.tolist() == [
        7,
        30,
    ]


def test_refuses_a_categorical_column_that_is_not_there():
    with pytest.raises(OptionError, match="column 3, but there are 3"):
        make_classifier("aode", categorical=[3]).fit(CODES, y)


@pytest.mark.parametrize(
    ("labels", "always_cut", "cuts"),
    [
        ("0011", False, [1.5]),  # gains 4 bits, and costs log2(3) + log2(7) - 2 = 2.4
        ("0101", False, []),
        ("00101", True, [1.5]),
        ("000001111122222", False, [4.5, 9.5]),
    ],
)
def test_cuts_must_repay_their_description(labels, always_cut, cuts):
    classes = np.eye(3)[list(map(int, labels))]
    assert sorted(find_cuts(np.arange(len(labels)), classes, always_cut)) == cuts


@pytest.mark.parametrize("name", AS_PUBLISHED)
@pytest.mark.parametrize("data_set", PUBLISHED)
def test_reaches_the_published_accuracy(shared, data_set, name):
    path = shared / "reference" / "uci" / f"{data_set}.arff"
    assert accuracy(path, name, **AS_PUBLISHED[name]) > PUBLISHED[data_set][name] - 3
