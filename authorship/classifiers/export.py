"""From a fitted estimator to the plain predictor that a model file holds."""

from authorship.classifiers.base import Classifier
from authorship.classifiers.predictors.base import Predictor


def export_predictor(fitted: object) -> Predictor | None:
    """A predictor with the same probabilities; None for XGBoost and users' own estimators."""
    return fitted.predictor_ if isinstance(fitted, Classifier) else None
