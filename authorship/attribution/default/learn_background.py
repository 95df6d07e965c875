"""Learning a background from many authors' works."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy import linalg, sparse

from authorship.attribution.default.algebra import (
    averaging,
    inner_products,
    view_matrix,
    view_vectors,
)
from authorship.attribution.default.background import Background
from authorship.attribution.default.cohort import measure_cohort
from authorship.attribution.default.views import VIEW_SETS, Lexicon, count_views
from authorship.attribution.passages import Passages, rank
from authorship.cases.corpus import Corpus, as_corpus
from authorship.errors import InputError
from authorship.features.counting import Counts
from authorship.features.prose import prepare
from authorship.features.recipe import Recipe
from authorship.files import StrPath
from authorship.splits import numbered

MOST_COLUMNS = 60_000
MOST_DIRECTIONS = 120
MOST_WORKS = 4_000  # the works-by-works matrix is never larger
FEWEST_AUTHORS = 5
FEWEST_FOR_COHORT = 10  # half are learnt from, and the other half measured

_RARITY_POWER = 0.65
_CONSTANCY_POWER = 0.55
_DOUBT = 20  # an item in this many works is trusted half way
_AUTHOR_WEIGHT = 0.4
_NOISE = 0.05  # a direction with less variance than this is hardly discounted
_SHORT_LENGTHS = (300, 1000, 3000)


def learn_background(
    corpus: Corpus | StrPath,
    *,
    spelling: str = Recipe.spelling,
    narration_only: bool = False,
    n_jobs: int | None = None,
) -> Background:
    """A background from authors who are not candidates, in texts of the kind that is disputed."""
    corpus = as_corpus(corpus)
    recipe = Recipe(VIEW_SETS, spelling, narration_only)
    proses = prepare(corpus.texts, recipe, n_jobs)
    texts = Passages(proses, numbered(corpus.authors), numbered(corpus.works))
    works = _one_passage_a_work(texts)
    background = _learn(works)
    if background.n_authors < FEWEST_FOR_COHORT:
        return background
    first, second = (
        works.pick(np.flatnonzero(works.authors % 2 == n)).renumbered() for n in (0, 1)
    )
    return replace(background, cohort=measure_cohort(_learn(first), second))


def _learn(works: Passages) -> Background:
    counts = list(count_views(works.proses))
    fewest = _fewest_works(counts)
    lexicons = [_lexicon(view, works, fewest) for view in counts]
    rows = view_matrix(counts, works.lengths, lexicons)
    directions = _directions(rows, works.authors, _usual_short_vectors(works, lexicons))
    return Background(lexicons, *_as_bytes(directions), len(set(works.authors)), len(works))


def _one_passage_a_work(texts: Passages) -> Passages:
    works = texts.joined()
    works = works.pick(np.flatnonzero(np.bincount(works.authors)[works.authors] > 1))
    if (n_authors := len(set(works.authors))) < FEWEST_AUTHORS:
        raise InputError(
            f"A background needs at least {FEWEST_AUTHORS} authors with two or more works each, "
            f"and this corpus has {n_authors}. Add authors; fifty or more work best."
        )
    works = works.pick(np.flatnonzero(rank(works.authors) < max(4, MOST_WORKS // n_authors)))
    works = works.pick(np.argsort(works.authors, kind="stable")[:MOST_WORKS])
    return works.renumbered()


def _fewest_works(counts: Sequence[Counts]) -> int:
    """How many works an item must be in to get a column. Never one: that would be a work's own."""
    spread = np.sort(np.concatenate([np.diff(view.bounds) for view in counts]))[::-1]
    return max(3, spread[MOST_COLUMNS:].max(initial=0) + 1)


def _lexicon(counts: Counts, works: Passages, fewest: int) -> Lexicon:
    """Items weigh more if they are rare, and if they differ more between authors than within."""
    spread = np.diff(counts.bounds)
    kept = spread >= fewest
    shape = (counts.n_rows, len(counts.items))
    table = sparse.csc_array((counts.values, counts.rows, counts.bounds), shape)[:, kept]
    trust = spread[kept] / (spread[kept] + _DOUBT)
    constancy = np.append(_constancy(table, works.authors) ** trust, 1)
    rarity = 1 + np.log((1 + len(works)) / (1 + np.append(spread[kept], fewest / 3)))
    weights = rarity**_RARITY_POWER * constancy**_CONSTANCY_POWER
    rates = np.append(table.sum(axis=0) / works.lengths.sum(), 0)
    return Lexicon(counts.items[kept], weights.astype(np.float32), rates.astype(np.float32))


def _constancy(table: sparse.csc_array, authors: np.ndarray) -> np.ndarray:
    """Fisher's ratio of each column's variance between authors to that within, over the median."""
    rows = table.astype(np.float64)
    rows.data = 1 + np.log(rows.data)
    rows.data /= np.sqrt(np.bincount(rows.indices, rows.data**2))[rows.indices]
    explained = np.bincount(authors) @ (averaging(authors) @ rows).power(2)
    within = (rows.power(2).sum(axis=0) - explained) / (len(authors) - authors.max() - 1)
    between = (explained - rows.sum(axis=0) ** 2 / len(authors)) / authors.max()
    ratios = np.clip((between + 1e-12) / (within + 1e-12), 0.3, 10)
    return ratios / np.median(ratios) if len(ratios) else ratios


def _usual_short_vectors(works: Passages, lexicons: Sequence[Lexicon]) -> np.ndarray:
    """What all texts of a length have in common, which says nothing of their author either."""
    vectors = np.zeros((len(_SHORT_LENGTHS), sum(map(len, lexicons))), np.float32)
    for vector, length in zip(vectors, _SHORT_LENGTHS, strict=True):
        if sample := works.sample(length, len(works), np.random.default_rng(0)):
            rows = view_vectors(sample.proses, lexicons)
            vector[:] = rows.sum(axis=0) / np.sqrt(len(sample)) * np.sqrt(_AUTHOR_WEIGHT)
    return vectors


def _directions(rows: sparse.csc_array, authors: np.ndarray, usual: np.ndarray) -> np.ndarray:
    """The principal axes of the works about their authors, nearly of unit length.

    This is within-class covariance normalisation (Hatch, Kajarekar and Stolcke 2006), cut to its
    strongest directions. A little of each author's mean stays in, so that what all authors share
    is discounted as well, and unrelated texts come out near zero.
    """
    rows = sparse.vstack([rows, sparse.csc_array(usual)], format="csc")
    same_author = averaging(authors).toarray()[authors]
    contrast = np.eye(rows.shape[0], dtype=np.float32)
    contrast[: len(authors), : len(authors)] -= (1 - _AUTHOR_WEIGHT) * same_author
    size, wanted = len(contrast), min(MOST_DIRECTIONS, len(authors) // 3)
    products = contrast @ inner_products(rows, rows) @ contrast
    variances, axes = linalg.eigh(products, subset_by_index=[size - wanted, size - 1])
    return rows.T @ (contrast @ axes / np.sqrt(np.maximum(variances, 0) + np.float32(_NOISE)))


def _as_bytes(directions: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    scales = np.abs(directions).max(axis=1) / 127 + np.float32(1e-12)
    return np.rint(directions / scales[:, None]).astype(np.int8), scales
