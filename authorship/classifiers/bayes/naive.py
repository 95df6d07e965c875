"""Naive Bayes: scikit-learn's Gaussian and categorical models, joined."""

import numpy as np
from sklearn.naive_bayes import CategoricalNB, GaussianNB

from authorship.classifiers.base import estimator
from authorship.classifiers.bayes.base import BayesClassifier, gaussian_terms, smoothed_variances
from authorship.classifiers.bayes.states import States, find_states
from authorship.classifiers.dense import Matrix
from authorship.classifiers.predictors.base import LARGEST
from authorship.classifiers.predictors.bayes import StatePredictor


@estimator
class NaiveBayes(BayesClassifier):
    """Numeric columns are Gaussian; or, with `discretise`, cut into intervals as for AODE."""

    discretise: bool = False
    always_cut: bool = True
    alpha: float = 1.0
    prior_rows: float = 30.0

    def _learn_scaled(self, X: Matrix, labels: np.ndarray, columns: np.ndarray) -> StatePredictor:
        is_categorical = np.isin(columns, self.categorical)
        is_discrete = is_categorical | self.discretise
        states = find_states(
            X, labels, np.flatnonzero(is_discrete), is_categorical, self.always_cut
        )
        densities, constants = self._measured(X[:, ~is_discrete], labels)
        priors = np.log(np.bincount(labels) / len(labels))[:, None]
        # The one model's parent is a last state, which every row is in.
        return StatePredictor(
            state_columns=np.append(states.columns, 0).astype(np.int32),
            lows=np.append(states.lows, -LARGEST),
            highs=np.append(states.highs, LARGEST),
            gaussian_columns=np.flatnonzero(~is_discrete).astype(np.int32),
            parent_states=np.array([len(states.columns)], np.int32),
            weights=np.hstack([*self._tables(states, X, labels), priors, densities])[None],
            biases=constants.sum(axis=1)[None],
        )

    def _tables(self, states: States, X: np.ndarray, labels: np.ndarray) -> list[np.ndarray]:
        """For each discrete column, (classes, states): log-probabilities."""
        if not len(states.columns):
            return []
        places = states.of(X).nonzero()[1].reshape(len(X), -1)
        codes = places - places.min(axis=0)
        return CategoricalNB(alpha=self.alpha).fit(codes, labels).feature_log_prob_

    def _measured(self, X: np.ndarray, labels: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        if not X.shape[1]:
            return np.empty((len(self.classes_), 0)), np.empty((len(self.classes_), 0))
        model = GaussianNB(var_smoothing=0).fit(X, labels)
        sizes = model.class_count_[:, None]
        variances = smoothed_variances(model.var_ * sizes, sizes, self.prior_rows)
        return gaussian_terms(model.theta_, variances)
