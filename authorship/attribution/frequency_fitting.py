"""Fitting a classifier on a frequency table, and trying it on held-out works."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from scipy import sparse

from authorship.attribution.contributions import packed_rates
from authorship.attribution.default.algebra import averaging
from authorship.attribution.frequency import FrequencyScorer
from authorship.attribution.passages import Passages
from authorship.attribution.settings import Settings
from authorship.attribution.trials import Trials, ladder_passages
from authorship.classifiers.export import export_predictor
from authorship.classifiers.fitting import as_input, fit_classifier
from authorship.classifiers.predictors.base import softmax
from authorship.features.frequencies import CountTable, Vocabulary
from authorship.progress import track
from authorship.splits import work_folds

_FOLDS = 4
_MOST_WHOLE_TRIALS = 1000


@dataclass(frozen=True)
class _Foreign:
    """Probabilities from an estimator that is not ours, whichever way it has of answering."""

    estimator: Any
    n_authors: int

    def predict_proba(self, rows: np.ndarray) -> np.ndarray:
        given = as_input(self.estimator, sparse.csr_matrix(rows))  # as it was fitted
        if hasattr(self.estimator, "predict_proba"):
            return self.estimator.predict_proba(given)
        if hasattr(self.estimator, "decision_function"):
            margins = self.estimator.decision_function(given)
            return softmax(np.column_stack([-margins, margins]) if margins.ndim == 1 else margins)
        return np.eye(self.n_authors)[self.estimator.predict(given)]


def fit_frequency(texts: Passages, setup: Settings) -> tuple[FrequencyScorer, Trials]:
    table = CountTable.of(texts.proses, setup.recipe)
    scorer = _fit(table, texts, np.arange(len(texts)), setup)
    vocabulary = scorer.vocabulary.named(texts.proses, setup.recipe)
    return replace(scorer, vocabulary=vocabulary), _trials(table, texts, setup)


def _fit(table: CountTable, texts: Passages, rows: np.ndarray, setup: Settings) -> FrequencyScorer:
    vocabulary = Vocabulary.fit(table, setup.recipe, rows)
    authors = texts.authors[rows]
    fitted = fit_classifier(
        setup.estimator(),
        vocabulary.sparse(table)[rows],
        authors,
        groups=texts.works[rows],
        blocks=vocabulary.blocks,
        random_state=setup.seed,
    )
    means = averaging(authors)
    counts = (means @ vocabulary.sparse(table, relative=False)[rows]).toarray()
    rates = packed_rates(counts.T / (means @ table.lengths[rows]))
    chooser = export_predictor(fitted) or _Foreign(fitted, len(rates.T))
    return FrequencyScorer(setup.recipe, vocabulary, rates, chooser)


def _trials(table: CountTable, texts: Passages, setup: Settings) -> Trials:
    whole = np.random.default_rng(setup.seed).permutation(len(texts))[:_MOST_WHOLE_TRIALS]
    excerpts = ladder_passages(texts, setup.seed)
    tried = Passages.of([excerpts, texts.pick(whole)])
    tried_table = CountTable.of(excerpts.proses, setup.recipe)
    known = np.full((len(tried), texts.authors.max() + 1), np.nan)
    folds = work_folds(texts.authors, texts.works, _FOLDS, setup.seed)
    for train, test in track(folds, "Calibrating", len(folds)):
        scorer = _fit(table, texts, train, setup)
        rows = sparse.vstack(
            [scorer.vocabulary.sparse(tried_table), scorer.vocabulary.sparse(table)[whole]], "csr"
        )
        asked = np.flatnonzero(np.isin(tried.works, texts.works[test]))
        for start in range(0, len(asked), scorer.step):
            batch = asked[start : start + scorer.step]
            known[batch] = scorer.score_rows(rows[batch].toarray())
    return Trials(tried.lengths, tried.authors, tried.works, known)
