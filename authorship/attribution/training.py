"""From known texts to a model. `train` and `evaluate` both fit through `fit_model`."""

import warnings
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from authorship.attribution.calibration.choice import ChoiceCalibration
from authorship.attribution.calibration.ratios import RatioCalibration
from authorship.attribution.calibration.trials import Trials, trial_excerpts
from authorship.attribution.default.background import SHIPPED, load_background
from authorship.attribution.default.method import DefaultMethod, checked_background, choose_method
from authorship.attribution.default.scorer import DefaultScorer, Scores
from authorship.attribution.model import Model
from authorship.attribution.passages import Passages, thinned
from authorship.attribution.rules import LEAST_KNOWN
from authorship.attribution.settings import Settings
from authorship.attribution.verdicts import Attribution
from authorship.cases.corpus import Corpus
from authorship.cases.known_texts import KnownTexts
from authorship.cases.prepared import PreparedCorpus, PreparedText, prepare_corpus
from authorship.errors import InputError
from authorship.features.recipe import Recipe
from authorship.messages import say
from authorship.threads import side_by_side

if TYPE_CHECKING:
    from authorship.attribution.default.regression import Regression

_ONE_MORE_WORK = 0.8  # how much surer the model is than trials that knew a work fewer


class Training(NamedTuple):
    """A model, with what it was made from and does not keep."""

    model: Model
    corpus: PreparedCorpus
    regression: "Regression"


def train(corpus: Corpus, settings: Settings, n_jobs: int | None = None) -> Training:
    settings = checked_settings(settings)
    prepared, _ = side_by_side(  # a shipped background stays in memory once it is loaded
        lambda: prepare_corpus(corpus, settings.recipe, n_jobs),
        lambda: settings.background or list(map(load_background, SHIPPED)),
    )
    return fit_model(prepared, settings)


def fit_model(corpus: PreparedCorpus, settings: Settings) -> Training:
    """A model calibrated on held-out works, from texts prepared with `settings.recipe`."""
    corpus.check_candidates()
    texts, method = known_passages(corpus), choose_method(corpus.proses, settings)
    regression, known = side_by_side(lambda: method.fit(texts), lambda: KnownTexts.of(corpus))
    tried, fitted = side_by_side(
        lambda: _try_default(regression, settings),
        lambda: (regression.profiles, regression.scorer()),
    )
    profiles, scorer = fitted
    model = Model(
        authors=corpus.authors,
        recipe=settings.recipe,
        settings=settings.describe() | {"background": method.background.name},
        method={"background": method.background.identity, "fitting": asdict(method.fitting)},
        default=scorer,
        classifier=None,
        choice=_choice(tried, regression, scorer),
        ratios=RatioCalibration(method.calibrator, profiles),
        well_known=well_known(texts),
        known=known,
    )
    if not settings.is_default:
        model = next(with_classifiers(model, corpus, [settings]))
    return Training(model, corpus, regression)


def known_passages(corpus: PreparedCorpus) -> Passages:
    """The texts that have anything to count. Every author must have some."""
    texts = Passages.of_corpus(corpus)
    characters = np.bincount(texts.authors, texts.lengths)
    if not characters.all():
        raise InputError("cases.nothing-to-count", name=corpus.authors[characters.argmin()])
    return texts.pick(np.flatnonzero(texts.lengths))


def well_known(texts: Passages) -> np.ndarray:
    """For each author, whether there is enough of their text to name them among others."""
    n_works = np.bincount(np.unique([texts.authors, texts.works], axis=1)[0])
    return (n_works > 1) & (np.bincount(texts.authors, texts.lengths) >= LEAST_KNOWN)


def with_classifiers(
    model: Model, corpus: PreparedCorpus, settings: Sequence[Settings]
) -> Iterator[Model]:
    """The same model with each of these classifiers to choose. Whether a candidate fits is kept."""
    from authorship.attribution.frequency_fitting import fit_classifiers

    for classifier, trials in fit_classifiers(known_passages(corpus), settings):
        yield replace(model, classifier=classifier, choice=ChoiceCalibration.of(trials))


def without_each_work(
    training: Training, texts: Sequence[PreparedText]
) -> Iterator[tuple[list[int], list[Attribution]]]:
    """For each work that can be spared: its rows in the corpus, and the verdicts without it.

    The default method's regression is solved exactly as if the work had never been in it. Works
    that share a row of the regression are left out together.
    """
    model, corpus, regression = training
    longest, works = regression.fitting.longest_work, regression.rows.works
    comparison = regression.compare([thinned(text.prose.text, longest) for text in texts])
    counted, answers = np.flatnonzero(corpus.lengths), model.judge(texts)
    two_hands = np.array([answer.cause == "two-hands" for answer in answers])
    pieces = [text.pieces for text in texts]
    for work in np.unique(works).tolist():
        scores = comparison.held_out(np.full(len(texts), work), works).pooled(pieces)
        if not np.isnan(scores.wording).any():
            rows = counted[regression.bundled.works == work].tolist()
            yield rows, model.judge(texts, scores, two_hands=two_hands)


def seen_by_background(corpus: PreparedCorpus, settings: Settings) -> np.ndarray:
    """Which of the texts the background was learnt from, so that a test on them is too easy."""
    method = choose_method(corpus.proses, settings)
    longest = method.fitting.longest_work
    return method.background.has_seen([thinned(prose.text, longest) for prose in corpus.proses])


def _try_default(regression: "Regression", settings: Settings) -> tuple[Passages, Scores] | None:
    """The default method's trials, unless a classifier is to choose."""
    if not settings.is_default:
        return None
    return regression.try_works(trial_excerpts(regression.rows, settings.seed))


def _choice(
    outcome: tuple[Passages, Scores] | None, regression: "Regression", scorer: DefaultScorer
) -> ChoiceCalibration:
    if outcome is None:
        return ChoiceCalibration(*np.zeros((4, 0)))
    tried, scores = outcome
    trials = Trials(tried.lengths, tried.authors, tried.works, scorer.blend(scores))
    works_per_author = len(regression.rows) / scorer.n_authors
    return ChoiceCalibration.of(trials, cooling=1 + _ONE_MORE_WORK / works_per_author)


def checked_settings(settings: Settings) -> Settings:
    """The same settings, having failed now if they would fail after the texts are tokenised."""
    names = ("pos_depth", "min_count", "max_columns", "dictionary")
    if not settings.is_default:
        settings.estimator()
    elif unused := [n for n in names if getattr(settings.recipe, n) != getattr(Recipe, n)]:
        warnings.warn(say("attribution.unused-option", name=unused[0]), stacklevel=4)
    if settings.background is None or isinstance(settings.background, DefaultMethod):
        return settings
    return replace(settings, background=checked_background(settings.background, settings.recipe))
