"""From a record, which may hold anything, back to a predictor that is safe to run."""

from authorship.classifiers.predictors.base import Predictor
from authorship.classifiers.predictors.bayes import RegressionPredictor, StatePredictor
from authorship.classifiers.predictors.committee import CommitteePredictor
from authorship.classifiers.predictors.distance import DistancePredictor
from authorship.classifiers.predictors.network import NetworkPredictor
from authorship.classifiers.predictors.scaled import ScaledPredictor
from authorship.classifiers.predictors.trees import TreePredictor
from authorship.records import Record, field, require

DEEPEST = 8

_KINDS = {
    predictor.kind: predictor
    for predictor in (
        CommitteePredictor,
        DistancePredictor,
        NetworkPredictor,
        RegressionPredictor,
        ScaledPredictor,
        StatePredictor,
        TreePredictor,
    )
}


def restore_predictor(record: Record, n_features: int, n_classes: int, depth: int = 0) -> Predictor:
    """The predictor that wrote `record`. Raises `ModelError` if any size or index is wrong."""
    kind = field(record, "kind", str)
    require(kind in _KINDS, "the classifier is of an unknown kind")
    require(depth < DEEPEST, "the classifiers are nested too deeply")

    def restore_part(part: Record, n_columns: int) -> Predictor:
        return restore_predictor(part, n_columns, n_classes, depth + 1)

    return _KINDS[kind].restore(record, n_features, n_classes, restore_part)
