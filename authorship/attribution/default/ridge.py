"""Fitting the default method: ridge regression on works, less the background's directions.

It is solved in the dual, where the scores of held-out works and authors have a closed form.
"""

from collections.abc import Sequence

import numpy as np
from scipy import sparse

from authorship.attribution.contributions import packed_rates
from authorship.attribution.default.algebra import inner_products, view_matrix, view_vectors
from authorship.attribution.default.background import Background
from authorship.attribution.default.scorer import LinearScorer
from authorship.attribution.default.views import VIEWS, Lexicon, count_views
from authorship.attribution.passages import Passages, parts, rank
from authorship.attribution.trials import Trials, ladder_passages
from authorship.features.counting import Counts
from authorship.features.keys import find_keys
from authorship.features.prose import Prose
from authorship.progress import track
from authorship.splits import numbered

MOST_ROWS = 1500  # beyond this many works, several of an author's share a row
MOST_OWN_COLUMNS = 120_000  # besides the background's
_PENALTY = 0.02
_LIKENESS = 0.25
_EVENING = 0.85  # 1 would give an author's own texts the same score however few works are known
_SHORTEST_PART = 500


def fit_linear(
    texts: Passages, background: Background, seed: int | None
) -> tuple[LinearScorer, Trials]:
    regression = Regression(texts, background)
    return regression.scorer(), regression.trials(seed)


class Regression:
    """The known works as vectors, one row each, and the regression solved on them."""

    def __init__(self, texts: Passages, background: Background) -> None:
        self.bundled = _bundled(texts)
        self.rows, self.axes = self.bundled.joined(), background.axes
        self.counts = list(track(count_views(self.rows.proses), "Counting", len(VIEWS)))
        self.lexicons, self.shared = _lexicons(self.counts, background)
        self.known = view_matrix(self.counts, self.rows.lengths, self.lexicons)
        self.lean = self.known[:, self.shared] @ self.axes
        self.ridge = _Ridge(_similarities(self.known, self.lean), self.rows.authors)
        self.longest = max(_SHORTEST_PART, int(1.5 * np.quantile(self.rows.lengths, 0.75)))

    def scorer(self) -> LinearScorer:
        duals = (self.ridge.duals * _evening(self.ridge.sizes)).astype(np.float32)
        coefficients = self.known.T @ duals
        coefficients[self.shared] -= self.axes @ (self.lean.T @ duals)
        unit = float(np.abs(coefficients).max(initial=0)) / 32_767 or 1.0
        steps = np.rint(coefficients / unit).astype(np.int16)
        rates = _rates(self.counts, self.lexicons, self.rows)
        return LinearScorer(self.lexicons, steps, unit, rates, self.longest)

    def trials(self, seed: int | None) -> Trials:
        excerpts = ladder_passages(self.rows, seed)
        similarities = np.vstack([self._compare(excerpts.proses), self.ridge.similarities])
        return self.ridge.trials(similarities, Passages.of([excerpts, self.rows]), self.rows)

    def scores_without_each(self, prose: Prose) -> np.ndarray:
        """Shape (rows, authors): a text's scores with each row in turn taken out."""
        similarities = self._compare(parts(prose, self.longest)).mean(axis=0)
        repeated = np.tile(similarities, (len(self.rows), 1))
        return self.ridge.trials(repeated, self.rows, self.rows).known

    def _compare(self, proses: Sequence[Prose]) -> np.ndarray:
        """Shape (texts, rows): the similarities."""
        asked = view_vectors(proses, self.lexicons)
        return inner_products(asked, self.known) - asked[:, self.shared] @ self.axes @ self.lean.T


class _Ridge:
    """One regression for each author, of 1 on their works and 0 on the others."""

    def __init__(self, similarities: np.ndarray, authors: np.ndarray) -> None:
        self.similarities, self.sizes = similarities, np.bincount(authors)
        self.inverse = np.linalg.inv(similarities + _PENALTY * np.eye(len(authors)))
        self.duals = self.inverse @ np.eye(len(self.sizes))[authors]

    def trials(self, similarities: np.ndarray, tried: Passages, rows: Passages) -> Trials:
        """Leaving out the rows G takes (k H[:, G]) H[G, G]⁻¹ α[G] from a text's scores k α."""
        scores, through = similarities @ self.duals, similarities @ self.inverse

        def without(labels: np.ndarray, row_labels: np.ndarray) -> np.ndarray:
            held_out = np.empty_like(scores)
            for label in np.unique(labels):
                asked, gone = np.flatnonzero(labels == label), np.flatnonzero(row_labels == label)
                lost = np.linalg.solve(self.inverse[np.ix_(gone, gone)], self.duals[gone])
                left = self.sizes - np.bincount(rows.authors[gone], minlength=len(self.sizes))
                rest = scores[asked] - through[np.ix_(asked, gone)] @ lost
                held_out[asked] = np.where(left > 0, rest * _evening(left), np.nan)
            return held_out

        known, stranger = without(tried.works, rows.works), without(tried.authors, rows.authors)
        disputed = np.bincount(rows.works)[tried.works] > 1  # filed under two authors
        known[disputed | np.isnan(known).any(axis=1)] = stranger[disputed] = np.nan
        return Trials(tried.lengths, tried.authors, tried.works, known, stranger)


def _evening(sizes: np.ndarray) -> np.ndarray:
    """Factors that undo the pull of an author with many works.

    The score of a new work by an author with n known works is about nr / (1 + (n − 1)r), where r
    is how alike one author's works are.
    """
    sizes = np.maximum(sizes, 1)
    return (sizes * _LIKENESS / (1 + (sizes - 1) * _LIKENESS)) ** -_EVENING


def _bundled(texts: Passages) -> Passages:
    """The same texts, with works merged as far as it takes to keep to `MOST_ROWS`."""
    _, first, work = np.unique(texts.works, return_index=True, return_inverse=True)
    if len(first) <= MOST_ROWS:
        return texts
    place, sizes = rank(texts.authors[first]), np.bincount(texts.authors[first])
    most = max([2, *(n for n in range(2, MOST_ROWS) if np.minimum(sizes, n).sum() <= MOST_ROWS)])
    return Passages(
        texts.proses, texts.authors, numbered(texts.authors * most + place[work] % most)
    )


def _lexicons(counts: Sequence[Counts], background: Background) -> tuple[list[Lexicon], np.ndarray]:
    """The background's items with the commonest of the corpus's own, and where the former are."""
    views = list(zip(counts, background.lexicons, strict=True))
    spreads = [np.diff(view.bounds) for view in counts]
    for spread, (view, lexicon) in zip(spreads, views, strict=True):
        places = find_keys(view.items, lexicon.items)
        spread[places[places >= 0]] = 0
    at_least = np.bincount(np.concatenate(spreads))[::-1].cumsum()[::-1]
    fewest = max(1, (at_least > MOST_OWN_COLUMNS).sum())
    lexicons, shared = [], []
    for spread, (view, lexicon) in zip(spreads, views, strict=True):
        items = np.sort(np.concatenate([lexicon.items, view.items[spread >= fewest]]))
        places = np.full(len(items) + 1, -1)
        places[np.searchsorted(items, lexicon.items)] = np.arange(len(lexicon))
        lexicons.append(Lexicon(items, lexicon.weights[places], lexicon.rates[places]))
        shared.append(places[:-1] >= 0)
    return lexicons, np.flatnonzero(np.concatenate(shared))


def _similarities(known: sparse.csc_array, lean: np.ndarray) -> np.ndarray:
    """Between works. An item in one work alone is left out: it would only blur the solution."""
    repeated = known[:, np.diff(known.indptr) > 1]
    similarities = (inner_products(repeated, repeated) - lean @ lean.T).astype(np.float64)
    lowest = np.linalg.eigvalsh(similarities)[0]
    return similarities + max(0, 0.05 - lowest) * np.eye(len(lean))


def _rates(counts: Sequence[Counts], lexicons: Sequence[Lexicon], rows: Passages) -> np.ndarray:
    """How often each author uses each item, for `explain`."""
    characters = np.bincount(rows.authors, rows.lengths).astype(np.float32)
    blocks = []
    for view, lexicon in zip(counts, lexicons, strict=True):
        cells = (view.values, rows.authors[view.rows].astype(np.int32), view.bounds)
        by_author = sparse.csr_array(cells, (len(view.items), len(characters)))
        places = find_keys(view.items, lexicon.items)
        block = np.zeros((len(lexicon), len(characters)), np.uint16)
        block[places >= 0] = packed_rates(by_author[places[places >= 0]].toarray() / characters)
        blocks.append(block)
    return np.vstack(blocks)
