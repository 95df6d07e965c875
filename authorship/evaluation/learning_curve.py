"""Learning curves: how the scores grow with the number of known works."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from authorship.attribution.settings import (
    USUAL_CLASSIFIER,
    BackgroundLike,
    Params,
    Seed,
    Spelling,
)
from authorship.cases.corpus import Corpus, CorpusLike, as_corpus
from authorship.errors import OptionError, check_count
from authorship.evaluation.curves import MULTI_CLASS, ONE_VS_REST, Curves, Point
from authorship.evaluation.grid import DEFAULT, Classifiers, Combination, FeatureSets, Grid
from authorship.evaluation.protocols import draws, own_works
from authorship.evaluation.questions import prepare_questions
from authorship.evaluation.score_grid import score_grid
from authorship.evaluation.tally import Tally
from authorship.parallel import on_dask
from authorship.splits import numbered
from authorship.tokens.mecab import DictionaryLike

_MOST_REPEATS = 10_000
_USUAL_SIZES = 6


def learning_curve(
    corpus: CorpusLike,
    features: FeatureSets = None,
    classifiers: Classifiers = None,
    *,
    sizes: Iterable[int] | int | None = None,
    repeats: int = 20,
    one_vs_rest: bool = False,
    length: int | None = None,
    classifier: Classifiers = None,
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
) -> Curves:
    """Draw so many works per author at random, train on them, and test the rest.

    Parameters
    ----------
    corpus : Corpus, path, DataFrame or iterable of Document
        Texts whose authors are known.
    features, classifiers, classifier, params
        The methods, as in `compare`. With none, the default method; with features alone,
        logistic regression.
    sizes : list of int, optional
        The numbers of known works per author. By default up to six, from 1 to as many as every
        author can spare.
    repeats : int, default 20
        The number of draws of each size.
    one_vs_rest : bool, default False
        Give each author a classifier that tells them from all the others. A text may then be
        claimed by several authors, or by none.
    length, background, random_state, encoding, n_jobs, scheduler
        As in `evaluate`.
    spelling, narration_only, pos_depth, min_count, max_columns, dictionary
        What is counted, as in `StyleVectorizer`.

    Returns
    -------
    Curves
        A sequence of points, one for each method and size.

    Examples
    --------
    >>> curves = authorship.learning_curve("corpora/sample/known", "char-1", "delta", sizes=[2, 4])
    >>> [point.size for point in curves], curves[1].macro_f1 > curves[0].macro_f1
    ([2, 4], True)
    """
    check_count("curve.kind.repeats", repeats, 1, _MOST_REPEATS)
    usual = DEFAULT if features is None else USUAL_CLASSIFIER
    chosen = next(each for each in (classifiers, classifier, usual) if each is not None)
    grid = Grid.of(features, chosen, locals())
    sizes = _checked_sizes(sizes, corpus := as_corpus(corpus, encoding))
    with on_dask(scheduler):
        questions = prepare_questions(corpus, grid.recipe, length, n_jobs)
        series = [draws(questions.corpus, size, repeats, grid.settings.seed) for size in sizes]
        tallies = score_grid(questions, grid, series, one_vs_rest=one_vs_rest, n_jobs=n_jobs)
    points = tuple(
        _point(method, size, tally, repeats, one_vs_rest)
        for method, curve in tallies.items()
        for size, tally in zip(sizes, curve, strict=True)
    )
    notes = questions.notes(series[0], grid.default_settings)
    return Curves(points, notes, grid.describe(questions.corpus) | {"length": length})


def _point(method: Combination, size: int, tally: Tally, repeats: int, one_vs_rest: bool) -> Point:
    form = {"form": ONE_VS_REST, "accuracy": None} if one_vs_rest else {"form": MULTI_CLASS}
    values: Any = method._asdict() | vars(tally.metrics()) | form
    return Point(**values, size=size, chance=tally.chance(), repeats=repeats)


def _checked_sizes(sizes: Iterable[int] | int | None, corpus: Corpus) -> list[int]:
    """In order, having refused before any text is tokenised a size that an author cannot give."""
    counts = map(len, own_works(numbered(corpus.authors), corpus.work_of))
    fewest, author = min(zip(counts, map(str, dict.fromkeys(corpus.authors)), strict=True))
    if sizes is None:
        sizes = np.geomspace(1, max(1, fewest - 1), _USUAL_SIZES).round().astype(int).tolist()
    listed = list(sizes) if isinstance(sizes, Iterable) else [sizes]
    if not listed:
        raise OptionError("curve.error.no-sizes")
    for size in listed:
        check_count("curve.kind.size", size, 1)
        if size >= fewest:
            cause = "curve.error.size" if fewest > 1 else "curve.error.no-work-to-spare"
            raise OptionError(cause, size=size, author=author, works=fewest, most=fewest - 1)
    return sorted(set(map(int, listed)))
