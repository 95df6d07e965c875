"""A space of texts: a lexicon, and the directions in it that say nothing of the author."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from authorship.attribution.default.lexicon import Counted, Lexicon
from authorship.records import Record, array, field, require

if TYPE_CHECKING:
    from authorship.attribution.default.vectors import StyleVectors

_MOST_DIRECTIONS = 4096


@dataclass(frozen=True, eq=False)
class SmallMatrix:
    """A matrix kept as small integers, with a scale for each row."""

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


@dataclass(frozen=True, eq=False)
class Space:
    """`directions` has a row for each of the lexicon's items, and the strongest direction first."""

    lexicon: Lexicon
    directions: SmallMatrix

    def vectors(self, texts: Sequence[str], own_columns: int = 0) -> "StyleVectors":
        """The texts' vectors, with up to `own_columns` more columns for items of their own."""
        return self.vectors_of(self.lexicon.count(texts), own_columns)

    def vectors_of(self, counted: Sequence[Counted], own_columns: int = 0) -> "StyleVectors":
        from authorship.attribution.default.vectors import StyleVectors

        lexicon = self.lexicon.extended(counted, own_columns) if own_columns else self.lexicon
        return StyleVectors.of(counted, Space(lexicon, self.directions))

    def to_record(self) -> Record:
        return {"lexicon": self.lexicon.to_record(), "directions": self.directions.to_record()}

    @classmethod
    def from_record(cls, record: Record) -> "Space":
        lexicon = Lexicon.from_record(field(record, "lexicon", dict))
        directions = SmallMatrix.from_record(field(record, "directions", dict), len(lexicon))
        require(0 < directions.steps.shape[1] <= _MOST_DIRECTIONS, "directions")
        require(not len(lexicon.own_items) and directions.scales.max(initial=0) < 1, "directions")
        return cls(lexicon, directions)
