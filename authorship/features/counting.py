"""Counting every item in every text, by sorting. Nothing here is fitted."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from authorship.errors import InputError
from authorship.features.keys import find_keys, ngram_keys, run_bounds
from authorship.features.names import parse_feature_set
from authorship.features.prose import Prose
from authorship.features.recipe import Recipe
from authorship.features.units import KINDS, Units

# An item is the top 44 bits of its key, which leaves room to sort the row along with it.
_ROW_BITS = np.uint64(20)
MOST_ROWS = 1 << 20


@dataclass(frozen=True)
class Counts:
    """One feature set's counts: a sparse matrix by columns, with a column for each sorted item.

    Item `items[j]` is in the rows `rows[bounds[j]:bounds[j + 1]]`, `values[...]` times each.
    """

    items: np.ndarray
    bounds: np.ndarray
    rows: np.ndarray
    values: np.ndarray
    n_rows: int

    @property
    def columns(self) -> np.ndarray:
        """The column of each value."""
        return np.repeat(np.arange(len(self.items), dtype=np.int32), np.diff(self.bounds))


def count(proses: Sequence[Prose], sets: Sequence[str], depth: int) -> Iterator[Counts]:
    """The counts of each feature set in turn, with a row for each text."""
    for kind, group in groupby(map(parse_feature_set, sets), key=lambda parsed: parsed[0]):
        sequences = [KINDS[kind](prose, depth).keys for prose in proses]
        for _, order in group:
            yield _tally(sequences, [order])


def count_together(proses: Sequence[Prose], kind: str, orders: Sequence[int]) -> Counts:
    """The n-grams of several orders of one kind, counted as if they were one feature set."""
    return _tally([KINDS[kind](prose, Recipe.pos_depth).keys for prose in proses], orders)


def occurrences(prose: Prose, name: str, depth: int) -> tuple[np.ndarray, Units, int]:
    """The items of one feature set in the order of the text, their units, and the set's N.

    Occurrence `i` runs from `units.starts[i]` to `units.ends[i + N - 1]`.
    """
    kind, order = parse_feature_set(name)
    units = KINDS[kind](prose, depth)
    return ngram_keys(units.keys, order) >> _ROW_BITS, units, order


def name_items(items: np.ndarray, proses: Sequence[Prose], name: str, depth: int) -> list[str]:
    """What each item reads as, found by looking for it in the texts; empty if it is not there."""
    names = [""] * len(items)
    missing = np.argsort(items)
    for prose in proses:
        if not len(missing):
            break
        present, units, order = occurrences(prose, name, depth)
        sieve = np.zeros(1 << 16, bool)  # most occurrences are of items that have a name by now
        sieve[items[missing].astype(np.uint16)] = True
        likely = np.flatnonzero(sieve[present.astype(np.uint16)])
        distinct, first = np.unique(present[likely], return_index=True)
        places = find_keys(distinct, items[missing])
        for item, place in zip(missing[places >= 0], places[places >= 0], strict=True):
            names[item] = units.name(likely[first[place]], order)
        missing = missing[places < 0]
    return names


def _tally(sequences: list[np.ndarray], orders: Sequence[int]) -> Counts:
    if len(sequences) > MOST_ROWS:
        raise InputError(
            f"There are {len(sequences):,} texts, and the limit is {MOST_ROWS:,}. Join short ones."
        )
    lengths = [sum(max(0, len(keys) - order + 1) for order in orders) for keys in sequences]
    grams = (ngram_keys(keys, order) for keys in sequences for order in orders)
    keys = np.concatenate([np.empty(0, np.uint64), *grams])
    keys &= ~np.uint64(MOST_ROWS - 1)
    keys |= np.repeat(np.arange(len(sequences), dtype=np.uint32), lengths)
    keys.sort()
    runs = run_bounds(keys)
    cells = keys[runs[:-1]]
    rows = cells.astype(np.int32) & (MOST_ROWS - 1)
    cells >>= _ROW_BITS
    bounds = run_bounds(cells)
    return Counts(cells[bounds[:-1]], bounds, rows, np.diff(runs).astype(np.int32), len(sequences))
