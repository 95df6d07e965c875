"""Fitting a classifier on a frequency table, and trying it on held-out works."""

from dataclasses import replace

import numpy as np

from authorship.attribution.evidence import rates_as_bytes
from authorship.attribution.frequency import FrequencyScorer
from authorship.attribution.matrices import averaging
from authorship.attribution.passages import Passages
from authorship.attribution.setup import Setup
from authorship.attribution.trials import Trials, ladder_passages
from authorship.classifiers.export import export_predictor
from authorship.classifiers.fitting import fit_classifier
from authorship.features.frequencies import CountTable, Vocabulary
from authorship.progress import track
from authorship.splits import work_folds

_FOLDS = 4
_MOST_WHOLE_TRIALS = 1000


def fit_frequency(texts: Passages, setup: Setup) -> tuple[FrequencyScorer, Trials]:
    table = CountTable.of(texts.proses, setup.recipe)
    scorer = _fit(table, texts, np.arange(len(texts)), setup)
    vocabulary = scorer.vocabulary.named(texts.proses, setup.recipe)
    return replace(scorer, vocabulary=vocabulary), _trials(table, texts, setup)


def _fit(table: CountTable, texts: Passages, rows: np.ndarray, setup: Setup) -> FrequencyScorer:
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
    rates = rates_as_bytes(counts.T / (means @ table.lengths[rows]))
    predictor = export_predictor(fitted)
    return FrequencyScorer(
        setup.recipe, vocabulary, rates, predictor, None if predictor else fitted
    )


def _trials(table: CountTable, texts: Passages, setup: Setup) -> Trials:
    whole = np.random.default_rng(setup.seed).permutation(len(texts))[:_MOST_WHOLE_TRIALS]
    excerpts = ladder_passages(texts, setup.seed)
    tried = Passages.of([excerpts, texts.pick(whole)])
    tried_table = CountTable.of(excerpts.proses, setup.recipe)
    known = np.full((len(tried), texts.authors.max() + 1), np.nan)
    folds = work_folds(texts.authors, texts.works, _FOLDS, setup.seed)
    for train, test in track(folds, "Calibrating", len(folds)):
        scorer = _fit(table, texts, train, setup)
        asked = np.isin(tried.works, texts.works[test])
        rows = (
            scorer.vocabulary.sparse(tried_table)[asked[: len(excerpts)]],
            scorer.vocabulary.sparse(table)[whole[asked[len(excerpts) :]]],
        )
        if asked.any():
            known[asked] = scorer.score_rows(np.vstack([part.toarray() for part in rows]))
    return Trials(tried.lengths, tried.authors, tried.works, known)
