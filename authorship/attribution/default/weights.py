"""A fitted linear map from a text's vector to its scores, in whichever form is smaller."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from authorship.attribution.default.lexicon import Rows
from authorship.attribution.default.small_matrix import SmallMatrix
from authorship.attribution.default.work_table import WorkTable
from authorship.features.batches import batches
from authorship.records import Record, array, field, require

_ROWS_AT_A_TIME = 4000  # of a block, so that they stay in the processor's cache


@dataclass(frozen=True, eq=False)
class Weights:
    """With few candidates, one of `blocks` has a weight for each column and output.

    With many, that would be mostly redundant. Then a vector is first multiplied by the `blocks`,
    which cover the background's columns, and by the known `works`. `mixing` turns those products
    into the outputs.
    """

    blocks: tuple[SmallMatrix, ...]
    works: WorkTable | None = None
    mixing: np.ndarray | None = None

    @property
    def n_outputs(self) -> int:
        return (self.blocks[0].steps if self.mixing is None else self.mixing).shape[1]

    def outputs(self, vectors: Rows) -> np.ndarray:
        """Shape (texts, outputs). Each text is multiplied alone, so no other can sway it."""
        spans = list(pairwise(vectors.bounds.tolist()))
        products = [_times_block(vectors, spans, block) for block in self.blocks]
        if self.works is None:
            return products[0]
        with_works = np.array(
            [self.works.products(vectors.columns[a:b], vectors.values[a:b]) for a, b in spans],
            np.float32,
        )
        return np.array([row @ self.mixing for row in np.hstack([*products, with_works])])

    def of_columns(self, columns: np.ndarray) -> np.ndarray:
        """Shape (columns, outputs): the weights themselves, which are 0 for a column it lacks."""
        tables = []
        for block in self.blocks:
            rows, scales = _rows_and_scales(columns, block.scales)
            tables.append(block.steps[rows] * scales[:, None])
        if self.works is None:
            return tables[0]
        rows, scales = _rows_and_scales(columns, self.works.scales)
        works = self.works.of_columns(rows) * scales[:, None]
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
        require(np.abs(mixing).max(initial=0) < 1e6, "mixing")
        works = WorkTable.from_record(field(record, "works", dict), n_columns, n_works)
        return cls(blocks, works, mixing)


def _rows_and_scales(columns: np.ndarray, scales: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each column's row in a table that has these scales, and its scale: 0 if it has no row."""
    rows = np.clip(columns, 0, len(scales) - 1)
    return rows, scales[rows] * (rows == columns)


def _times_block(vectors: Rows, spans: list[tuple[int, int]], block: SmallMatrix) -> np.ndarray:
    products = np.zeros((len(spans), block.steps.shape[1]), np.float32)
    rows, scales = _rows_and_scales(vectors.columns, block.scales)
    values = vectors.values * scales
    for group in batches([range(*span) for span in spans], _ROWS_AT_A_TIME):
        first, last = spans[group][0][0], spans[group][-1][1]
        steps = block.steps.take(rows[first:last], axis=0).astype(np.float32)
        for product, (start, end) in zip(products[group], spans[group], strict=True):
            np.dot(values[start:end], steps[start - first : end - first], out=product)
    return products
