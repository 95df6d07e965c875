"""XGBoost, an optional extra, with defaults that suit few rows."""

from importlib.util import find_spec
from typing import Any

import numpy as np

from authorship.classifiers.base import Classifier, estimator
from authorship.classifiers.dense import Matrix
from authorship.classifiers.parameters import how_many
from authorship.classifiers.predictors.base import shares
from authorship.errors import OptionError


@estimator
class XGBoost(Classifier):
    """XGBoost's own `min_child_weight` of 1 would forbid almost every split on 30 rows."""

    n_estimators: int = 100
    learning_rate: float = 0.1
    max_depth: int | None = 3
    max_features: float | str | None = "sqrt"
    subsample: float = 0.8
    min_child_weight: float = 0.0
    reg_lambda: float = 1.0

    def check(self) -> None:
        super().check()
        if find_spec("xgboost") is None:
            raise OptionError("classifier.error.no-xgboost")

    def _learn(self, X: Matrix, labels: np.ndarray) -> Any:
        from xgboost import XGBClassifier

        settings = self.get_params() | {
            "max_depth": self.max_depth or 0,
            "random_state": self._seed(),
        }
        share = how_many(settings.pop("max_features"), X.shape[1]) / X.shape[1]
        # XGBoost takes a sparse zero for missing, so dense zeros must be taken alike.
        model = XGBClassifier(**settings, colsample_bylevel=share, missing=0.0, n_jobs=1)
        return model.set_params(tree_method="exact" if self.max_depth else "hist").fit(X, labels)

    def _probabilities(self, rows: np.ndarray) -> np.ndarray:
        return shares(self.predictor_.predict_proba(rows).astype(np.float64))
