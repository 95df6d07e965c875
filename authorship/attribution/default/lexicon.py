"""From counts to vectors: which items have a column, and what each weighs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from authorship.attribution.default.constants import Counting
from authorship.attribution.default.ngrams import MOST_TEXTS, N_CODES, Batch, in_batches, view_of
from authorship.features.batches import in_threads
from authorship.features.counting import Counts
from authorship.features.keys import find_keys, run_bounds
from authorship.records import Record, array, field, require


class Counted(NamedTuple):
    """The counts of a batch of texts, and the texts' lengths."""

    counts: Counts
    lengths: np.ndarray


class Rows(NamedTuple):
    """Vectors by rows: text `i` has `values` in `columns`, both at `bounds[i]:bounds[i + 1]`."""

    bounds: np.ndarray
    columns: np.ndarray
    values: np.ndarray

    def squares(self) -> np.ndarray:
        """The square of each vector's length."""
        sums = np.add.reduceat(np.append(self.values**2, np.float32(0)), self.bounds[:-1])
        return sums * (np.diff(self.bounds) > 0)


@dataclass(frozen=True, eq=False)
class Lexicon:
    """The background's sorted `items` are the first columns, and the corpus's `own_items` follow.

    `weights` and `rates` (occurrences per character in the background) have an entry for each of
    the former, and a last one for every other item.
    """

    counting: Counting
    character_rates: np.ndarray
    items: np.ndarray
    weights: np.ndarray
    rates: np.ndarray
    own_items: np.ndarray

    def __len__(self) -> int:
        return len(self.items) + len(self.own_items)

    def batch(self, texts: Sequence[str]) -> Batch:
        return Batch(texts, self.counting, self.character_rates)

    def count(self, texts: Sequence[str]) -> list[Counted]:
        return in_threads(self.count_batch, in_batches(texts))

    def count_batch(self, texts: Sequence[str]) -> Counted:
        batch = self.batch(texts)
        return Counted(batch.counts(), batch.lengths)

    def columns_of(self, items: np.ndarray) -> np.ndarray:
        """The column of each item, or -1."""
        columns = find_keys(self.items, items)
        others = np.flatnonzero(columns < 0)
        own = find_keys(self.own_items, items[others])
        columns[others] = np.where(own >= 0, own + len(self.items), -1)
        return columns.astype(np.int32)

    def vectors(self, counted: Counted) -> Rows:
        """An item without a column counts towards a vector's length, and is then left out."""
        counts, lengths = counted
        columns = self.columns_of(counts.items)
        cells = counts.rows, np.repeat(columns, np.diff(counts.bounds))
        return by_rows(*cells, self.values(counts, lengths, columns), counts.n_rows)

    def values(self, counts: Counts, lengths: np.ndarray, columns: np.ndarray) -> np.ndarray:
        """The value of each count. A text's views are equally long, and together of length 1."""
        entries, spreads = np.minimum(columns, len(self.items)), np.diff(counts.bounds)
        expected = np.repeat(self.rates[entries], spreads) * lengths.astype(np.float32)[counts.rows]
        values = self._levelled(counts.values, expected) * np.repeat(self.weights[entries], spreads)
        parts = np.repeat(view_of(counts.items) * np.int32(counts.n_rows), spreads) + counts.rows
        squares = np.bincount(parts, values * values) * len(self.counting.views)
        return values / np.sqrt(squares, dtype=np.float32)[parts]

    def extended(self, counted: Sequence[Counted], most: int) -> "Lexicon":
        """The same with columns for the items that most of these texts have, up to `most` more."""
        items, spreads = spread_of_items(counted)
        spreads[find_keys(self.items, items) >= 0] = 0
        return replace(self, own_items=items[spreads >= fewest_to_keep(spreads, most)])

    def to_record(self) -> Record:
        codes = np.flatnonzero(self.character_rates).astype(np.uint16)
        characters = {"characters": codes, "character_rates": self.character_rates[codes]}
        arrays = {name: getattr(self, name) for name in ("items", "weights", "rates", "own_items")}
        return {"counting": self.counting.to_record(), **characters, **arrays}

    @classmethod
    def from_record(cls, record: Record) -> "Lexicon":
        items, own_items = (array(record, name, np.uint64, None) for name in ("items", "own_items"))
        weights, rates = (
            array(record, n, np.float32, len(items) + 1) for n in ("weights", "rates")
        )
        codes = array(record, "characters", np.uint16, None)
        character_rates = np.zeros(N_CODES, np.float32)
        character_rates[codes] = array(record, "character_rates", np.float32, len(codes))
        require(all((each[1:] >= each[:-1]).all() for each in (items, own_items)), "items")
        require(((weights > 1e-6) & (weights < 1e6)).all(), "weights")
        require(
            all(((each >= 0) & (each <= 1)).all() for each in (rates, character_rates)), "rates"
        )
        counting = Counting.from_record(field(record, "counting", dict))
        return cls(counting, character_rates, items, weights, rates, own_items)

    def _levelled(self, counts: np.ndarray, expected: np.ndarray) -> np.ndarray:
        """The root of a count that levels off: a hero's name comes in bursts, は at a rate."""
        counts = counts.astype(np.float32)
        ceiling = self.counting.ceiling + self.counting.ceiling_per_expected * expected
        return np.sqrt(counts * (ceiling + 1) / (counts + ceiling))


def by_rows(rows: np.ndarray, columns: np.ndarray, values: np.ndarray, n_rows: int) -> Rows:
    """The cells whose column is not -1. A batch has so few rows that one radix pass sorts them."""
    keys = rows.astype(np.uint8) | np.uint8(MOST_TEXTS) * (columns < 0)  # those sort last
    order = keys.argsort(kind="stable")
    bounds = keys.searchsorted(np.arange(n_rows + 1, dtype=np.uint8), sorter=order)
    return Rows(bounds, columns.take(order[: bounds[-1]]), values.take(order[: bounds[-1]]))


def spread_of_items(counted: Sequence[Counted]) -> tuple[np.ndarray, np.ndarray]:
    """Every item in order, and the number of texts that have it."""
    keys = [each.counts.items | np.diff(each.counts.bounds).astype(np.uint64) for each in counted]
    merged = np.sort(np.concatenate(keys))  # a batch's spread rides in the item's low bits
    items = merged >> np.uint64(16) << np.uint64(16)
    firsts = run_bounds(items)[:-1]
    return items[firsts], np.add.reduceat((merged - items).astype(np.int64), firsts)


def fewest_to_keep(spreads: np.ndarray, most: int) -> int:
    """The lowest spread, from 1, that at most `most` items reach."""
    at_least = np.bincount(spreads)[::-1].cumsum()[::-1]
    return max(1, int((at_least > most).sum()))


def count_rows(lexicon: Lexicon, counts: Counts) -> Rows:
    """The plain counts, in the lexicon's columns."""
    columns = np.repeat(lexicon.columns_of(counts.items), np.diff(counts.bounds))
    return by_rows(counts.rows, columns, counts.values.astype(np.float32), counts.n_rows)
