"""Matrices like the product's, and classifiers small enough for quick tests."""

import numpy as np

from authorship.classifiers.catalogue import make_classifier
from authorship.classifiers.names import CLASSIFIERS

SAVED = [name for name in CLASSIFIERS if name != "xgboost"]


def frequencies(per_author, authors=4, columns=40, seed=0, spread=0.6, length=2000):
    """Relative frequencies with zeros and ties. Row r is by author r % authors."""
    random = np.random.default_rng(seed)
    y = np.arange(per_author * authors) % authors
    rates = random.lognormal(0, spread, (authors, columns)) / np.arange(1, columns + 1) ** 1.5
    counts = random.poisson(length * rates[y] * random.lognormal(0, 0.2, (len(y), columns)))
    return counts / np.maximum(counts.sum(axis=1, keepdims=True), 1), y


def small(name, **params):
    known = make_classifier(name).get_params()
    fewer = {"n_estimators": 25} if "n_estimators" in known else {}
    return make_classifier(name, **{"random_state": 0} | fewer | params)
