"""From known texts to a model. `train` and `evaluate` both fit through `fit_model`."""

import warnings
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from authorship.attribution.background import load_background
from authorship.attribution.calibration import Calibration
from authorship.attribution.known import KnownTexts
from authorship.attribution.model import Model, Texts, named_texts
from authorship.attribution.passages import Passages
from authorship.attribution.ridge import fit_linear
from authorship.attribution.setup import Setup
from authorship.attribution.verdicts import LEAST_KNOWN
from authorship.errors import InputError
from authorship.features.prose import Prose, prepare
from authorship.features.recipe import Recipe
from authorship.reading.works import group_works
from authorship.splits import Labels, numbered

MOST_AUTHORS = 2000


def train(
    texts: Texts,
    authors: Iterable[Any],
    groups: Iterable[Hashable] | None,
    setup: Setup,
    n_jobs: int | None = None,
) -> Model:
    """Texts with the same value in `groups` are one work, and so are copies of each other."""
    (texts, names), authors = named_texts(texts), _labels(authors)
    if len(texts) != len(authors):
        raise InputError(f"There are {len(texts)} texts but {len(authors)} authors. Give one each.")
    candidates = _candidates(authors)
    setup = _checked(setup)
    model = fit_model(
        prepare(texts, setup.recipe, n_jobs), authors, group_works(texts, groups), setup
    )
    names = [name or f"known text {number}" for number, name in enumerate(names, 1)]
    return replace(model, known=KnownTexts.of(texts, names, [candidates[a] for a in authors]))


def fit_model(proses: Sequence[Prose], authors: Labels, works: Labels, setup: Setup) -> Model:
    """A model calibrated on held-out works, from texts prepared with `setup.recipe`."""
    authors = _labels(authors)
    candidates = _candidates(authors)
    texts = Passages(proses, np.array([candidates[a] for a in authors]), numbered(works))
    characters = np.bincount(texts.authors, texts.lengths)
    if not characters.all():
        raise InputError(
            f"There is no text to count for {list(candidates)[characters.argmin()]}. "
            "Add some, or leave this author out."
        )
    texts = texts.pick(np.flatnonzero(texts.lengths))
    linear, fitting = fit_linear(texts, load_background(setup.background), setup.seed)
    classifier, choosing = None, fitting
    if not setup.is_default:
        from authorship.attribution.frequency_fitting import fit_frequency

        classifier, choosing = fit_frequency(texts, setup)
    n_works = np.bincount(np.unique([texts.authors, texts.works], axis=1)[0])
    return Model(
        authors=tuple(candidates),
        recipe=setup.recipe,
        settings=setup.describe(),
        linear=linear,
        classifier=classifier,
        calibration=Calibration.of(choosing, fitting),
        well_known=(n_works > 1) & (characters >= LEAST_KNOWN),
    )


def _labels(authors: Iterable[Any]) -> list[Any]:
    if isinstance(authors, str) or not isinstance(authors, Iterable):
        raise InputError("Expected a list of authors, one for each text.")
    labels = [each.item() if isinstance(each, np.generic) else each for each in authors]
    if (kinds := {type(label) for label in labels}) not in (set(), {str}, {int}, {bool}):
        found = " and ".join(sorted(kind.__name__ for kind in kinds))
        raise InputError(f"The authors are of type {found}. Give all as names, or all as integers.")
    return labels


def _candidates(authors: Sequence[Any]) -> dict[Any, int]:
    """Each author's number, in sorted order."""
    names = sorted(set(authors))
    if len(names) < 2:
        found = f"only one author, {names[0]}" if names else "no author"
        raise InputError(
            f"The known texts have {found}. Add a folder for each other candidate, "
            "or use `verify` to ask about one person."
        )
    if len(names) > MOST_AUTHORS:
        raise InputError(
            f"There are {len(names):,} authors, and the limit is {MOST_AUTHORS:,}. "
            "Check the author column, or narrow the candidates down."
        )
    return {name: number for number, name in enumerate(names)}


def _checked(setup: Setup) -> Setup:
    """The same set-up, having failed now if it is going to fail after the texts are tokenised."""
    plain = Recipe()
    if not setup.is_default:
        setup.estimator()
    elif unused := [
        name
        for name in ("pos_depth", "min_count", "max_columns", "dictionary")
        if getattr(setup.recipe, name) != getattr(plain, name)
    ]:
        warnings.warn(
            f"The default method counts characters and does not use {unused[0]}. "
            "Name features or a classifier for it to take effect.",
            stacklevel=4,
        )
    return replace(setup, background=setup.background and load_background(setup.background))
