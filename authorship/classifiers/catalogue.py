"""From a classifier's name to the classifier."""

from importlib import import_module
from typing import Any

from authorship.classifiers.base import Classifier
from authorship.classifiers.names import CLASSIFIERS
from authorship.errors import unknown_name

# Imported on demand, so that only the tree methods wait for Numba.
_HOMES = {
    "cart": ("trees.cart", "Cart"),
    "bagging": ("trees.bagging", "Bagging"),
    "adaboost": ("trees.adaboost", "AdaBoost"),
    "random-forest": ("trees.bagging", "RandomForest"),
    "gradient-boosting": ("trees.boosting", "GradientBoosting"),
    "balanced-forest": ("trees.bagging", "BalancedForest"),
    "logistic": ("linear", "Logistic"),
    "svm": ("linear", "SupportVectorMachine"),
    "delta": ("delta", "Delta"),
    "cosine-delta": ("delta", "CosineDelta"),
    "naive-bayes": ("bayes.naive", "NaiveBayes"),
    "aode": ("bayes.averaged", "Aode"),
    "gaode": ("bayes.gaussian", "Gaode"),
    "haode": ("bayes.averaged", "Haode"),
    "mlp": ("linear", "Perceptron"),
    "xgboost": ("xgboost", "XGBoost"),
    "voting": ("combiners", "Voting"),
    "stacking": ("combiners", "Stacking"),
}


def make_classifier(name: str, /, **params: Any) -> Classifier:
    """A scikit-learn classifier on dense or sparse matrices, with defaults that suit few rows.

    Parameters
    ----------
    name : str
        Such as "random-forest", "logistic" or "cosine-delta". docs/classifiers.md lists them all.
    **params
        The classifier's own parameters, such as `n_estimators`. All take `random_state`, which
        is a number or a NumPy `RandomState`.

    Returns
    -------
    Classifier
        Unfitted, with `fit`, `predict` and `predict_proba`.

    Raises
    ------
    OptionError
        For an unknown name or parameter, or an impossible value.

    Examples
    --------
    >>> rates = [[0.031, 0.002], [0.029, 0.001], [0.012, 0.009], [0.010, 0.011]]
    >>> delta = authorship.make_classifier("delta", nearest="author")
    >>> delta.fit(rates, ["漱石", "漱石", "鴎外", "鴎外"]).predict([[0.030, 0.002]]).tolist()
    ['漱石']
    """
    if name not in CLASSIFIERS:
        raise unknown_name("classifier.kind.classifier", name, CLASSIFIERS)
    module, class_name = _HOMES[name]
    kind = getattr(import_module(f"{__package__}.{module}"), class_name)
    known = sorted(kind().get_params())
    for parameter in params:
        if parameter not in known:
            raise unknown_name("classifier.kind.parameter", parameter, known)
    classifier = kind(**params)
    classifier.check()
    return classifier
