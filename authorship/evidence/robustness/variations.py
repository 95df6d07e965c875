"""The ways in which an attribution is repeated, to see whether its verdict holds."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from authorship.attribution.calibration import choice_table
from authorship.attribution.default.background import load_background
from authorship.attribution.default.ridge import Regression
from authorship.attribution.model import Model
from authorship.attribution.passages import Passages
from authorship.attribution.settings import Settings
from authorship.attribution.training import fit_model
from authorship.attribution.verdicts import Attribution
from authorship.cases.prepared import from_proses, texts_of
from authorship.features.grammar import tags_among
from authorship.features.keys import code_points
from authorship.features.prose import Prose
from authorship.parallel import spread
from authorship.splits import work_folds

FEATURE_SETS = ("char-2", "function-word", "pos-2", "phrase", "comma")
CLASSIFIERS = ("random-forest", "svm", "cosine-delta")
_CLASSIFIED = ("word-1", "pos-2", "comma")  # what those get in place of the default's own views
_MASKED = {"names": "固有名詞", "nouns": "名詞"}
_MASK = "某"
_REFITTED = 30  # up to so many works, each is left out by a refit
_GROUPS = 10  # of more works than that, where there is no closed form
_SECONDS_PER_CHARACTER = 0.2e-6  # of one fit
_WORTH_WORKERS = 500_000  # characters; below this, loading the libraries again costs more


@dataclass(frozen=True)
class Variation:
    """`kind` is features, classifier, masking or works; `name` says which."""

    kind: str
    name: str
    setup: Settings
    left_out: tuple[int, ...] = ()  # rows of the known texts
    grouped: bool = False


@dataclass(frozen=True)
class Dispute:
    """The known and the disputed texts, prepared once with their words, and the first model."""

    model: Model
    known: Passages  # its authors are numbered as the model's
    names: Sequence[str]
    disputed: Sequence[Prose]

    def judge(self, variation: Variation) -> list[Attribution]:
        """The verdicts of a model that is fitted and calibrated afresh."""
        if variation.kind in ("features", "classifier"):
            return self._with_classifier(variation.setup).judge(texts_of(self.disputed))
        known = self.known.pick(np.setdiff1d(np.arange(len(self.known)), variation.left_out))
        proses, disputed = known.proses, self.disputed
        if variation.kind == "masking":
            tag = _MASKED[variation.name]
            proses, disputed = ([masked(each, tag) for each in side] for side in (proses, disputed))
        authors = [self.model.authors[author] for author in known.authors]
        return fit_model(from_proses(proses, authors, known.works), variation.setup).judge(
            texts_of(disputed)
        )

    def _with_classifier(self, setup: Settings) -> Model:
        """Whether a candidate fits at all does not depend on the classifier, so that is kept."""
        from authorship.attribution.frequency_fitting import fit_frequency

        classifier, trials = fit_frequency(self.known, setup)
        calibration = replace(self.model.calibration, choice=choice_table(trials))
        return replace(self.model, classifier=classifier, calibration=calibration)


def repeat(
    dispute: Dispute, setup: Settings, n_jobs: int | None
) -> list[tuple[Variation, list[Attribution]]]:
    """Every variation, with its verdict on each disputed text."""
    known, n_works = dispute.known, len(set(dispute.known.works))
    solved = setup.is_default and n_works > _REFITTED and _has_closed_form(known)
    tried = [*_other_methods(setup), *(() if solved else _without_works(setup, dispute, n_works))]
    size = int(known.lengths.sum())
    seconds = len(tried) * size * _SECONDS_PER_CHARACTER * (size > _WORTH_WORKERS)
    verdicts = spread(dispute.judge, tried, n_jobs=n_jobs, seconds=seconds, description="Repeating")
    return [*zip(tried, verdicts, strict=True), *(_solve(dispute, setup) if solved else ())]


def _has_closed_form(known: Passages) -> bool:
    """No work has two authors, and each author has works enough to spare one."""
    authors, works = np.unique([known.authors, known.works], axis=1)
    return len(set(works)) == len(works) and np.bincount(authors).min() > 2


def _solve(dispute: Dispute, setup: Settings) -> Iterator[tuple[Variation, list[Attribution]]]:
    """The regression is solved exactly as if each work had never been in it.

    Columns and calibration stay those of the whole corpus: one work in many hardly moves them.
    Works that share a row, in a very large corpus, are left out together.
    """
    regression = Regression(dispute.known, load_background(setup.background))
    solved = [
        dispute.model.conclude(prose, regression.scores_without_each(prose))
        for prose in dispute.disputed
    ]
    for work, *verdicts in zip(regression.rows.works.tolist(), *solved, strict=True):
        rows = np.flatnonzero(regression.bundled.works == work).tolist()
        grouped = len(set(dispute.known.works[rows])) > 1
        yield Variation("works", dispute.names[rows[0]], setup, tuple(rows), grouped), verdicts


def _other_methods(setup: Settings) -> Iterator[Variation]:
    """Each changes one thing, as far as the method allows."""
    classifier = "logistic" if setup.is_default else setup.classifier
    for name in FEATURE_SETS:
        if setup.recipe.sets != (name,):
            recipe = replace(setup.recipe, features=(name,))
            yield Variation("features", name, replace(setup, recipe=recipe, classifier=classifier))
    recipe = replace(setup.recipe, features=_CLASSIFIED) if setup.is_default else setup.recipe
    for name in CLASSIFIERS:
        if name != setup.classifier:
            other = replace(setup, recipe=recipe, classifier=name, params={})
            yield Variation("classifier", name, other)
    for name in _MASKED:
        yield Variation("masking", name, setup)


def masked(prose: Prose, tag: str) -> Prose:
    """With 名詞: 吾輩は猫である → 吾輩は某である. Words keep their places and their tags."""
    hidden = tags_among(prose.dictionary, (tag,))[prose.tags]
    edges = np.zeros(len(prose) + 1, np.int8)
    edges[prose.starts[hidden]] += 1
    edges[prose.ends[hidden]] -= 1
    codes = np.where(edges.cumsum()[:-1] > 0, np.uint32(ord(_MASK)), code_points(prose.text))
    return replace(prose, text=codes.tobytes().decode("utf-32-le"))


def _without_works(setup: Settings, dispute: Dispute, n_works: int) -> Iterator[Variation]:
    """Every work is left out once, unless it is all that there is of its author."""
    known, singly = dispute.known, n_works <= _REFITTED
    folds = work_folds(known.authors, known.works, n_works if singly else _GROUPS, setup.seed)
    for number, rows in enumerate(sorted(test.tolist() for _, test in folds if len(test)), 1):
        name = dispute.names[rows[0]] if singly else f"group {number}"
        yield Variation("works", name, setup, tuple(rows), grouped=not singly)
