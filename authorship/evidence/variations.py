"""The ways in which an attribution is repeated, to see whether its verdict holds."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from authorship.attribution.setup import Setup
from authorship.attribution.training import fit_model
from authorship.attribution.verdicts import Attribution
from authorship.features.grammar import tags_among
from authorship.features.keys import code_points
from authorship.features.prose import Prose
from authorship.reading.corpus import Corpus
from authorship.splits import work_folds

FEATURE_SETS = ("char-2", "function-word", "pos-2", "phrase", "comma")
CLASSIFIERS = ("random-forest", "svm", "cosine-delta")
_CLASSIFIED = ("word-1", "pos-2", "comma")  # what those get in place of the default's own views
_MASKED = {"names": "固有名詞", "nouns": "名詞"}
_MASK = "某"
ONE_BY_ONE, _GROUPS = 40, 10  # more works than the first are left out in so many groups


@dataclass(frozen=True)
class Variation:
    """`kind` is features, classifier, masking or works; `name` says which."""

    kind: str
    name: str
    setup: Setup
    left_out: tuple[int, ...] = ()  # rows of the corpus


@dataclass(frozen=True)
class Dispute:
    """The known and the disputed texts, prepared once, with their words."""

    known: Sequence[Prose]
    authors: Sequence[str]
    works: np.ndarray
    disputed: Sequence[Prose]

    def judge(self, variation: Variation) -> list[Attribution]:
        """The verdicts of a model that is fitted and calibrated afresh."""
        rows = np.setdiff1d(np.arange(len(self.known)), variation.left_out)
        known, disputed = [self.known[row] for row in rows], self.disputed
        if variation.kind == "masking":
            tag = _MASKED[variation.name]
            known, disputed = ([masked(prose, tag) for prose in side] for side in (known, disputed))
        authors = [self.authors[row] for row in rows]
        return fit_model(known, authors, self.works[rows], variation.setup).judge(disputed)


def variations(setup: Setup, corpus: Corpus, dispute: Dispute) -> Iterator[Variation]:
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
    yield from _without_works(setup, corpus, dispute)


def masked(prose: Prose, tag: str) -> Prose:
    """With 名詞: 吾輩は猫である → 吾輩は某である. Words keep their places and their tags."""
    hidden = tags_among(prose.dictionary, (tag,))[prose.tags]
    edges = np.zeros(len(prose) + 1, np.int8)
    edges[prose.starts[hidden]] += 1
    edges[prose.ends[hidden]] -= 1
    codes = np.where(edges.cumsum()[:-1] > 0, np.uint32(ord(_MASK)), code_points(prose.text))
    return replace(prose, text=codes.tobytes().decode("utf-32-le"))


def _without_works(setup: Setup, corpus: Corpus, dispute: Dispute) -> Iterator[Variation]:
    """Every work is left out once, unless it is all that there is of its author."""
    rows = np.flatnonzero([len(prose) for prose in dispute.known])
    authors, works = [dispute.authors[row] for row in rows.tolist()], dispute.works[rows]
    singly = len(set(works)) <= ONE_BY_ONE
    folds = work_folds(authors, works, ONE_BY_ONE if singly else _GROUPS, setup.seed)
    for number, (_, test) in enumerate(folds, 1):
        if len(test):
            name = corpus[rows[test[0]]].name if singly else f"group {number}"
            yield Variation("works", name, setup, tuple(rows[test].tolist()))
