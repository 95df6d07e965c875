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

    Raises `OptionError` for an unknown name or parameter, or an impossible value.
    """
    if name not in CLASSIFIERS:
        raise unknown_name("classifier", name, CLASSIFIERS)
    module, class_name = _HOMES[name]
    kind = getattr(import_module(f"{__package__}.{module}"), class_name)
    known = sorted(kind().get_params())
    for parameter in params:
        if parameter not in known:
            raise unknown_name(f"{name} parameter", parameter, known)
    classifier = kind(**params)
    classifier.check()
    return classifier
