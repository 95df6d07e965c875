"""From counts to a table of relative frequencies, whose columns are fitted on training rows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import numpy as np

from authorship.features.counting import Counts, count, name_items
from authorship.features.keys import find_keys, string_keys
from authorship.features.names import MEASURES, OTHER, WORD_LIST
from authorship.features.prose import Prose, lengths_of, lists_of
from authorship.features.recipe import Recipe
from authorship.records import Record, array, field, require, strings

if TYPE_CHECKING:
    from scipy.sparse import csr_matrix

# The published study pools items seen under 50 times in its novels, and 3 to 10 in its blogs.
_HIGHEST_THRESHOLD = 50
_CHARACTERS_PER_COUNT = 50_000


@dataclass(frozen=True)
class CountTable:
    """Several feature sets' counts of the same texts. Count once; each split only picks rows."""

    sets: dict[str, Counts]
    lengths: np.ndarray

    @classmethod
    def of(cls, proses: Sequence[Prose], recipe: Recipe) -> "CountTable":
        counts = count(proses, recipe.sets, recipe.pos_depth)
        return cls(dict(zip(recipe.sets, counts, strict=True)), lengths_of(proses))

    @classmethod
    def summing(cls, tables: Sequence["CountTable"]) -> "CountTable":
        """A row for each table, with its totals. That is enough to fit a vocabulary on."""
        sets = {
            name: Counts.of([(each.sets[name].items, each.sets[name].totals) for each in tables])
            for name in tables[0].sets
        }
        return cls(sets, np.array([each.lengths.sum() for each in tables]))


@dataclass(frozen=True)
class Vocabulary:
    """For each feature set, its items from commonest to rarest. One more column pools the rest.

    A user's words keep the order of their list. A set of measures has no items, and fixed columns.
    """

    items: dict[str, np.ndarray]
    names: tuple[str, ...] = ()

    @classmethod
    def fit(cls, table: CountTable, recipe: Recipe, rows: np.ndarray | None = None) -> "Vocabulary":
        """The columns that these rows, or all rows, call for."""
        training = np.zeros(len(table.lengths), bool)
        training[slice(None) if rows is None else rows] = True
        automatic = 1 + table.lengths[training].sum() // _CHARACTERS_PER_COUNT
        threshold = recipe.min_count or min(automatic, _HIGHEST_THRESHOLD)
        items = {
            name: _commonest(table.sets[name], training, threshold)[: recipe.max_columns]
            for name in recipe.sets
        }
        if WORD_LIST in items:
            items[WORD_LIST] = string_keys(lists_of(recipe).counted)
        return cls(items)

    def named(self, proses: Sequence[Prose], recipe: Recipe) -> "Vocabulary":
        """The same with readable `names`, read off the texts it was fitted on."""
        names = [
            f"{name}:{column}"
            for name, items in self.items.items()
            for column in MEASURES.get(name) or [*_item_names(name, items, proses, recipe), OTHER]
        ]
        return replace(self, names=tuple(names))

    @property
    def width(self) -> int:
        return sum(block.stop - block.start for block in self.blocks.values())

    @property
    def blocks(self) -> dict[str, slice]:
        """The columns of each feature set."""
        blocks, start = {}, 0
        for name, items in self.items.items():
            width = len(MEASURES[name]) if name in MEASURES else len(items) + 1
            blocks[name] = slice(start, start := start + width)
        return blocks

    def dense(self, table: CountTable, *, relative: bool = True) -> np.ndarray:
        """Shape (texts, columns). Each set's relative frequencies add up to 1, or are all 0."""
        rows, columns, values = self.cells(table, relative)
        size = len(table.lengths) * self.width
        return np.bincount(rows * self.width + columns, values, size).reshape(-1, self.width)

    def sparse(self, table: CountTable, *, relative: bool = True) -> "csr_matrix":
        """The same numbers as `dense`."""
        from scipy.sparse import csr_matrix

        rows, columns, values = self.cells(table, relative)
        return csr_matrix((values, (rows, columns)), (len(table.lengths), self.width))

    def to_record(self) -> Record:
        return {"items": dict(self.items), "names": list(self.names)}

    @classmethod
    def from_record(cls, record: Record, recipe: Recipe) -> "Vocabulary":
        stored = field(record, "items", dict)
        items = {name: array(stored, name, np.uint64, None) for name in recipe.sets}
        vocabulary = cls(items, tuple(strings(record, "names")))
        require(len(vocabulary.names) == vocabulary.width, "columns and their names do not match")
        return vocabulary

    def cells(self, table: CountTable, relative: bool) -> tuple[np.ndarray, ...]:
        """The row, column and value of each cell that is not 0."""
        cells = []
        for name, block in self.blocks.items():
            if (measures := table.sets[name].measures) is not None:
                rows, columns = np.nonzero(measures)
                values = measures[rows, columns]
            else:
                rows, columns, values = _pooled(table.sets[name], self.items[name])
                values = values / np.bincount(rows, values)[rows] if relative else values
            cells.append((rows, columns + block.start, values))
        return tuple(np.concatenate(part) for part in zip(*cells, strict=True))


def _item_names(
    name: str, items: np.ndarray, proses: Sequence[Prose], recipe: Recipe
) -> Sequence[str]:
    if name == WORD_LIST:
        return lists_of(recipe).counted
    return name_items(items, proses, name, recipe.pos_depth)


def _commonest(counts: Counts, training: np.ndarray, threshold: int) -> np.ndarray:
    totals = np.add.reduceat(counts.values * training[counts.rows], counts.bounds[:-1])
    kept = np.flatnonzero(totals >= threshold)
    return counts.items[kept[np.argsort(-totals[kept], kind="stable")]]


def _pooled(counts: Counts, items: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Row, column and count of each cell, with what is not among `items` in the last column."""
    places = find_keys(counts.items, items)
    column_of = np.full(len(counts.items), len(items))
    column_of[places[places >= 0]] = np.flatnonzero(places >= 0)
    columns = np.repeat(column_of, np.diff(counts.bounds))
    known = columns < len(items)
    rest = np.bincount(counts.rows[~known], counts.values[~known])
    others = np.flatnonzero(rest)
    return (
        np.concatenate([counts.rows[known], others]),
        np.concatenate([columns[known], np.full(len(others), len(items))]),
        np.concatenate([counts.values[known], rest[others]]).astype(np.float64),
    )
