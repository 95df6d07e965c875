"""What the axes of a map stand for: the features that correlate most with them."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from authorship.evidence.maps.kinds import Loading
from authorship.evidence.maps.spaces import DeltaVectors
from authorship.evidence.wording import describe_column
from authorship.features.prose import Prose, prepare
from authorship.features.recipe import Recipe

_AT_EACH_END = 4
_WORDS = 300
_TOKENISED = 20_000  # characters of each text


def common_words(proses: Sequence[Prose], recipe: Recipe, n_jobs: int | None) -> DeltaVectors:
    """The commonest words, which are easier to interpret than the default method's n-grams."""
    words = replace(recipe, features=("word-1",), max_columns=_WORDS)
    openings = prepare([prose.text[:_TOKENISED] for prose in proses], words, n_jobs)
    return DeltaVectors.of(openings, len(proses), words)


def strongest_loadings(vectors: DeltaVectors, points: np.ndarray) -> tuple[Loading, ...]:
    """The columns that correlate most with either end of each axis of the known `points`."""
    columns, centred = vectors.scores[: len(points)], points - points.mean(axis=0)
    norms = np.outer(np.linalg.norm(columns, axis=0), np.linalg.norm(centred, axis=0))
    correlations = columns.T @ centred / np.maximum(norms, 1e-12)
    ranked = np.argsort(-correlations, axis=0, kind="stable")
    ends = np.vstack([ranked[:_AT_EACH_END], ranked[-_AT_EACH_END:]]).T.ravel().tolist()
    named = {vectors.names[column]: correlations[column].tolist() for column in ends}
    return tuple(Loading(name, describe_column(name), *values) for name, values in named.items())
