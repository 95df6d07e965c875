import copy
import subprocess
import sys
from functools import cache

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from authorship.classifiers.export import export_predictor
from authorship.classifiers.predictors.restoring import restore_predictor
from authorship.errors import ModelError
from tests.classifiers.examples import SAVED, frequencies, small
from tests.conftest import ROOT

X, y = frequencies(10, spread=0.2)


@cache
def saved(name):
    return export_predictor(small(name).fit(X[:16], y[:16])).to_record()


def places(record):
    """Every (container, key) in a record."""
    for key in list(record) if isinstance(record, dict) else range(len(record)):
        yield record, key
        if isinstance(record[key], dict | list):
            yield from places(record[key])


@pytest.mark.parametrize("authors", [2, 5])
@pytest.mark.parametrize("name", SAVED)
def test_a_restored_predictor_answers_as_the_estimator_did_row_by_row(name, authors):
    X, y = frequencies(10, authors, spread=0.2)
    fitted = small(name).fit(X[:15], y[:15])
    restored = restore_predictor(export_predictor(fitted).to_record(), X.shape[1], authors)
    expected = fitted.predict_proba(X)
    assert (restored.predict_proba(X) == expected).all()
    assert (np.vstack([restored.predict_proba(row[None]) for row in X]) == expected).all()
    assert restored.predict_proba(X[:0]).shape == (0, authors)


@pytest.mark.parametrize("name", SAVED)
@pytest.mark.parametrize(("n_features", "n_classes"), [(30, 4), (40, 3), (40, 5)])
def test_refuses_a_predictor_of_another_shape(name, n_features, n_classes):
    with pytest.raises(ModelError):
        restore_predictor(saved(name), n_features, n_classes)


@pytest.mark.parametrize(
    ("field", "value", "message"),
    [("children", 0, "loop"), ("children", 3, "two places"), ("columns", 40, "columns")],
)
def test_refuses_a_broken_tree(field, value, message):
    record = copy.deepcopy(saved("cart"))
    record[field][0] = value
    with pytest.raises(ModelError, match=message):
        restore_predictor(record, 40, 4)


def test_refuses_endless_nesting():
    record = dict(saved("svm"))
    record["inner"] = record
    with pytest.raises(ModelError, match="nested too deeply"):
        restore_predictor(record, 40, 4)


@pytest.mark.filterwarnings("error::RuntimeWarning")
@settings(max_examples=1000)
@given(st.sampled_from(SAVED), st.data())
@pytest.mark.slow
def test_a_damaged_record_is_refused_or_gives_probabilities(name, data):
    record = copy.deepcopy(saved(name))
    spots = list(places(record))
    holder, key = spots[data.draw(st.integers(0, len(spots) - 1))]
    old = holder[key]
    if isinstance(old, np.ndarray) and old.size and data.draw(st.booleans()):
        values = st.floats() if old.dtype.kind == "f" else st.integers(-2, 50)
        old.flat[data.draw(st.integers(0, old.size - 1))] = data.draw(values)
    else:
        reshaped = [old[:0], old[1:], old[None]] if isinstance(old, np.ndarray) else []
        holder[key] = data.draw(st.sampled_from([None, "x", -1, 1e308, True, [], {}, *reshaped]))
    try:
        probabilities = restore_predictor(record, 40, 4).predict_proba(X)
    except ModelError:
        return
    assert probabilities.sum(axis=1) == pytest.approx(np.ones(len(X)))


def test_predictors_need_only_numpy():
    program = "import sys, authorship.classifiers.predictors.restoring; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True).split()
    assert not {"sklearn", "scipy", "numba"} & set(loaded)
