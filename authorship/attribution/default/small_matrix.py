"""A matrix kept as small integers, which is how models and backgrounds store their weights."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from authorship.records import Record, array, field, require


@dataclass(frozen=True, eq=False)
class SmallMatrix:
    """Each value is a whole number of `steps`, times the scale of its row."""

    steps: np.ndarray
    scales: np.ndarray

    @classmethod
    def of(cls, matrix: np.ndarray, top: int) -> "SmallMatrix":
        """Each row's largest value becomes `top`. Fewer steps compress better."""
        scales = (np.abs(matrix).max(axis=1, initial=0) / top + 1e-20).astype(np.float32)
        return cls(
            np.rint(matrix / scales[:, None]).astype(np.int8 if top < 128 else np.int16), scales
        )

    @cached_property
    def values(self) -> np.ndarray:
        return self.steps * self.scales[:, None]

    def to_record(self) -> Record:
        return {"steps": self.steps, "scales": self.scales}

    @classmethod
    def from_record(cls, record: Record, n_rows: int | None) -> "SmallMatrix":
        is_wide = field(record, "steps", np.ndarray).dtype == np.int16
        steps = array(record, "steps", np.int16 if is_wide else np.int8, n_rows, None)
        scales = array(record, "scales", np.float32, len(steps))
        require(((scales >= 0) & (scales < 1e3)).all(), "scales")
        return cls(steps, scales)
