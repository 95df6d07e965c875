"""The known works' vectors, kept by columns so that a text meets only the items that it has."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from authorship.features.batches import ranges
from authorship.records import Record, array, field, indices, require


@dataclass(frozen=True, eq=False)
class Postings:
    """A sparse table: column `j` has `values` in `rows`, both at `bounds[j]:bounds[j + 1]`."""

    bounds: np.ndarray
    rows: np.ndarray
    values: np.ndarray

    def gather(self, columns: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The entries of these columns: which of them each is in, its row and its value."""
        starts = self.bounds[columns]
        which, entries = ranges(starts, self.bounds[columns + 1] - starts)
        return which, self.rows[entries], self.values[entries]

    def table(self, columns: np.ndarray, n_rows: int) -> np.ndarray:
        """Shape (columns, rows)."""
        which, rows, values = self.gather(columns)
        table = np.zeros((len(columns), n_rows), self.values.dtype)
        table[which, rows] = values
        return table

    def to_record(self) -> Record:
        return dict(vars(self))

    @classmethod
    def from_record(cls, record: Record, n_columns: int, n_rows: int, kind: type) -> "Postings":
        bounds = array(record, "bounds", np.int32, n_columns + 1)
        require(bounds[0] == 0 and (np.diff(bounds) >= 0).all(), "bounds")
        rows = array(record, "rows", np.uint16, int(bounds[-1]))
        require(not len(rows) or rows.max() < n_rows, "rows")
        return cls(bounds, rows, array(record, "values", kind, len(rows)))


@dataclass(frozen=True, eq=False)
class WorkTable:
    """A value is a whole number of steps of its column's scale.

    The `common` columns, which many works have, are the rows of `full`. The others are in `rare`.
    """

    scales: np.ndarray
    common: np.ndarray
    full: np.ndarray
    rare: Postings

    @property
    def n_works(self) -> int:
        return self.full.shape[1]

    def products(self, columns: np.ndarray, values: np.ndarray) -> np.ndarray:
        """One text's inner product with each work."""
        values, places = values * self.scales[columns], self._places[columns]
        which, works, steps = self.rare.gather(columns)
        from_common = values[places >= 0] @ self.full[places[places >= 0]].astype(np.float32)
        return from_common + np.bincount(works, values[which] * steps, self.n_works)

    def of_columns(self, columns: np.ndarray) -> np.ndarray:
        """Shape (columns, works), in steps."""
        table, places = self.rare.table(columns, self.n_works), self._places[columns]
        table[places >= 0] = self.full[places[places >= 0]]
        return table

    def to_record(self) -> Record:
        arrays = {name: getattr(self, name) for name in ("scales", "common", "full")}
        return arrays | {"rare": self.rare.to_record()}

    @classmethod
    def from_record(cls, record: Record, n_columns: int, n_works: int) -> "WorkTable":
        scales = array(record, "scales", np.float32, n_columns)
        require(np.abs(scales).max(initial=0) < 1e6, "scales")
        common = indices(record, "common", 0, n_columns, None)
        full = array(record, "full", np.int8, len(common), n_works)
        rare = Postings.from_record(field(record, "rare", dict), n_columns, n_works, np.int8)
        return cls(scales, common, full, rare)

    @cached_property
    def _places(self) -> np.ndarray:
        """Each column's row of `full`, or -1."""
        places = np.full(len(self.scales), -1, np.int32)
        places[self.common] = np.arange(len(self.common))
        return places
