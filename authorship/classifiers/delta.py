"""Burrows's Delta (2002) and Cosine Delta (Smith and Aldridge 2011)."""

from typing import ClassVar

import numpy as np

from authorship.classifiers.base import estimator
from authorship.classifiers.dense import Matrix, dense
from authorship.classifiers.predictors.distance import DistancePredictor
from authorship.classifiers.scaling import ScaledClassifier, class_means, moments


@estimator
class Delta(ScaledClassifier):
    """The author who is nearest in z-scores of the `n_columns` most frequent columns.

    `nearest` compares a row with each known "text", or with the mean of each "author".
    """

    metric: ClassVar[str] = "manhattan"
    inverse_temperature: ClassVar[float] = 20.0  # of the softmax over the distances

    n_columns: int | None = 300
    nearest: str = "text"
    square_root: bool = False

    def _choose_columns(self, X: Matrix, labels: np.ndarray) -> np.ndarray:
        return np.argsort(-moments(X)[0], kind="stable")[: self.n_columns]

    def _learn_scaled(
        self, X: Matrix, labels: np.ndarray, columns: np.ndarray
    ) -> DistancePredictor:
        if self.nearest == "author":
            X, labels = class_means(X, labels), np.arange(len(self.classes_))
        order = np.argsort(labels, kind="stable")
        starts = np.unique(labels[order], return_index=True)[1].astype(np.int32)
        return DistancePredictor(dense(X)[order], starts, self.metric, self.inverse_temperature)


@estimator
class CosineDelta(Delta):
    """Delta by the angle between z-scores, which a few extreme ones sway less."""

    metric: ClassVar[str] = "cosine"
    inverse_temperature: ClassVar[float] = 10.0
