"""How well one set-up does on works that it has not seen."""

from functools import partial
from typing import Any, NamedTuple

import numpy as np

from authorship.attribution.settings import Settings
from authorship.attribution.training import fit_model
from authorship.cases.corpus import Corpus, as_corpus
from authorship.cases.prepared import from_proses, texts_of
from authorship.evaluation.design import Design
from authorship.evaluation.material import Material, questions_on
from authorship.evaluation.outcomes import Answers, Evaluation
from authorship.evaluation.workers import SECONDS_PER_CHARACTER, run_alone
from authorship.files import StrPath
from authorship.parallel import cluster, spread
from authorship.splits import Split


class _Fit(NamedTuple):
    material: Material
    setup: Settings
    split: Split


def evaluate(
    corpus: Corpus | StrPath,
    features: Any = None,
    classifier: Any = None,
    *,
    folds: int = 5,
    length: int | None = None,
    n_jobs: int | None = None,
    scheduler: str | None = None,
    **options: Any,
) -> Evaluation:
    """Cross-validate on whole works the model that `train` would make.

    Three more fits each leave out a third of the authors, to see how often a stranger is named.
    `length` tests on excerpts of that many characters. `scheduler` is the address of a Dask
    cluster. `options` are `params`, `background`, `random_state`, `spelling`, `narration_only`,
    `pos_depth`, `min_count`, `max_columns` and `dictionary`.
    """
    setup = Settings.of(features, classifier, **options)
    design = Design.of(corpus := as_corpus(corpus))
    held_out, strangers = design.folds(folds, setup.seed), design.strangers(setup.seed)
    if not setup.is_default:
        from authorship.classifiers.fitting import warm_up

        warm_up(setup.estimator())
    with cluster(scheduler):
        material = Material.of(corpus, setup.recipe, length, n_jobs)
        answers = _answer_all(material, setup, [*held_out, *strangers], n_jobs)
    return Evaluation.of(
        material,
        corpus.names,
        held_out=Answers.joined(answers[: len(held_out)]),
        strangers=Answers.joined(answers[len(held_out) :]) if strangers else None,
        settings=setup.describe() | {"folds": len(held_out), "length": length},
        notes=(*material.caveats(), *design.caveats(held_out)),
    )


def _answer_all(
    material: Material, setup: Settings, splits: list[Split], n_jobs: int | None
) -> list[Answers]:
    return spread(
        partial(run_alone, _answer),
        [_Fit(material, setup, split) for split in splits],
        n_jobs=n_jobs,
        seconds=len(splits) * sum(map(len, material.proses)) * SECONDS_PER_CHARACTER,
        description="Fitting",
    )


def _answer(fit: _Fit) -> Answers:
    material, setup, (train, test) = fit
    design, asked = material.design, questions_on(material.sources, test)
    authors = [design.names[author] for author in design.authors[train]]
    model = fit_model(
        from_proses([material.proses[row] for row in train], authors, design.works[train]), setup
    )
    judged = model.judge(texts_of([material.questions[question] for question in asked]))
    best = np.array([design.names.index(each.best) for each in judged], int)
    return Answers(asked, best, np.array([each.verdict for each in judged], str))
