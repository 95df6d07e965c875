"""Fitting the default method: the known works as rows, and a ridge regression in each space."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy import sparse

from authorship.attribution.calibration.kinds import Kinds, genre_directions
from authorship.attribution.calibration.profiles import Profiles
from authorship.attribution.contributions import packed_rates
from authorship.attribution.default.algebra import as_matrix
from authorship.attribution.default.background import Background
from authorship.attribution.default.compact import dense_weights, factored_weights, postings
from authorship.attribution.default.constants import Fitting
from authorship.attribution.default.embedded import SPACES, Embedded
from authorship.attribution.default.lexicon import count_rows
from authorship.attribution.default.marks import find_marks, without_marks
from authorship.attribution.default.ridge import Ridge
from authorship.attribution.default.scorer import DefaultScorer, Scores
from authorship.attribution.default.stock_strings import find_stock_strings, without_stock_strings
from authorship.attribution.default.weights import Weights
from authorship.attribution.default.work_table import Postings
from authorship.attribution.passages import Passages, rank
from authorship.splits import numbered
from authorship.threads import in_threads

_ROWS_OF_SHORT_WORKS, _SHORT_ROW = 16, 3000  # past so many, short works share rows of this length
_MOST_DENSE_AUTHORS = 64
_MOST_OWN_COLUMNS = 800_000
# Past so many rates, an item that an author used only twice is not kept for `explain`.
_MOST_RATES = 2_000_000
_LEAST_OWN_SCORE = 0.2


class Regression:
    """`rows` has a passage for each work, or for several of an author's where they are many."""

    def __init__(self, texts: Passages, background: Background, fitting: Fitting) -> None:
        self.background, self.fitting = background, fitting
        self.bundled = _bundled(texts, fitting.most_rows)
        self._whole_rows = self.bundled.joined(fitting.longest_work)
        pieces = np.bincount(self.bundled.works)[self._whole_rows.works]
        stock = find_stock_strings(self._whole_rows, background.lexicon, fitting, pieces)
        self.rows = without_stock_strings(self._whole_rows, stock)
        self._counted = background.lexicon.count(self.rows.texts)
        own_columns = max(fitting.own_columns, fitting.own_weights // (texts.authors.max() + 1))
        lexicon = background.lexicon.extended(self._counted, min(own_columns, _MOST_OWN_COLUMNS))
        # A text's kind is measured with its stock strings: 御座候。 shows that a letter is in 文語.
        known = Embedded.of_counts(self._whole_rows.texts, self._counted, lexicon, background)
        self.marks = find_marks(self.rows, known.wording, background, fitting)
        unmarked = without_marks(known.wording, self.rows.authors, self.marks, background)
        self.known = replace(known, wording=unmarked)
        products = self.known.products(np.arange(len(self.rows)))
        self.wording, self.typed = in_threads(
            lambda each: Ridge(each, self.rows.authors, fitting), products
        )

    @cached_property
    def profiles(self) -> Profiles:
        marked = [each.is_clear for each in self.marks]
        return Profiles.of(self.wording, self.typed, self.known.kinds, marked)

    def scorer(self) -> DefaultScorer:
        wording, typed = in_threads(self._weights, SPACES)
        lexicon, longest = self.known.lexicon, self.fitting.longest_work
        return DefaultScorer(
            lexicon, wording, typed, self._rates(), longest, self.fitting.blending, self._factors()
        )

    def compare(self, texts: Sequence[str]) -> "Comparison":
        """These texts beside the rows, to be scored with some of those held out."""
        others = self.known.others(texts)
        wording, typed = others.inner_products(self.known)
        wording = np.hstack([wording, others.with_impostors[:, self.wording.kept]])
        return Comparison(self, wording, typed, others.kinds)

    def try_works(self, excerpts: Passages) -> tuple[Passages, Scores]:
        """These excerpts of the rows and then the rows, each scored without its own work."""
        tried, rows = Passages.of([excerpts, self.rows]), self.rows
        scores = self.compare(excerpts.texts).with_rows().held_out(tried.works, rows.works)
        scores.wording[np.bincount(rows.works)[tried.works] > 1] = np.nan  # filed under two authors
        return tried, scores

    def _weights(self, number: int) -> Weights:
        """A row's vector is x − D p, for directions D, so the weights are Xᵀα − D Pᵀα."""
        works, ridge = self.known.spaces[number], (self.wording, self.typed)[number]
        duals = ridge.duals.astype(np.float32)
        on_works, on_kept = np.split(duals, [len(works)])
        blocks, on_directions = [works.directions], -works.projections.T @ on_works
        if ridge is self.wording:
            projections = self.background.impostor_projections
            on_impostors = np.eye(len(projections), dtype=np.float32)[:, ridge.kept] @ on_kept
            on_directions -= projections.T @ on_impostors
            mixing = np.vstack([on_directions, on_impostors, on_works])
            genres = genre_directions(np.eye(len(mixing), len(on_directions), dtype=np.float32))
            blocks, mixing = [*blocks, self.background.impostors], np.hstack([mixing, genres])
        else:
            mixing = np.vstack([on_directions, on_works])
        form = dense_weights if len(ridge.sizes) <= _MOST_DENSE_AUTHORS else factored_weights
        return form(blocks, works, mixing)

    def _factors(self) -> np.ndarray:
        """An author whose known works are little alike gets low scores on new texts too.

        That shows in the scores of their held-out works, and in the length of their weights.
        """
        blending, is_tried = self.fitting.blending, self.wording.sizes > 1
        own = blending.blend(self.wording.own_scores(), self.typed.own_scores(), blending.most)
        if not is_tried.any():
            return np.ones(len(own))
        logs = np.log(self.typed.weight_norms() / (np.maximum(own, 0) + _LEAST_OWN_SCORE))
        return np.exp(self.fitting.equalising * (logs - logs[is_tried].mean()) * is_tried)

    def _rates(self) -> Postings:
        """These are shown to users, so they include the stock strings."""
        lexicon, members, rows = self.known.lexicon, self.wording.members, self._whole_rows
        cut = np.flatnonzero(rows.lengths > self.rows.lengths)
        counted = self._counted + lexicon.count(rows.pick(cut).texts)
        batches = in_threads(lambda each: count_rows(lexicon, each.counts), counted)
        holders = np.vstack([members, members[cut]])
        holders[cut] = 0  # each of these rows follows again, whole
        counts = (
            sparse.csr_array(holders.T, dtype=np.float32) @ as_matrix(batches, len(lexicon))
        ).tocsc()
        if counts.nnz > _MOST_RATES:
            counts.data[counts.data < 3] = 0
            counts.eliminate_zeros()
        lengths = (members.T @ rows.lengths).astype(np.float32)
        return postings(counts, packed_rates(counts.data / lengths[counts.indices]))


class Comparison(NamedTuple):
    """Some texts' inner products with the rows of a regression, in each space."""

    regression: Regression
    wording: np.ndarray
    typed: np.ndarray
    kinds: Kinds

    def with_rows(self) -> "Comparison":
        """The same, followed by the rows themselves."""
        own, n_rows = self.regression, len(self.regression.rows)
        return Comparison(
            own,
            np.vstack([self.wording, own.wording.products[:n_rows]]),
            np.vstack([self.typed, own.typed.products]),
            Kinds(*map(np.concatenate, zip(self.kinds, own.known.kinds, strict=True))),
        )

    def held_out(self, groups: np.ndarray, of_rows: np.ndarray) -> Scores:
        """Each text's scores without the rows that are in its own group."""
        return Scores(
            self.regression.wording.held_out(self.wording, groups, of_rows),
            self.regression.typed.held_out(self.typed, groups, of_rows),
            self.kinds,
        )


def _bundled(texts: Passages, most_rows: int) -> Passages:
    """The same texts, with an author's works merged where they are many and short, or too many."""
    _, first, work = np.unique(texts.works, return_index=True, return_inverse=True)
    place = rank(texts.authors[first])
    sizes = np.bincount(texts.authors[first], minlength=texts.authors.max() + 1)
    rows = np.maximum(_ROWS_OF_SHORT_WORKS, np.bincount(texts.authors, texts.lengths) // _SHORT_ROW)
    rows = np.clip(sizes, 1, rows).astype(int)
    fitting = (
        n
        for n in range(min(rows.max(), most_rows), 2, -1)
        if np.minimum(rows, n).sum() <= most_rows
    )
    rows = np.minimum(rows, next(fitting, 2))
    if (rows >= sizes).all():
        return texts
    bundles = place[work] * rows[texts.authors] // np.maximum(sizes, 1)[texts.authors]
    return Passages(
        texts.proses, texts.authors, numbered(texts.authors * (bundles.max() + 1) + bundles)
    )
