"""From counts to vectors: which items have a column, and what each weighs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from authorship.attribution.default.constants import Counting
from authorship.attribution.default.ngrams import (
    MOST_TEXTS,
    N_CODES,
    Batch,
    Counted,
    in_batches,
    view_of,
)
from authorship.features.counting import Counts
from authorship.features.keys import find_keys, run_bounds
from authorship.records import Record, array, field, require
from authorship.threads import in_threads


class Rows(NamedTuple):
    """Vectors by rows: text `i` has `values` in `columns`, both at `bounds[i]:bounds[i + 1]`."""

    bounds: np.ndarray
    columns: np.ndarray
    values: np.ndarray

    def where(self, wanted: np.ndarray) -> "Rows":
        kept = np.flatnonzero(wanted)
        return Rows(kept.searchsorted(self.bounds), self.columns[kept], self.values[kept])


class Vectors(NamedTuple):
    """A batch's vectors. The `wording` has only the background's columns.

    `unlisted` (texts, views) is the share of each view of the wording that is not in those columns.
    """

    wording: Rows
    typed: Rows
    unlisted: np.ndarray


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
        return self.batch(texts).count()

    def columns_of(self, items: np.ndarray) -> np.ndarray:
        """The column of each item, or -1."""
        columns = find_keys(self.items, items)
        others = np.flatnonzero(columns < 0)
        own = find_keys(self.own_items, items[others])
        columns[others] = np.where(own >= 0, own + len(self.items), -1)
        return columns.astype(np.int32)

    def vectors(self, counted: Counted) -> Vectors:
        """A text's views are equally long, and together of length 1.

        An item without a column counts towards that length, and is then left out.
        """
        counts, n_views = counted.counts, len(self.counting.views)
        sizes, columns = np.diff(counts.bounds), self.columns_of(counts.items)
        entries = np.minimum(columns, len(self.items))
        ceilings = np.repeat(self.rates[entries], sizes)
        ceilings *= (self.counting.ceiling_per_expected * counted.lengths).astype("f4")[counts.rows]
        ceilings += np.float32(self.counting.ceiling)
        weights = np.repeat(self.weights[entries], sizes)
        views = view_of(counts.items)
        views[views >= n_views] = 0  # a minor view is part of the first
        parts = np.repeat(views, sizes) + counts.rows * np.intp(n_views)
        wording, typed = (
            _normalised(_levelled(each, ceilings) * weights, parts, n_views)
            for each in (counted.wording, counts.values)
        )
        columns = np.repeat(columns, sizes)
        is_unlisted = columns.view(np.uint32) >= len(self.items)  # as -1 is, when unsigned
        unlisted = np.bincount(parts, (wording * is_unlisted) ** 2, counts.n_rows * n_views)
        wording *= ~is_unlisted
        bounds, order = by_rows(counts.rows, columns >= 0, counts.n_rows)
        columns, wording = columns[order], wording[order]
        return Vectors(
            Rows(bounds, columns, wording).where(wording > 0),
            Rows(bounds, columns, typed[order]),
            unlisted.reshape(-1, n_views) * n_views,
        )

    def extended(self, counted: Sequence[Counted], most: int) -> "Lexicon":
        """The same with columns for the items that most of these texts have, up to `most` more."""
        if not most or not counted:
            return self
        items, frequencies = document_frequencies(counted)
        frequencies[find_keys(self.items, items) >= 0] = 0
        return replace(self, own_items=items[frequencies >= fewest_to_keep(frequencies, most)])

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


def _levelled(counts: np.ndarray, ceilings: np.ndarray) -> np.ndarray:
    """The root of a count that levels off: a hero's name comes in bursts, は at a rate."""
    counts = counts.astype(np.float32)
    return np.sqrt(counts * (ceilings + 1) / (counts + ceilings))


def _normalised(values: np.ndarray, parts: np.ndarray, n_views: int) -> np.ndarray:
    """The values of each part, which is one view of one text, get the length 1 / √views."""
    squares = np.bincount(parts, values * values) * n_views
    return values * (np.maximum(squares, 1e-20) ** -0.5).astype(np.float32)[parts]


def by_rows(rows: np.ndarray, wanted: np.ndarray, n_rows: int) -> tuple[np.ndarray, np.ndarray]:
    """Each row's bounds, and the order that sorts the wanted cells by row.

    A batch has so few rows that one radix pass sorts them.
    """
    keys = rows.astype(np.uint8) | np.uint8(MOST_TEXTS) * ~wanted  # the others sort last
    order = keys.argsort(kind="stable")
    bounds = keys.searchsorted(np.arange(n_rows + 1, dtype=np.uint8), sorter=order)
    return bounds, order[: bounds[-1]]


def document_frequencies(counted: Sequence[Counted]) -> tuple[np.ndarray, np.ndarray]:
    """Every item in order, and the number of texts that have it."""
    keys = [each.counts.items | np.diff(each.counts.bounds).astype(np.uint64) for each in counted]
    merged = np.sort(np.concatenate(keys))  # each batch's frequency is in the item's low bits
    items = merged >> np.uint64(16) << np.uint64(16)
    firsts = run_bounds(items)[:-1]
    return items[firsts], np.add.reduceat((merged - items).astype(np.int64), firsts)


def fewest_to_keep(frequencies: np.ndarray, most: int) -> int:
    """The lowest document frequency, from 1, that at most `most` items reach."""
    at_least = np.bincount(frequencies)[::-1].cumsum()[::-1]
    return max(1, int((at_least > most).sum()))


def count_rows(lexicon: Lexicon, counts: Counts) -> Rows:
    """The plain counts, in the lexicon's columns."""
    columns = np.repeat(lexicon.columns_of(counts.items), np.diff(counts.bounds))
    bounds, order = by_rows(counts.rows, columns >= 0, counts.n_rows)
    return Rows(bounds, columns[order], counts.values[order].astype(np.float32))
