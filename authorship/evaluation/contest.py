"""Running every method of a grid on the same splits, on all cores."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple
from zlib import crc32

import numpy as np

from authorship.attribution.settings import Settings
from authorship.attribution.training import fit_model
from authorship.cases.prepared import from_proses, texts_of
from authorship.classifiers.fitting import as_input, fit_classifier, warm_up
from authorship.evaluation.design import Design
from authorship.evaluation.grid import DEFAULT, Grid, Method
from authorship.evaluation.material import Material, questions_on
from authorship.evaluation.scores import Tally
from authorship.evaluation.workers import SECONDS_PER_CHARACTER, run_alone
from authorship.features.frequencies import CountTable, Vocabulary
from authorship.features.recipe import Recipe
from authorship.parallel import spread
from authorship.splits import Split

_SECONDS_PER_ROW = 1e-4  # of one fit; a rough guess
_MOST_DENSE_CELLS = 20_000_000
_SPLITS_PER_TASK = 10

Guesser = Callable[[np.ndarray], np.ndarray]  # from the training labels to the questions' labels
Claims = tuple[np.ndarray, np.ndarray]  # questions, and the author that each one went to


@dataclass(frozen=True)
class _Classifiers:
    """The classifiers on one feature set, which share each split's matrix."""

    features: str
    recipe: Recipe
    classifiers: dict[str, Any]
    table: CountTable  # the texts' rows, then the excerpts' if there are any
    first_question: int
    works: np.ndarray

    def guessers(self, train: np.ndarray, asked: np.ndarray, seed: int) -> dict[Method, Guesser]:
        vocabulary = Vocabulary.fit(self.table, self.recipe, train)
        is_small = len(self.table.lengths) * vocabulary.width <= _MOST_DENSE_CELLS
        X: Any = vocabulary.dense(self.table) if is_small else vocabulary.sparse(self.table)
        known, unknown = X[train], X[self.first_question + asked]
        layout: Any = {"groups": self.works[train], "blocks": vocabulary.blocks}

        def guess(classifier: Any, labels: np.ndarray) -> np.ndarray:
            fitted = fit_classifier(classifier, known, labels, random_state=seed, **layout)
            return fitted.predict(as_input(fitted, unknown))

        named = self.classifiers.items()
        return {Method(self.features, name): partial(guess, each) for name, each in named}


@dataclass(frozen=True)
class _Default:
    """The default method, fitted as `train` fits it."""

    material: Material
    setup: Settings

    def guessers(self, train: np.ndarray, asked: np.ndarray, seed: int) -> dict[Method, Guesser]:
        known = [self.material.proses[row] for row in train]
        unknown = [self.material.questions[question] for question in asked]
        works = self.material.design.works[train]

        def guess(labels: np.ndarray) -> np.ndarray:
            model = fit_model(from_proses(known, labels, works), self.setup)
            return np.array([answer.best for answer in model.judge(texts_of(unknown))])

        return {Method(DEFAULT, DEFAULT): guess}


class _Task(NamedTuple):
    entrant: _Classifiers | _Default
    design: Design
    sources: np.ndarray
    against_rest: bool
    series: int
    splits: list[tuple[Split, int]]  # each with the seed of its fits


def run_contest(
    material: Material,
    grid: Grid,
    series: Sequence[Sequence[Split]],
    *,
    against_rest: bool = False,
    n_jobs: int | None = None,
) -> dict[Method, list[Tally]]:
    """For each method, a tally per series of splits, pooled over that series.

    With `against_rest`, each author has a classifier of their own, which says yes or no.
    """
    for classifier in grid.classifiers.values():
        warm_up(classifier)
    tasks = [
        _Task(entrant, material.design, material.sources, against_rest, number, splits)
        for entrant in _entrants(material, grid)
        for number, splits in _shares(series, grid.setup.seed, entrant)
    ]
    seconds = _seconds(material, grid, series) * (len(material.design.names) if against_rest else 1)
    run = partial(run_alone, _run)
    outcomes = spread(run, tasks, n_jobs=n_jobs, seconds=seconds, description="Fitting")
    claims: dict[tuple[Method, int], list[Claims]] = defaultdict(list)
    for task, outcome in zip(tasks, outcomes, strict=True):
        for method, claimed in outcome:
            claims[method, task.series].append(claimed)
    asked = [np.hstack([questions_on(material.sources, t) for _, t in each]) for each in series]
    return {
        method: [material.tally(a, *np.hstack(claims[method, n])) for n, a in enumerate(asked)]
        for method in grid.methods
    }


def _entrants(material: Material, grid: Grid) -> Iterator[_Classifiers | _Default]:
    if grid.with_default:  # the slowest first, so that no worker is left with it at the end
        yield _Default(material, grid.setup)
    if not grid.recipes:
        return
    excerpts = material.questions if material.length else []
    counted = CountTable.of([*material.proses, *excerpts], grid.recipe)
    first, works = len(material.proses) if excerpts else 0, material.design.works
    for features, recipe in grid.recipes.items():
        table = CountTable({name: counted.sets[name] for name in recipe.sets}, counted.lengths)
        yield _Classifiers(features, recipe, grid.classifiers, table, first, works)


def _shares(
    series: Sequence[Sequence[Split]], seed: int | None, entrant: object
) -> Iterator[tuple[int, list[tuple[Split, int]]]]:
    """The splits in lots. A fit's seed depends on its rows, and not on the rest of the study."""
    step = 1 if isinstance(entrant, _Default) else _SPLITS_PER_TASK
    for number, splits in enumerate(series):
        seeded = [(split, _seed_of(split, seed)) for split in splits]
        for start in range(0, len(seeded), step):
            yield number, seeded[start : start + step]


def _seed_of(split: Split, seed: int | None) -> int:
    return crc32(split[0].astype("<i8").tobytes(), seed or 0)


def _seconds(material: Material, grid: Grid, series: Sequence[Sequence[Split]]) -> float:
    rows = sum(len(train) for splits in series for train, _ in splits)
    length = np.mean([len(prose) for prose in material.proses])
    default = grid.with_default * length * SECONDS_PER_CHARACTER
    return rows * float(len(grid.methods) * _SECONDS_PER_ROW + default)


def _run(task: _Task) -> list[tuple[Method, Claims]]:
    outcome = []
    for (train, test), seed in task.splits:
        asked, labels = questions_on(task.sources, test), task.design.authors[train]
        for method, guess in task.entrant.guessers(train, asked, seed).items():
            places, authors = (_each_against_rest if task.against_rest else _one_of)(guess, labels)
            outcome.append((method, (asked[places].astype(np.int32), authors.astype(np.int32))))
    return outcome


def _one_of(guess: Guesser, labels: np.ndarray) -> Claims:
    guesses = guess(labels)
    return np.arange(len(guesses)), guesses


def _each_against_rest(guess: Guesser, labels: np.ndarray) -> Claims:
    answers = [guess((labels == author).astype(int)) for author in range(labels.max() + 1)]
    authors, places = np.nonzero(answers)
    return places, authors
