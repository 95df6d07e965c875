"""A weighted vote of other predictors, each on its own columns: voting and stacking."""

from dataclasses import dataclass
from functools import reduce
from typing import Self

import numpy as np

from authorship.classifiers.predictors.base import Predictor, Restorer, numbers, shares
from authorship.records import Record, field, indices, require

TIE_BREAK = 1e-3  # in a hard vote, what a member's probabilities count for beside its one vote


@dataclass(frozen=True, eq=False)
class CommitteePredictor(Predictor):
    kind = "committee"

    members: tuple[Predictor, ...]
    starts: np.ndarray  # (members,) each reads X[:, start:stop]
    stops: np.ndarray  # (members,)
    weights: np.ndarray  # (members,)
    hard: bool

    def predict_proba(self, X: np.ndarray) -> np.ndarray:
        seats = zip(self.members, self.starts, self.stops, self.weights, strict=True)
        ballots = (
            weight * self._ballot(member.predict_proba(X[:, start:stop]))
            for member, start, stop, weight in seats
        )
        return shares(reduce(np.add, ballots))

    def _ballot(self, probabilities: np.ndarray) -> np.ndarray:
        if not self.hard:
            return probabilities
        best = probabilities == probabilities.max(axis=1, keepdims=True)
        return shares(best.astype(float)) + TIE_BREAK * probabilities

    @classmethod
    def restore(cls, record: Record, n_features: int, n_classes: int, part: Restorer) -> Self:
        saved = field(record, "members", list)
        require(saved, "the vote has no members")
        starts = indices(record, "starts", 0, n_features, len(saved))
        stops = indices(record, "stops", 1, n_features + 1, len(saved))
        require((starts < stops).all(), "a member of the vote reads no columns")
        members = tuple(map(part, saved, (stops - starts).tolist()))
        weights = numbers(record, "weights", len(saved))
        return cls(members, starts, stops, weights, field(record, "hard", bool))
