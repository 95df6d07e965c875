"""The ways in which an attribution is repeated, each with one thing changed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain

import numpy as np

from authorship.attribution.model import Model
from authorship.attribution.settings import USUAL_CLASSIFIER, Settings
from authorship.attribution.training import Training, fit_model, with_classifiers, without_each_work
from authorship.attribution.verdicts import Attribution
from authorship.cases.prepared import PreparedCorpus, PreparedText
from authorship.evidence.robustness.altering import masked, thinned
from authorship.evidence.tokenised import tokenised
from authorship.messages import say
from authorship.parallel import spread
from authorship.splits import work_folds

FEATURE_SETS = ("char-2", "function-word", "pos-2", "phrase", "comma")
CLASSIFIERS = ("random-forest", "svm", "cosine-delta")
MASKS = {"names": "固有名詞", "nouns": "名詞"}  # the part of speech that each one hides
# What CLASSIFIERS count in place of the default method's own views.
_CLASSIFIER_FEATURES, _COLUMNS = ("word-1", "pos-2", "comma"), 500
# These kinds replace only the part of the model that picks the closest candidate.
_CHOOSING = ("features", "classifier")
_MOST_REFITS = 30  # up to so many works, the model is fitted again without each
_GROUPS = 10  # with more works, a classifier leaves them out in this many groups
_SECONDS_PER_CHARACTER = 1e-6  # of one fit
_WORTH_WORKERS = 300_000  # characters; below this, loading the libraries again costs more


@dataclass(frozen=True)
class Variation:
    """`kind` is features, classifier, masking or works, and `name` says which one of that kind."""

    kind: str
    name: str
    settings: Settings
    left_out: tuple[int, ...] = ()  # rows of the known texts


Repeat = tuple[Variation, list[Attribution]]  # with the verdict on each disputed text


@dataclass(frozen=True)
class Dispute:
    """A model, the known texts and settings that it was fitted with, and the disputed texts."""

    model: Model
    settings: Settings
    known: PreparedCorpus
    disputed: Sequence[PreparedText]

    def repeats(self, training: Training, n_jobs: int | None) -> list[Repeat]:
        """Every variation. Those that need a new fit share one thinned, tokenised corpus."""
        refits = list(_other_methods(self.settings))
        if self.settings.is_default and self._n_works > _MOST_REFITS:
            return [*self._refit(refits, n_jobs), *self._solved_without_works(training)]
        return self._refit([*refits, *self._without_works()], n_jobs)

    def judge(self, batch: Sequence[Variation]) -> list[list[Attribution]]:
        """For each variation of the batch, the verdicts of a model fitted and calibrated afresh."""
        if batch[0].kind in _CHOOSING:
            models = with_classifiers(self.model, self.known, [each.settings for each in batch])
            return [model.judge(self.disputed) for model in models]
        return list(map(self._judge_on_altered_texts, batch))

    def _judge_on_altered_texts(self, variation: Variation) -> list[Attribution]:
        known, disputed = self.known, self.disputed
        if variation.kind == "masking":
            tag = MASKS[variation.name]
            known = known.with_proses(masked(prose, tag) for prose in known.proses)
            disputed = [text.with_prose(masked(text.prose, tag)) for text in disputed]
        kept = np.setdiff1d(np.arange(len(known)), variation.left_out)
        return fit_model(known.subset(kept), variation.settings).model.judge(disputed)

    @property
    def _n_works(self) -> int:
        return len(np.unique(self.known.work_of))

    def _refit(self, variations: Sequence[Variation], n_jobs: int | None) -> list[Repeat]:
        """Other features are one batch and other classifiers another, so that they share counts."""
        batches = [[each for each in variations if each.kind == kind] for kind in _CHOOSING]
        batches = [*filter(None, batches), *([v] for v in variations if v.kind not in _CHOOSING)]
        dispute = self._thinned_with_words(n_jobs)
        size = int(dispute.known.lengths.sum())
        seconds = len(variations) * size * _SECONDS_PER_CHARACTER if size > _WORTH_WORKERS else 0
        label = say("robustness.repeating")
        verdicts = spread(dispute.judge, batches, n_jobs=n_jobs, seconds=seconds, description=label)
        return list(zip(chain(*batches), chain(*verdicts), strict=True))

    def _thinned_with_words(self, n_jobs: int | None) -> "Dispute":
        known, disputed = self.known.with_proses(thinned(self.known)), self.disputed
        if not self.settings.recipe.needs_words:
            recipe = replace(self.settings.recipe, features=("word-1",))
            known = known.with_proses(tokenised(known.proses, recipe, n_jobs))
            proses = tokenised([text.prose for text in disputed], recipe, n_jobs)
            disputed = list(map(PreparedText.with_prose, disputed, proses))
        return replace(self, known=known, disputed=disputed)

    def _solved_without_works(self, training: Training) -> Iterator[Repeat]:
        """Each work left out by formula, without a new fit. The calibration stays the same."""
        solved = without_each_work(training, self.disputed)
        for number, (rows, verdicts) in enumerate(solved, 1):
            yield self._leaving_out(rows, number), verdicts

    def _without_works(self) -> Iterator[Variation]:
        """Every work is left out once, unless it is all that there is of its author."""
        n_folds = self._n_works if self._n_works <= _MOST_REFITS else _GROUPS
        folds = work_folds(self.known.author_of, self.known.work_of, n_folds, self.settings.seed)
        for number, rows in enumerate(sorted(test.tolist() for _, test in folds if len(test)), 1):
            yield self._leaving_out(rows, number)

    def _leaving_out(self, rows: list[int], number: int) -> Variation:
        is_one_work = len(set(self.known.work_of[rows])) == 1
        name = self.known.texts[rows[0]].document.name if is_one_work else f"group {number}"
        return Variation("works", name, self.settings, tuple(rows))


def _other_methods(settings: Settings) -> Iterator[Variation]:
    """Other features, other classifiers, and masks.

    The default method has no features or classifier that could be kept while the other changes, so
    other features get `USUAL_CLASSIFIER`, and other classifiers get `_CLASSIFIER_FEATURES`.
    """
    recipe = settings.recipe
    classifier = USUAL_CLASSIFIER if settings.is_default else settings.classifier
    for name in FEATURE_SETS:
        if recipe.sets != (name,):
            one_set = replace(recipe, features=(name,))
            other = replace(settings, recipe=one_set, classifier=classifier)
            yield Variation("features", name, other)
    if settings.is_default:
        recipe = replace(recipe, features=_CLASSIFIER_FEATURES, max_columns=_COLUMNS)
    for name in CLASSIFIERS:
        if name != settings.classifier:
            other = replace(settings, recipe=recipe, classifier=name, params={})
            yield Variation("classifier", name, other)
    for name in MASKS:
        yield Variation("masking", name, settings)
