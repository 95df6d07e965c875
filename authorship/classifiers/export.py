"""From a fitted estimator to the plain predictor that a model file holds."""

from authorship.classifiers.base import Classifier
from authorship.classifiers.predictors.base import Predictor
from authorship.classifiers.predictors.committee import CommitteePredictor


def export_predictor(fitted: object) -> Predictor | None:
    """A predictor with the same probabilities.

    None for XGBoost, for users' own estimators, and for a vote that includes either.
    """
    return (
        fitted.predictor_
        if isinstance(fitted, Classifier) and _is_plain(fitted.predictor_)
        else None
    )


def _is_plain(predictor: object) -> bool:
    if isinstance(predictor, CommitteePredictor):
        return all(map(_is_plain, predictor.members))
    return isinstance(predictor, Predictor)
