"""Fitting the default method: the known works as rows, and a ridge regression in each space."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy import sparse

from authorship.attribution.calibration.kinds import Kinds, genre_directions
from authorship.attribution.calibration.profiles import Profiles
from authorship.attribution.contributions import packed_rates
from authorship.attribution.default.algebra import as_matrix
from authorship.attribution.default.background import Background
from authorship.attribution.default.constants import Fitting
from authorship.attribution.default.embedded import Embedded
from authorship.attribution.default.lexicon import count_rows
from authorship.attribution.default.marks import find_marks, without_marks
from authorship.attribution.default.ridge import Ridge
from authorship.attribution.default.scorer import DefaultScorer, Linear, Scores
from authorship.attribution.default.space import SmallMatrix
from authorship.attribution.default.vectors import StyleVectors
from authorship.attribution.default.weights import Postings, Weights
from authorship.attribution.passages import Passages, rank
from authorship.features.batches import in_threads
from authorship.splits import numbered

_ROWS_OF_SHORT_WORKS, _SHORT_ROW = 16, 3000  # past so many, short works share rows of this length
_MOST_DENSE_AUTHORS = 64
_MOST_OWN_COLUMNS = 800_000
_MOST_RATES = (
    2_000_000  # past so many, an item that an author used only twice is not kept for `explain`
)


class Regression:
    """`rows` has a passage for each work, or for several of an author's where they are many."""

    def __init__(self, texts: Passages, background: Background, fitting: Fitting) -> None:
        self.background, self.fitting = background, fitting
        self.bundled = _bundled(texts, fitting.most_rows)
        self.rows = self.bundled.joined(fitting.longest_work)
        wording = background.wording.vectors(self.rows.texts)
        self.marks = find_marks(self.rows, wording, background, fitting)
        own_columns = max(fitting.own_columns, fitting.own_weights // len(self.marks))
        self._counted = background.typed.lexicon.count(self.rows.texts)
        self.known = Embedded(
            self.rows.texts,
            without_marks(wording, self.rows.authors, self.marks, background),
            background.typed.vectors_of(self._counted, min(own_columns, _MOST_OWN_COLUMNS)),
            background,
        )
        products = self.known.products(np.arange(len(self.rows)))
        self.wording, self.typed = (Ridge(each, self.rows.authors, fitting) for each in products)

    @cached_property
    def profiles(self) -> Profiles:
        return Profiles.of(self.wording, self.known.kinds, [each.is_clear for each in self.marks])

    def scorer(self) -> DefaultScorer:
        return DefaultScorer(
            self._linear(self.known.wording, self.wording, self.background.impostors),
            self._linear(self.known.typed, self.typed, None),
            self._rates(),
            self.fitting.longest_work,
            self.fitting.typed_share,
            self.fitting.typed_reach,
        )

    def compare(self, texts: Sequence[str]) -> "Comparison":
        """These texts beside the rows, to be scored with some of those held out."""
        others = self.known.others(texts)
        wording = others.wording.inner_products(self.known.wording)
        wording = np.hstack([wording, others.with_impostors[:, self.wording.kept]])
        return Comparison(
            self, wording, others.typed.inner_products(self.known.typed), others.kinds
        )

    def try_works(self, excerpts: Passages) -> tuple[Passages, Scores]:
        """These excerpts of the rows and then the rows, each scored without its own work."""
        tried, rows = Passages.of([excerpts, self.rows]), self.rows
        scores = self.compare(excerpts.texts).with_rows().held_out(tried.works, rows.works)
        scores.wording[np.bincount(rows.works)[tried.works] > 1] = np.nan  # filed under two authors
        return tried, scores

    def _linear(self, works: StyleVectors, ridge: Ridge, impostors: SmallMatrix | None) -> Linear:
        """A row's vector is x − D p, for directions D, so the weights are Xᵀα − D Pᵀα."""
        directions, duals = works.space.directions, ridge.duals.astype(np.float32)
        on_works, projections = duals[: len(works)], works.projections
        blocks, on_blocks = [directions], []
        if impostors is not None:
            blocks.append(SmallMatrix(impostors.steps[:, ridge.kept], impostors.scales))
            on_blocks.append(duals[len(works) :])
            projections = np.vstack([projections, self.background.impostor_projections[ridge.kept]])
        mixing = np.vstack([-projections.T @ duals, *on_blocks, on_works])
        if impostors is not None:
            genres = genre_directions(np.eye(len(mixing), projections.shape[1], dtype=np.float32))
            mixing = np.hstack([mixing, genres])
        form = _dense if len(ridge.sizes) <= _MOST_DENSE_AUTHORS else _factored
        return Linear(works.space.lexicon, form(blocks, works, mixing))

    def _rates(self) -> Postings:
        lexicon, members = self.known.typed.space.lexicon, self.wording.members
        batches = in_threads(lambda each: count_rows(lexicon, each.counts), self._counted)
        counts = (
            sparse.csr_array(members.T, dtype=np.float32) @ as_matrix(batches, len(lexicon))
        ).tocsc()
        if counts.nnz > _MOST_RATES:
            counts.data[counts.data < 3] = 0
            counts.eliminate_zeros()
        lengths = (members.T @ self.rows.lengths).astype(np.float32)
        return _postings(counts, packed_rates(counts.data / lengths[counts.indices]))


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


def _dense(blocks: list[SmallMatrix], works: StyleVectors, mixing: np.ndarray) -> Weights:
    *on_blocks, on_works = np.split(mixing, np.cumsum([each.steps.shape[1] for each in blocks]))
    weights = works.matrix.T @ on_works
    for block, part in zip(blocks, on_blocks, strict=True):
        weights[: len(block.scales)] += block.values @ part
    return Weights((SmallMatrix.of(weights, 32_767),))


def _factored(blocks: list[SmallMatrix], works: StyleVectors, mixing: np.ndarray) -> Weights:
    matrix = works.by_columns.copy()
    scales = (abs(matrix).max(axis=0).toarray().ravel() / 127 + 1e-20).astype(np.float32)
    matrix.data = np.rint(matrix.data / np.repeat(scales, np.diff(matrix.indptr)))
    matrix.eliminate_zeros()
    steps = matrix.data.astype(np.int8)  # where marks were filled in, a value can be negative
    return Weights(tuple(blocks), _postings(matrix, steps), scales, mixing)


def _postings(matrix: sparse.csc_array, values: np.ndarray) -> Postings:
    return Postings(matrix.indptr.astype(np.int32), matrix.indices.astype(np.uint16), values)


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
