"""From known texts to a model. `train` and `evaluate` both fit through `fit_model`."""

import warnings
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from authorship.attribution.calibration import Calibration, choice_table
from authorship.attribution.default.background import load_background
from authorship.attribution.default.ridge import Regression, fit_linear
from authorship.attribution.known import KnownTexts
from authorship.attribution.model import Model
from authorship.attribution.passages import Passages
from authorship.attribution.settings import Settings
from authorship.attribution.verdicts import LEAST_KNOWN, Attribution
from authorship.cases.corpus import Corpus
from authorship.cases.prepared import PreparedCorpus, PreparedText, prepare_corpus
from authorship.errors import InputError
from authorship.features.recipe import Recipe
from authorship.splits import numbered


def train(
    corpus: Corpus, settings: Settings, n_jobs: int | None = None
) -> tuple[Model, PreparedCorpus]:
    """The model that remembers its known texts, and those texts as prepared."""
    settings = _checked(settings)
    prepared = prepare_corpus(corpus, settings.recipe, n_jobs)
    return remembering(fit_model(prepared, settings), prepared), prepared


def remembering(model: Model, corpus: PreparedCorpus) -> Model:
    """The same model, able to tell when a disputed text repeats one of these."""
    texts = [document.text for document in corpus.documents]
    return replace(model, known=KnownTexts.of(texts, corpus.names, corpus.author_of.tolist()))


def fit_model(corpus: PreparedCorpus, setup: Settings) -> Model:
    """A model calibrated on held-out works, from texts prepared with `setup.recipe`."""
    corpus.check_candidates()
    candidates = corpus.authors
    texts = Passages(corpus.proses, corpus.author_of, numbered(corpus.work_of))
    characters = np.bincount(texts.authors, texts.lengths)
    if not characters.all():
        raise InputError("cases.nothing-to-count", name=candidates[characters.argmin()])
    texts = texts.pick(np.flatnonzero(texts.lengths))
    linear, fitting = fit_linear(texts, load_background(setup.background), setup.seed)
    classifier, choosing = None, fitting
    if not setup.is_default:
        from authorship.attribution.frequency_fitting import fit_frequency

        classifier, choosing = fit_frequency(texts, setup)
    n_works = np.bincount(np.unique([texts.authors, texts.works], axis=1)[0])
    return Model(
        authors=tuple(candidates),
        recipe=setup.recipe,
        settings=setup.describe(),
        linear=linear,
        classifier=classifier,
        calibration=Calibration.of(choosing, fitting),
        well_known=(n_works > 1) & (characters >= LEAST_KNOWN),
    )


def with_classifier(model: Model, corpus: PreparedCorpus, settings: Settings) -> Model:
    """The same model with another classifier to choose. Whether a candidate fits is kept."""
    from authorship.attribution.frequency_fitting import fit_frequency

    texts = Passages(corpus.proses, corpus.author_of, numbered(corpus.work_of))
    classifier, trials = fit_frequency(texts.pick(np.flatnonzero(texts.lengths)), settings)
    calibration = replace(model.calibration, choice=choice_table(trials))
    return replace(model, classifier=classifier, calibration=calibration)


def without_each_work(
    model: Model, corpus: PreparedCorpus, settings: Settings, texts: Sequence[PreparedText]
) -> Iterator[tuple[list[int], list[Attribution]]]:
    """For each work that can be spared: its rows in the corpus, and the verdicts without it.

    The default method's regression is solved exactly as if the work had never been in it. Works
    that share a row of the regression, in a very large corpus, are left out together.
    """
    kept = np.flatnonzero(corpus.lengths)
    known = Passages(corpus.proses, corpus.author_of, numbered(corpus.work_of)).pick(kept)
    regression = Regression(known, load_background(settings.background))
    scores = [regression.scores_without_each(text.prose) for text in texts]
    for row, work in enumerate(regression.rows.works.tolist()):
        if not any(np.isnan(each[row]).any() for each in scores):
            verdicts = [
                model.conclude(t.prose, s[[row]])[0] for t, s in zip(texts, scores, strict=True)
            ]
            yield kept[regression.bundled.works == work].tolist(), verdicts


def _checked(setup: Settings) -> Settings:
    """The same set-up, having failed now if it is going to fail after the texts are tokenised."""
    plain = Recipe()
    if not setup.is_default:
        setup.estimator()
    elif unused := [
        name
        for name in ("pos_depth", "min_count", "max_columns", "dictionary")
        if getattr(setup.recipe, name) != getattr(plain, name)
    ]:
        warnings.warn(
            f"The default method counts characters and does not use {unused[0]}. "
            "Name features or a classifier for it to take effect.",
            stacklevel=4,
        )
    return replace(setup, background=setup.background and load_background(setup.background))
