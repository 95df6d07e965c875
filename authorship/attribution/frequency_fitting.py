"""Fitting a classifier on a frequency table, and trying it on held-out works."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from scipy import sparse

from authorship.attribution.calibration.trials import Trials, trial_excerpts
from authorship.attribution.contributions import packed_rates
from authorship.attribution.default.algebra import averaging
from authorship.attribution.frequency import FrequencyScorer
from authorship.attribution.passages import Passages
from authorship.attribution.settings import Settings
from authorship.classifiers.export import export_predictor
from authorship.classifiers.fitting import as_input
from authorship.classifiers.predictors.base import softmax
from authorship.classifiers.training_table import TrainingTable
from authorship.features.frequencies import CountTable
from authorship.messages import say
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


def fit_classifiers(
    texts: Passages, settings: Sequence[Settings]
) -> Iterator[tuple[FrequencyScorer, Trials]]:
    """Each classifier, and its trials. The settings differ only in features and classifier."""
    seed, sets = settings[0].seed, [name for each in settings for name in each.recipe.sets]
    excerpts = trial_excerpts(texts, seed)
    everything = Passages.of([texts, excerpts])
    counts = CountTable.of(everything.proses, replace(settings[0].recipe, features=tuple(sets)))
    whole = np.random.default_rng(seed).permutation(len(texts))[:_MOST_WHOLE_TRIALS]
    tried = np.append(whole, np.arange(len(texts), len(everything)))
    for each in settings:
        table = replace(counts, sets={name: counts.sets[name] for name in each.recipe.sets})
        scorer = _fit(table, everything, np.arange(len(texts)), each)
        vocabulary = scorer.vocabulary.named(texts.proses, each.recipe)
        yield replace(scorer, vocabulary=vocabulary), _trials(table, texts, everything, tried, each)


def _fit(
    counts: CountTable, texts: Passages, rows: np.ndarray, settings: Settings
) -> FrequencyScorer:
    table, authors = (
        TrainingTable(counts, settings.recipe, rows, texts.works[rows]),
        texts.authors[rows],
    )
    fitted = table.fit(settings.estimator(), authors, settings.seed)
    means = averaging(authors)
    uses = (means @ table.vocabulary.sparse(counts, relative=False)[rows]).toarray()
    rates = packed_rates(uses.T / (means @ counts.lengths[rows]))
    chooser = export_predictor(fitted) or _Foreign(fitted, len(rates.T))
    return FrequencyScorer(settings.recipe, table.vocabulary, rates, chooser)


def _trials(
    counts: CountTable, texts: Passages, counted: Passages, tried: np.ndarray, settings: Settings
) -> Trials:
    """`counts` are those of `counted`, which begin with `texts`. The rows `tried` are tested."""
    scores = np.full((len(tried), texts.authors.max() + 1), np.nan)
    folds = work_folds(texts.authors, texts.works, _FOLDS, settings.seed)
    for train, test in track(folds, say("attribution.calibrating"), len(folds)):
        scorer = _fit(counts, counted, train, settings)
        rows = scorer.vocabulary.sparse(counts)
        asked = np.flatnonzero(np.isin(counted.works[tried], texts.works[test]))
        for start in range(0, len(asked), scorer.step):
            batch = asked[start : start + scorer.step]
            scores[batch] = scorer.score_rows(rows[tried[batch]].toarray())
    return Trials(counts.lengths[tried], counted.authors[tried], counted.works[tried], scores)
