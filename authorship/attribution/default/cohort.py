"""The background as the alternative to one author, for `verify` when the corpus has no other.

A text's *standing* with an author is its similarity to the centroid of their works, once the
background's directions are discounted and the centroid is of unit length.
"""

from collections.abc import Sequence

import numpy as np
from scipy import sparse

from authorship.attribution.default.algebra import averaging, view_vectors
from authorship.attribution.default.background import Background, Cohort
from authorship.attribution.default.views import count_views
from authorship.attribution.passages import Passages
from authorship.attribution.trials import Trials, ladder_passages
from authorship.features.keys import find_keys
from authorship.features.prose import Prose

_SHARES = (np.arange(200) + 0.5) / 200
_MOST_AUTHORS = 200
_UNUSUAL = 0.15  # the share of the background's own authors who would not resemble it


def standings(background: Background, works: Sequence[Prose], texts: Sequence[Prose]) -> np.ndarray:
    """Each text's standing with the author of `works`."""
    centroid = _vectors(background, works).sum(axis=0)[None]
    return (_vectors(background, texts) @ _unit_styles(background, centroid))[:, 0]


def resembles(background: Background, works: Sequence[Prose]) -> bool:
    """Whether these are texts of the background's kind, by how much of their wording it knows."""
    [coverage] = _coverage(background, works, np.zeros(len(works), np.intp))
    return background.cohort is not None and coverage >= background.cohort.least_coverage


def measure_cohort(background: Background, works: Passages) -> Cohort:
    """Standings among authors whom `background` has not seen, and who have two works or more."""
    works = works.pick(np.flatnonzero(works.authors < _MOST_AUTHORS))
    tried = Passages.of([ladder_passages(works, seed=0), works])
    rows, asked = _vectors(background, works.proses), _vectors(background, tried.proses)
    sums = (averaging(works.authors) @ rows).toarray() * np.bincount(works.authors)[:, None]
    others = asked @ _unit_styles(background, sums)
    others[np.arange(len(tried)), tried.authors] = np.nan
    own = np.zeros(len(tried))
    for row, (author, work) in enumerate(zip(works.authors, works.works, strict=True)):
        held_out = np.flatnonzero(tried.works == work)
        rest = _unit_styles(background, sums[[author]] - rows[[row]].toarray())
        own[held_out] = (asked[held_out] @ rest)[:, 0]
    rungs = list(Trials(tried.lengths, tried.authors, tried.works, others).rungs())
    return Cohort(
        lengths=np.array([rung.length for rung in rungs]),
        works=np.array([rung.n_works for rung in rungs], np.int32),
        own=np.array([np.quantile(own[rung.rows], _SHARES) for rung in rungs]),
        others=np.array([np.nanquantile(others[rung.rows], _SHARES) for rung in rungs], float),
        least_coverage=float(
            np.quantile(_coverage(background, works.proses, works.authors), _UNUSUAL)
        ),
    )


def _vectors(background: Background, proses: Sequence[Prose]) -> sparse.csr_array:
    return view_vectors(proses, background.lexicons).tocsr()


def _unit_styles(background: Background, centroids: np.ndarray) -> np.ndarray:
    """From (authors, columns) to (columns, authors)."""
    centroids = centroids.astype(np.float32).T
    styles = centroids - background.axes @ (background.axes.T @ centroids)
    return styles / (np.linalg.norm(styles, axis=0) + np.float32(1e-12))


def _coverage(background: Background, proses: Sequence[Prose], authors: np.ndarray) -> np.ndarray:
    """For each author, the share of their n-grams that the background lists."""
    listed, total = np.zeros((2, authors.max() + 1))
    for counts, lexicon in zip(count_views(proses), background.lexicons, strict=True):
        is_listed = np.repeat(find_keys(lexicon.items, counts.items) >= 0, np.diff(counts.bounds))
        listed += np.bincount(authors[counts.rows], counts.values * is_listed, len(listed))
        total += np.bincount(authors[counts.rows], counts.values, len(total))
    return listed / np.maximum(total, 1)
