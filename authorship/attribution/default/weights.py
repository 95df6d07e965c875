"""A fitted linear map from a text's vector to its scores, in whichever form is smaller."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from authorship.attribution.default.lexicon import Rows
from authorship.attribution.default.space import SmallMatrix
from authorship.features.batches import ranges
from authorship.records import Record, array, field, require


@dataclass(frozen=True, eq=False)
class Postings:
    """A sparse table: column `j` has `values` for `holders`, both at `bounds[j]:bounds[j + 1]`."""

    bounds: np.ndarray
    holders: np.ndarray
    values: np.ndarray

    def gather(self, columns: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The entries of these columns: which of them each is in, its holder and its value."""
        starts = self.bounds[columns]
        which, entries = ranges(starts, self.bounds[columns + 1] - starts)
        return which, self.holders[entries], self.values[entries]

    def table(self, columns: np.ndarray, n_holders: int) -> np.ndarray:
        """Shape (columns, holders)."""
        which, holders, values = self.gather(columns)
        table = np.zeros((len(columns), n_holders), self.values.dtype)
        table[which, holders] = values
        return table

    def to_record(self) -> Record:
        return dict(vars(self))

    @classmethod
    def from_record(cls, record: Record, n_columns: int, n_holders: int, kind: type) -> "Postings":
        bounds = array(record, "bounds", np.int32, n_columns + 1)
        require(bounds[0] == 0 and (np.diff(bounds) >= 0).all(), "bounds")
        holders = array(record, "holders", np.uint16, int(bounds[-1]))
        require(not len(holders) or holders.max() < n_holders, "holders")
        return cls(bounds, holders, array(record, "values", kind, len(holders)))


@dataclass(frozen=True, eq=False)
class Weights:
    """With few candidates, one of `blocks` has a weight for each column and output.

    With many, that would be mostly redundant. Then a vector first meets the `blocks`, which cover
    the background's columns, and the known `works`, whose values are steps of `work_scales`;
    `mixing` turns those products into the outputs.
    """

    blocks: tuple[SmallMatrix, ...]
    works: Postings | None = None
    work_scales: np.ndarray | None = None
    mixing: np.ndarray | None = None

    @property
    def n_outputs(self) -> int:
        return self._width if self.mixing is None else self.mixing.shape[1]

    def outputs(self, vectors: Rows) -> np.ndarray:
        """Shape (texts, outputs). Each text is multiplied alone, so no other can sway it."""
        spans = list(pairwise(vectors.bounds.tolist()))
        products = [_times_block(vectors, spans, block) for block in self.blocks]
        if self.mixing is None:
            return products[0]
        mixing = self.mixing
        with_works = np.array([self._times_works(vectors, slice(*span)) for span in spans])
        return np.array([row @ mixing for row in np.hstack([*products, with_works])])

    def of_columns(self, columns: np.ndarray) -> np.ndarray:
        """Shape (columns, outputs): the weights themselves."""
        tables = []
        for block in self.blocks:
            rows = np.minimum(columns, len(block.scales) - 1)
            tables.append(block.steps[rows] * (block.scales[rows] * (rows == columns))[:, None])
        if self.works is None or self.work_scales is None:
            return tables[0]
        works = self.works.table(columns, self._n_works) * self.work_scales[columns, None]
        return np.hstack([*tables, works]) @ self.mixing

    def to_record(self) -> Record:
        works = self.works and self.works.to_record()
        return vars(self) | {"blocks": [block.to_record() for block in self.blocks], "works": works}

    @classmethod
    def from_record(cls, record: Record, n_columns: int) -> "Weights":
        blocks = tuple(
            SmallMatrix.from_record(each, None) for each in field(record, "blocks", list)
        )
        if record.get("mixing") is None:
            require(len(blocks) == 1 and len(blocks[0].scales) == n_columns, "blocks")
            return cls(blocks)
        mixing = array(record, "mixing", np.float32, None, None)
        n_works = len(mixing) - sum(block.steps.shape[1] for block in blocks)
        require(n_works > 0 and all(len(block.scales) for block in blocks), "mixing")
        works = Postings.from_record(field(record, "works", dict), n_columns, n_works, np.int8)
        scales = array(record, "work_scales", np.float32, n_columns)
        require(max(np.abs(mixing).max(initial=0), np.abs(scales).max(initial=0)) < 1e6, "mixing")
        return cls(blocks, works, scales, mixing)

    @property
    def _width(self) -> int:
        return sum(block.steps.shape[1] for block in self.blocks)

    @property
    def _n_works(self) -> int:
        return 0 if self.mixing is None else len(self.mixing) - self._width

    def _times_works(self, vectors: Rows, span: slice) -> np.ndarray:
        assert self.works is not None and self.work_scales is not None
        columns = vectors.columns[span]
        which, works, steps = self.works.gather(columns)
        values = vectors.values[span] * self.work_scales[columns]
        return np.bincount(works, values[which] * steps, self._n_works)


def _times_block(vectors: Rows, spans: list[tuple[int, int]], block: SmallMatrix) -> np.ndarray:
    products = np.zeros((len(spans), block.steps.shape[1]), np.float32)
    if not len(block.scales):
        return products
    rows = np.minimum(vectors.columns, len(block.scales) - 1)
    values = vectors.values * block.scales[rows] * (rows == vectors.columns)
    for product, (start, end) in zip(products, spans, strict=True):
        steps = block.steps.take(rows[start:end], axis=0)
        np.dot(values[start:end], steps.astype(np.float32), out=product)
    return products
