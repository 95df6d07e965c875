"""From a record, which may hold anything, back to a predictor that is safe to run."""

from authorship.classifiers.predictors.base import Predictor
from authorship.classifiers.predictors.trees import TreePredictor
from authorship.records import Record, field, require

_KINDS = {kind.kind: kind.restore for kind in (TreePredictor,)}


def restore_predictor(record: Record, n_features: int, n_classes: int) -> Predictor:
    """The predictor that wrote `record`. Raises `ModelError` if any size or index is wrong."""
    kind = field(record, "kind", str)
    require(kind in _KINDS, "the classifier is of an unknown kind")
    return _KINDS[kind](record, n_features, n_classes)
