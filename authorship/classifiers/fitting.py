"""Fitting any classifier, ours or a user's, the same way."""

import warnings
from collections.abc import Mapping
from typing import Any

import numpy as np
from sklearn.base import clone
from sklearn.utils import get_tags
from sklearn.utils.validation import has_fit_parameter

from authorship.classifiers.base import Classifier
from authorship.classifiers.catalogue import make_classifier
from authorship.classifiers.dense import Matrix, dense
from authorship.errors import OptionError


def fit_classifier(
    classifier: Any,
    X: Matrix,
    y: np.ndarray,
    *,
    groups: Any = None,
    blocks: Mapping[str, slice] | None = None,
    random_state: int | None = None,
) -> Any:
    """A fitted copy of `classifier`, which is a name or any scikit-learn classifier.

    `y` holds 0..k-1. `groups` names each row's work, and `blocks` each feature set's columns; they
    go to the classifiers that take them. `random_state` seeds whatever has no seed of its own.
    """
    fresh = _seeded(unfitted(classifier), random_state)
    layout = _taken_by(fresh, {"groups": groups, "blocks": blocks})
    with warnings.catch_warnings():
        # scikit-learn takes many authors with few works each for a regression.
        warnings.filterwarnings("ignore", "The number of unique classes")
        fresh.fit(as_input(fresh, X), y, **layout)
    return fresh


def as_input(classifier: Any, X: Matrix) -> Matrix:
    """`X` in a form that `classifier` accepts: dense, unless it takes sparse matrices."""
    takes_sparse = isinstance(classifier, Classifier) or get_tags(classifier).input_tags.sparse
    return X if takes_sparse else dense(X)


def warm_up(classifier: Any) -> None:
    """Compile what `classifier` needs now, so that workers find it in the cache."""
    fresh = unfitted(classifier)
    if isinstance(fresh, Classifier):
        fresh.warm_up()


def unfitted(classifier: Any) -> Any:
    """A new classifier from a name, or with the parameters of the one given."""
    if isinstance(classifier, str):
        return make_classifier(classifier)
    needed = ("fit", "predict", "get_params", "__sklearn_tags__")
    if isinstance(classifier, type) or not all(hasattr(classifier, name) for name in needed):
        raise OptionError("classifier.error.not-a-classifier", given=classifier)
    return clone(classifier)


def _taken_by(classifier: Any, offered: dict[str, Any]) -> dict[str, Any]:
    if isinstance(classifier, Classifier) and not classifier.takes_layout:
        return {}  # inspecting a signature takes as long as a small fit
    return {name: value for name, value in offered.items() if has_fit_parameter(classifier, name)}


def _seeded(classifier: Any, seed: int | None) -> Any:
    unset = [
        name
        for name, value in classifier.get_params().items()
        if value is None and name.rpartition("__")[2] == "random_state"
    ]
    return classifier.set_params(**dict.fromkeys(unset, seed))
