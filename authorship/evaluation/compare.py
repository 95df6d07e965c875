"""Every feature set against every classifier, on the same five halvings of a corpus."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import reduce
from itertools import combinations
from typing import Any, TypeAlias

import numpy as np

from authorship.attribution.settings import BackgroundLike, Params, Seed, Spelling
from authorship.cases.corpus import Corpus, CorpusLike, as_corpus
from authorship.errors import InputError, OptionError
from authorship.evaluation.comparison import Comparison, Difference, Entry, Ranking
from authorship.evaluation.grid import DEFAULT, Classifiers, Combination, FeatureSets, Grid
from authorship.evaluation.protocols import halvings
from authorship.evaluation.questions import Questions, prepare_questions
from authorship.evaluation.score_grid import score_grid
from authorship.evaluation.significance import LEVEL, adjusted, five_by_two_test, signed_rank_test
from authorship.evaluation.tally import Tally
from authorship.parallel import on_dask
from authorship.reading.document import Document
from authorship.tokens.mecab import DictionaryLike

Corpora: TypeAlias = "CorpusLike | Iterable[CorpusLike] | Mapping[str, CorpusLike]"

_USUAL_FEATURES = ("char-2", "word-1", "pos-2", "comma")
_USUAL_CLASSIFIERS = ("random-forest", "logistic", "cosine-delta")
_HALVINGS = 5


def compare(
    corpora: Corpora,
    features: FeatureSets = None,
    classifiers: Classifiers = None,
    *,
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
) -> Comparison:
    """Rank methods by 5×2 cross-validation on whole works, and test their differences.

    Parameters
    ----------
    corpora : Corpus, path or DataFrame, or a list or dict of them
        Several corpora add Wilcoxon's test across them.
    features : str, StyleVectorizer, or a list of them, optional
        The feature sets to try in turn. "pos-2+comma" joins two into one.
    classifiers, classifier : str, scikit-learn classifier, or a list of them, optional
        Each is fitted on each feature set, and "default" is the default method. With no features
        and no classifiers, it meets three usual classifiers on four usual feature sets.
    params : dict, optional
        Each parameter goes to the classifiers that have it.
    length, background, random_state, encoding, n_jobs, scheduler
        As in `evaluate`.
    spelling, narration_only, pos_depth, min_count, max_columns, dictionary
        What is counted, as in `StyleVectorizer`.

    Returns
    -------
    Comparison
        `rankings` has one for each corpus, with its `entries`, best first, and its `tests`.

    Examples
    --------
    >>> result = authorship.compare("corpora/sample/known", ["char-1", "comma"], "cosine-delta")
    >>> [entry.features for entry in result.rankings[0].entries]
    ['char-1', 'comma']
    """
    classifiers = classifier if classifiers is None else classifiers
    if classifiers is None:
        classifiers = [*_USUAL_CLASSIFIERS, *[DEFAULT] * (features is None)]
        features = _USUAL_FEATURES if features is None else features
    grid = Grid.of(features, classifiers, locals())
    named = {name: as_corpus(corpus, encoding) for name, corpus in _named(corpora).items()}
    _check_independent(named)
    rankings, used = [], []
    with on_dask(scheduler):
        for name, corpus in named.items():
            questions = prepare_questions(corpus, grid.recipe, length, n_jobs)
            rankings.append(_rank(name, questions, grid, n_jobs))
            used.append(grid.describe(questions.corpus) | {"length": length})
    differing = {"background": "automatic"} if any(each != used[0] for each in used) else {}
    across = _test_across(rankings) if len(rankings) > 1 else ()
    return Comparison(tuple(rankings), across, used[0] | differing)


def _named(corpora: Any) -> dict[str, CorpusLike]:
    if isinstance(corpora, Mapping):
        return {str(name): corpus for name, corpus in corpora.items()}
    is_one = isinstance(corpora, Corpus | str) or hasattr(corpora, "columns")
    listed = [corpora] if is_one or not isinstance(corpora, Iterable) else list(corpora)
    if listed and isinstance(listed[0], Document):
        listed = [listed]
    return {
        os.fspath(each) if isinstance(each, str | os.PathLike) else f"corpus {number}": each
        for number, each in enumerate(listed, 1)
    }


def _check_independent(corpora: dict[str, Corpus]) -> None:
    if not corpora:
        raise OptionError("compare.error.no-corpus")
    texts = {name: {document.text for document in corpus} for name, corpus in corpora.items()}
    for one, other in combinations(texts, 2):
        if texts[one] & texts[other]:
            raise InputError("compare.error.shared-texts", one=one, other=other)


def _rank(name: str, questions: Questions, grid: Grid, n_jobs: int | None) -> Ranking:
    splits = halvings(questions.corpus, _HALVINGS, grid.settings.seed)
    folds = score_grid(questions, grid, [[split] for split in splits], n_jobs=n_jobs)
    pooled = {method: reduce(Tally.__add__, tallies) for method, tallies in folds.items()}
    ranked = sorted(pooled, key=lambda method: -pooled[method].macro_f1())
    tests = _test_folds(folds, pooled)
    entries = tuple(_entry(method, pooled[method], tests) for method in ranked)
    notes = questions.notes(splits, grid.default_settings)
    return Ranking(name, entries, pooled[ranked[0]].chance(), tests, notes)


def _entry(method: Combination, tally: Tally, tests: tuple[Difference, ...]) -> Entry:
    outcomes = Counter(
        ("wins" if test.better == str(method) else "losses") if test.significant else "ties"
        for test in tests
        if str(method) in (test.better, test.worse)
    )
    record: Any = {name: outcomes[name] for name in ("wins", "ties", "losses")}
    return Entry(**method._asdict(), **vars(tally.metrics()), **record)


def _test_folds(
    folds: dict[Combination, list[Tally]], pooled: dict[Combination, Tally]
) -> tuple[Difference, ...]:
    """The 5×2 test of every pair. Its gaps are those of the pooled scores, as in the ranking."""
    scores = {str(m): np.array([t.macro_f1() for t in tallies]) for m, tallies in folds.items()}
    resolution = 1 / np.mean([np.count_nonzero(t.asked) for t in next(iter(folds.values()))])
    overall = {str(method): tally.macro_f1() for method, tally in pooled.items()}
    return _pairs(overall, scores, lambda gaps: five_by_two_test(gaps.reshape(-1, 2), resolution))


def _test_across(rankings: Iterable[Ranking]) -> tuple[Difference, ...]:
    by_method: dict[str, list[float]] = {}
    for entry in (entry for ranking in rankings for entry in ranking.entries):
        by_method.setdefault(entry.method, []).append(entry.macro_f1)
    scores = {method: np.array(each) for method, each in by_method.items()}
    return _pairs({m: float(each.mean()) for m, each in scores.items()}, scores, signed_rank_test)


def _pairs(
    overall: dict[str, float], scores: dict[str, np.ndarray], test: Callable[[np.ndarray], float]
) -> tuple[Difference, ...]:
    """Every pair of methods, the one that is better `overall` first, tested on their `scores`."""
    pairs = list(combinations(sorted(overall, key=lambda method: -overall[method]), 2))
    p_values = [test(scores[better] - scores[worse]) for better, worse in pairs]
    return tuple(
        Difference(better, worse, overall[better] - overall[worse], p, corrected, corrected < LEVEL)
        for (better, worse), p, corrected in zip(pairs, p_values, adjusted(p_values), strict=True)
    )
