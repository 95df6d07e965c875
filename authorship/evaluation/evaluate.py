"""How well one method does on works that it has not seen."""

from functools import partial
from typing import NamedTuple

import numpy as np

from authorship.attribution.settings import (
    BackgroundLike,
    Classifier,
    Features,
    Params,
    Seed,
    Settings,
    Spelling,
)
from authorship.attribution.training import fit_model
from authorship.cases.corpus import CorpusLike, as_corpus
from authorship.cases.prepared import PreparedCorpus, PreparedText
from authorship.errors import check_count
from authorship.evaluation.background_use import background_name
from authorship.evaluation.evaluation import Answers, Evaluation
from authorship.evaluation.protocols import authors_left_out, cross_validation
from authorship.evaluation.questions import Questions, prepare_questions
from authorship.evaluation.single_thread import SECONDS_PER_CHARACTER, on_one_thread
from authorship.messages import say
from authorship.parallel import on_dask, spread
from authorship.splits import Split
from authorship.tokens.mecab import DictionaryLike


class _Fold(NamedTuple):
    known: PreparedCorpus
    texts: list[PreparedText]
    asked: np.ndarray
    authors: tuple[str, ...]  # of the whole corpus
    settings: Settings


def evaluate(
    corpus: CorpusLike,
    features: Features = None,
    classifier: Classifier = None,
    *,
    folds: int = 5,
    length: int | None = None,
    params: Params = None,
    background: BackgroundLike = None,
    spelling: Spelling = None,
    narration_only: bool = False,
    pos_depth: int | None = None,
    min_count: int | None = None,
    max_columns: int | None = None,
    dictionary: DictionaryLike = None,
    random_state: Seed = 0,
    encoding: str | None = None,
    n_jobs: int | None = None,
    scheduler: str | None = None,
) -> Evaluation:
    """Cross-validate, on whole works, the model that `Attributor` would fit.

    Three more fits each leave out a third of the authors, to see how often a stranger is named.

    Parameters
    ----------
    corpus : Corpus, path, DataFrame or iterable of Document
        Texts whose authors are known.
    features, classifier, params, background, random_state
        The method, as in `Attributor`. With neither features nor a classifier, the default method.
    folds : int, default 5
        Each work is tested once, by a model fitted on the other folds.
    length : int, optional
        Test on up to 10 excerpts of this many characters from each text, in place of the whole.
    spelling, narration_only, pos_depth, min_count, max_columns, dictionary
        What is counted, as in `StyleVectorizer`.
    encoding : str, optional
        The files' encoding, where it is not detected.
    n_jobs : int, optional
        The number of processes; by default, all cores. It does not change the result.
    scheduler : str, optional
        The address of a Dask cluster to work on.

    Returns
    -------
    Evaluation
        `macro_f1` with its interval, the rates of the verdicts, and each author's scores.

    Examples
    --------
    >>> scores = authorship.evaluate("corpora/sample/known", folds=2)
    >>> scores.accuracy, scores.mistakes
    (1.0, ())
    """
    settings = Settings.from_arguments(locals())
    check_count("study.kind.folds", folds, 2)
    _warm_up(settings)
    with on_dask(scheduler):
        questions = prepare_questions(as_corpus(corpus, encoding), settings.recipe, length, n_jobs)
        held_out = cross_validation(questions.corpus, folds, settings.seed)
        strangers = authors_left_out(questions.corpus, settings.seed)
        answers = _answer_all(questions, settings, [*held_out, *strangers], n_jobs)
    used = {"background": background_name(questions.corpus, settings), "folds": len(held_out)}
    return Evaluation.of(
        questions,
        held_out=Answers.joined(answers[: len(held_out)]),
        strangers=Answers.joined(answers[len(held_out) :]) if strangers else None,
        settings=settings.describe() | used | {"length": length},
        notes=questions.notes(held_out, settings),
    )


def _warm_up(settings: Settings) -> None:
    if not settings.is_default:
        from authorship.classifiers.fitting import warm_up

        warm_up(settings.estimator())


def _answer_all(
    questions: Questions, settings: Settings, splits: list[Split], n_jobs: int | None
) -> list[Answers]:
    return spread(
        partial(on_one_thread, _answer),
        [_fold(questions, split, settings) for split in splits],
        n_jobs=n_jobs,
        seconds=len(splits) * questions.corpus.lengths.sum() * SECONDS_PER_CHARACTER,
        description=say("study.fitting"),
    )


def _fold(questions: Questions, split: Split, settings: Settings) -> _Fold:
    known, asked = questions.corpus.subset(split[0]), questions.about(split[1])
    texts = [questions.texts[question] for question in asked]
    return _Fold(known, texts, asked, questions.corpus.authors, settings)


def _answer(fold: _Fold) -> Answers:
    """The held-out texts are screened and judged as `attribute` would."""
    model = fit_model(fold.known, fold.settings).model
    judged = model.judge(model.known.screen(fold.texts))
    best = np.array([fold.authors.index(each.best) for each in judged], int)
    return Answers(fold.asked, best, np.array([each.author is not None for each in judged], bool))
