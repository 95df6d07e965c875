"""Scoring every method of a grid on the same splits, on all cores."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, ClassVar, NamedTuple
from zlib import crc32

import numpy as np

from authorship.attribution.settings import Settings
from authorship.attribution.training import fit_model
from authorship.classifiers.fitting import warm_up
from authorship.classifiers.training_table import TrainingTable
from authorship.evaluation.grid import DEFAULT, Combination, Grid
from authorship.evaluation.questions import Questions
from authorship.evaluation.single_thread import SECONDS_PER_CHARACTER, on_one_thread
from authorship.evaluation.tally import Tally
from authorship.features.frequencies import CountTable
from authorship.features.recipe import Recipe
from authorship.messages import say
from authorship.parallel import spread
from authorship.splits import Split

_SECONDS_PER_ROW = 1e-4  # of one fit; a rough guess

# Fits a method to these labels of the training texts, and predicts the questions' labels.
FitPredict = Callable[[np.ndarray], np.ndarray]


class _Fold(NamedTuple):
    train: np.ndarray
    authors: np.ndarray  # of the training texts
    works: np.ndarray
    asked: np.ndarray
    seed: int


@dataclass(frozen=True)
class _FeatureSet:
    """The classifiers on one feature set, which share each fold's frequency table."""

    folds_per_task: ClassVar[int] = 10

    name: str
    recipe: Recipe
    classifiers: dict[str, Any]
    counts: CountTable  # the corpus's texts, then the excerpts if there are any
    first_question: int

    def methods(self, fold: _Fold) -> dict[Combination, FitPredict]:
        table = TrainingTable(self.counts, self.recipe, fold.train, fold.works)

        def fit_predict(classifier: Any, labels: np.ndarray) -> np.ndarray:
            fitted = table.fit(classifier, labels, fold.seed)
            return table.predict(fitted, self.first_question + fold.asked)

        named = self.classifiers.items()
        return {Combination(self.name, name): partial(fit_predict, each) for name, each in named}


@dataclass(frozen=True)
class _DefaultMethod:
    """The default method, fitted as `train` fits it."""

    folds_per_task: ClassVar[int] = 1

    questions: Questions
    settings: Settings

    def methods(self, fold: _Fold) -> dict[Combination, FitPredict]:
        known = self.questions.corpus.subset(fold.train)
        texts = [self.questions.texts[question] for question in fold.asked]

        def fit_predict(labels: np.ndarray) -> np.ndarray:
            model = fit_model(known.relabelled(labels.tolist()), self.settings).model
            return np.array([answer.best for answer in model.judge(texts)])

        return {Combination(DEFAULT, DEFAULT): fit_predict}


class _Task(NamedTuple):
    group: _FeatureSet | _DefaultMethod
    series: int
    folds: list[_Fold]
    one_vs_rest: bool


def score_grid(
    questions: Questions,
    grid: Grid,
    series: Sequence[Sequence[Split]],
    *,
    one_vs_rest: bool = False,
    n_jobs: int | None = None,
) -> dict[Combination, list[Tally]]:
    """For each method, one tally for each series of splits, pooled over that series.

    With `one_vs_rest`, each author has a classifier of their own, which says yes or no.
    """
    for classifier in grid.classifiers.values():
        warm_up(classifier)
    folds = [[_fold(questions, split, grid.settings.seed) for split in each] for each in series]
    tasks = list(_tasks(questions, grid, folds, one_vs_rest))
    outcomes = spread(
        partial(on_one_thread, _run),
        tasks,
        n_jobs=n_jobs,
        seconds=_seconds(questions, grid, series, one_vs_rest),
        description=say("study.fitting"),
    )
    answers: dict[tuple[Combination, int], list[np.ndarray]] = defaultdict(list)
    for task, outcome in zip(tasks, outcomes, strict=True):
        for method, given in outcome:
            answers[method, task.series].append(given)
    asked = [np.hstack([fold.asked for fold in each]) for each in folds]
    return {
        method: [questions.tally(a, *np.hstack(answers[method, n])) for n, a in enumerate(asked)]
        for method in grid.combinations
    }


def _fold(questions: Questions, split: Split, seed: int | None) -> _Fold:
    """A fit's seed depends on its training rows, and not on the rest of the study."""
    (train, test), corpus = split, questions.corpus
    seed = crc32(train.astype("<i8").tobytes(), seed or 0)
    return _Fold(train, corpus.author_of[train], corpus.work_of[train], questions.about(test), seed)


def _tasks(
    questions: Questions, grid: Grid, folds: list[list[_Fold]], one_vs_rest: bool
) -> Iterator[_Task]:
    for group in _groups(questions, grid):
        for series, each in enumerate(folds):
            for start in range(0, len(each), step := group.folds_per_task):
                yield _Task(group, series, each[start : start + step], one_vs_rest)


def _groups(questions: Questions, grid: Grid) -> Iterator[_FeatureSet | _DefaultMethod]:
    if grid.with_default:  # the slowest first, so that no worker is left with it at the end
        yield _DefaultMethod(questions, grid.settings)
    if not grid.recipes:
        return
    excerpts = [text.prose for text in questions.texts] if questions.length else []
    counted = CountTable.of([*questions.corpus.proses, *excerpts], grid.recipe)
    first_question = len(questions.corpus) if excerpts else 0
    for name, recipe in grid.recipes.items():
        counts = CountTable({each: counted.sets[each] for each in recipe.sets}, counted.lengths)
        yield _FeatureSet(name, recipe, grid.classifiers, counts, first_question)


def _seconds(
    questions: Questions, grid: Grid, series: Sequence[Sequence[Split]], one_vs_rest: bool
) -> float:
    corpus = questions.corpus
    rows = sum(len(train) for splits in series for train, _ in splits)
    default = grid.with_default * corpus.lengths.mean() * SECONDS_PER_CHARACTER
    fits = len(corpus.authors) if one_vs_rest else 1
    return fits * rows * float(len(grid.combinations) * _SECONDS_PER_ROW + default)


def _run(task: _Task) -> list[tuple[Combination, np.ndarray]]:
    """For each fold and method, two rows: questions, and the author that each was given to."""
    answer = _one_vs_rest if task.one_vs_rest else _multi_class
    return [
        (method, np.array(answer(fit_predict, fold), np.int32))
        for fold in task.folds
        for method, fit_predict in task.group.methods(fold).items()
    ]


def _multi_class(fit_predict: FitPredict, fold: _Fold) -> tuple[np.ndarray, np.ndarray]:
    return fold.asked, fit_predict(fold.authors)


def _one_vs_rest(fit_predict: FitPredict, fold: _Fold) -> tuple[np.ndarray, np.ndarray]:
    each_author = range(fold.authors.max() + 1)
    said_yes = [fit_predict((fold.authors == author).astype(int)) for author in each_author]
    authors, places = np.nonzero(said_yes)
    return fold.asked[places], authors
