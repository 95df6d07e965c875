"""The background: what many other authors show about which habits are a writer's own."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cache, cached_property
from pathlib import Path

import numpy as np

from authorship.attribution.default.views import Lexicon, restore_lexicons
from authorship.attribution.storage.archive import read_archive, write_archive
from authorship.files import StrPath
from authorship.records import Record, array, field, indices, require
from authorship.results import Result, Table

SHIPPED = Path(__file__).with_name("literature.background")


@dataclass(frozen=True, eq=False)
class Cohort:
    """What standings (see cohort.py) are usual, measured on `works` works at each of `lengths`.

    `own` and `others`, of shape (lengths, quantiles), are those of a text with its own author and
    with someone else.
    """

    lengths: np.ndarray
    works: np.ndarray
    own: np.ndarray
    others: np.ndarray
    least_coverage: float

    @classmethod
    def from_record(cls, record: Record) -> "Cohort":
        lengths = array(record, "lengths", np.float64, None)
        require(len(lengths) and lengths.min() >= 1, "a length is out of range")
        sides = [array(record, name, np.float64, len(lengths), None) for name in ("own", "others")]
        require(
            all(side.size and abs(side).max() < 2 for side in sides), "a standing is impossible"
        )
        works = indices(record, "works", 1, 2**31, len(lengths))
        return cls(lengths, works, sides[0], sides[1], field(record, "least_coverage", float))


@dataclass(frozen=True, repr=False, eq=False)
class Background(Result):
    """Aggregate weights over short n-grams. It holds no text, and nothing of any one work.

    `directions` (columns, directions) are those along which texts vary without a change of
    author, as bytes; `scales` (columns) restores their size.
    """

    lexicons: Sequence[Lexicon]
    directions: np.ndarray
    scales: np.ndarray
    n_authors: int
    n_works: int
    cohort: Cohort | None = None

    @cached_property
    def axes(self) -> np.ndarray:
        """Shape (columns, directions). The similarity x·y becomes x·y − (x @ axes)·(y @ axes)."""
        return self.directions * self.scales[:, None]

    def save(self, path: StrPath) -> None:
        record = {part.name: getattr(self, part.name) for part in fields(self)}
        record["lexicons"] = [lexicon.to_record() for lexicon in self.lexicons]
        record["cohort"] = self.cohort and vars(self.cohort)
        write_archive(path, "background", record)

    @classmethod
    def from_record(cls, record: Record) -> "Background":
        lexicons = restore_lexicons(record)
        width = sum(map(len, lexicons))
        directions = array(record, "directions", np.int8, width, None)
        scales = array(record, "scales", np.float32, width)
        require(0 < directions.shape[1] <= 4096, "there are too many directions, or none")
        require(((scales >= 0) & (scales <= 1 / 126)).all(), "a scale is out of range")
        n_authors, n_works = (field(record, name, int) for name in ("n_authors", "n_works"))
        cohort = Cohort.from_record(record["cohort"]) if record.get("cohort") else None
        return cls(lexicons, directions, scales, n_authors, n_works, cohort)

    def to_json(self) -> Record:
        columns, directions = self.directions.shape
        return {
            "authors": self.n_authors,
            "works": self.n_works,
            "columns": columns,
            "directions": directions,
        }

    def tables(self) -> list[Table]:
        sizes = self.to_json()
        return [Table("Background", list(sizes), [list(sizes.values())])]


def load_background(source: Background | StrPath | None = None) -> Background:
    """The background in this file; by default the shipped one, of literature up to about 1960."""
    if isinstance(source, Background):
        return source
    return (
        _shipped() if source is None else read_archive(source, "background", Background.from_record)
    )


@cache
def _shipped() -> Background:
    return load_background(SHIPPED)
