"""Every feature set against every classifier, on the same five halvings of a corpus."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import reduce
from itertools import combinations
from typing import Any

import numpy as np

from authorship.cases.corpus import Corpus, as_corpus
from authorship.errors import InputError, OptionError
from authorship.evaluation.contest import run_contest
from authorship.evaluation.design import Design
from authorship.evaluation.grid import DEFAULT, Grid, Listed, Method
from authorship.evaluation.material import Material
from authorship.evaluation.rankings import Comparison, Difference, Entry, Ranking
from authorship.evaluation.scores import Tally
from authorship.evaluation.significance import LEVEL, adjusted, five_by_two_test, signed_rank_test
from authorship.files import StrPath
from authorship.parallel import cluster
from authorship.splits import Split

Corpora = Corpus | StrPath | Iterable[Corpus | StrPath] | Mapping[str, Corpus | StrPath]

_USUAL_FEATURES = ("char-2", "word-1", "pos-2", "comma")
_USUAL_CLASSIFIERS = ("random-forest", "logistic", "cosine-delta")
_HALVINGS = 5


def compare(
    corpora: Corpora,
    features: Listed = None,
    classifiers: Listed = None,
    *,
    length: int | None = None,
    n_jobs: int | None = None,
    scheduler: str | None = None,
    **options: Any,
) -> Comparison:
    """Rank the methods by 5×2 cross-validation on whole works, and test their differences.

    `corpora` is one corpus, or a list or dict of several, which adds Wilcoxon's test across them.
    Among `features`, "pos-2+comma" joins two sets. `classifiers` are names or scikit-learn
    classifiers, and "default" is the default method. `length` tests on excerpts of that many
    characters. `scheduler` is the address of a Dask cluster. `options` are those of `evaluate`;
    each of the `params` goes to the classifiers that have it.
    """
    grid, named = _grid(features, classifiers, options), _named(corpora)
    splits = {n: Design.of(each).halves(_HALVINGS, grid.setup.seed) for n, each in named.items()}
    with cluster(scheduler):
        rankings = [
            _rank(
                name, Material.of(corpus, grid.recipe, length, n_jobs), grid, splits[name], n_jobs
            )
            for name, corpus in named.items()
        ]
    return Comparison(tuple(rankings), _across(rankings) if len(rankings) > 1 else ())


def _grid(features: Listed, classifiers: Listed, options: dict[str, Any]) -> Grid:
    if classifiers is None:
        classifiers = [*_USUAL_CLASSIFIERS, *[DEFAULT] * (features is None)]
        features = _USUAL_FEATURES if features is None else features
    return Grid.of(features, classifiers, **options)


def _named(corpora: Any) -> dict[str, Corpus]:
    if isinstance(corpora, Mapping):
        pairs = list(corpora.items())
    else:
        is_one = isinstance(corpora, Corpus | str) or not isinstance(corpora, Iterable)
        pairs = [(_name(n, each), each) for n, each in enumerate([corpora] if is_one else corpora)]
    if not pairs:
        raise OptionError("There is no corpus to compare on. Give at least one.")
    read = [(str(name), as_corpus(corpus)) for name, corpus in pairs]
    for (one, first), (other, second) in combinations(read, 2):
        if set(first.texts) & set(second.texts):
            raise InputError(
                f"{one} and {other} share texts, and a test across corpora needs independent "
                "ones. Compare on each in a run of its own."
            )
    return dict(read)


def _name(index: int, corpus: object) -> str:
    return os.fspath(corpus) if isinstance(corpus, str | os.PathLike) else f"corpus {index + 1}"


def _rank(
    name: str, material: Material, grid: Grid, splits: list[Split], n_jobs: int | None
) -> Ranking:
    folds = run_contest(material, grid, [[split] for split in splits], n_jobs=n_jobs)
    pooled = {method: reduce(Tally.__add__, tallies) for method, tallies in folds.items()}
    ranked = sorted(pooled, key=lambda method: -pooled[method].macro_f1())
    tests = _tests({method: folds[method] for method in ranked})
    wins = Counter(test.better for test in tests if test.significant)
    losses = Counter(test.worse for test in tests if test.significant)

    def entry(method: Method) -> Entry:
        won, lost = wins[str(method)], losses[str(method)]
        record: Any = {"wins": won, "ties": len(ranked) - 1 - won - lost, "losses": lost}
        return Entry(**method._asdict(), **vars(pooled[method].scores()), **record)

    notes = (*material.caveats(), *material.design.caveats(splits))
    chance = pooled[ranked[0]].chance()
    return Ranking(name, tuple(map(entry, ranked)), chance, tests, notes)


def _tests(folds: dict[Method, list[Tally]]) -> tuple[Difference, ...]:
    scores = {str(m): np.array([t.macro_f1() for t in tallies]) for m, tallies in folds.items()}
    resolution = 1 / np.mean([np.count_nonzero(t.asked) for t in next(iter(folds.values()))])
    return _differences(scores, lambda gaps: five_by_two_test(gaps.reshape(-1, 2), resolution))


def _across(rankings: list[Ranking]) -> tuple[Difference, ...]:
    scores: dict[str, list[float]] = {}
    for entry in (entry for ranking in rankings for entry in ranking.entries):
        scores.setdefault(entry.method, []).append(entry.macro_f1)
    return _differences({name: np.array(each) for name, each in scores.items()}, signed_rank_test)


def _differences(
    scores: dict[str, np.ndarray], test: Callable[[np.ndarray], float]
) -> tuple[Difference, ...]:
    """Every pair of methods, the one with the higher mean first."""
    pairs = list(combinations(sorted(scores, key=lambda name: -scores[name].mean()), 2))
    gaps = [scores[better] - scores[worse] for better, worse in pairs]
    p_values = list(map(test, gaps))
    return tuple(
        Difference(*pair, float(gap.mean()), p, corrected, corrected < LEVEL)
        for pair, gap, p, corrected in zip(pairs, gaps, p_values, adjusted(p_values), strict=True)
    )
