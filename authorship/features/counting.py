"""Counting every item (the key of an n-gram) in every text. Nothing here is fitted."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from authorship.features.keys import find_keys, ngram_keys, run_bounds
from authorship.features.names import parse_feature_set
from authorship.features.prose import Prose
from authorship.features.recipe import Recipe
from authorship.features.units import KINDS, Units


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
    return _tally((KINDS[kind](prose, Recipe.pos_depth).keys for prose in proses), orders)


def occurrences(prose: Prose, name: str, depth: int) -> tuple[np.ndarray, Units, int]:
    """The items of one feature set in the order of the text, their units, and the set's N.

    Occurrence `i` runs from `units.starts[i]` to `units.ends[i + N - 1]`.
    """
    kind, order = parse_feature_set(name)
    units = KINDS[kind](prose, depth)
    return ngram_keys(units.keys, order), units, order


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


def _tally(sequences: Iterable[np.ndarray], orders: Sequence[int]) -> Counts:
    """Each text is counted alone, within the processor's cache; a stable sort then merges runs."""
    texts = [_distinct(keys, orders) for keys in sequences]
    items = np.concatenate([np.empty(0, np.uint64), *(items for items, _ in texts)])
    values = np.concatenate([np.empty(0, np.int32), *(values for _, values in texts)])
    rows = np.repeat(np.arange(len(texts), dtype=np.int32), [len(each) for each, _ in texts])
    merged = items.argsort(kind="stable")
    items = items[merged]
    bounds = run_bounds(items)
    return Counts(items[bounds[:-1]], bounds, rows[merged], values[merged], len(texts))


def _distinct(keys: np.ndarray, orders: Sequence[int]) -> tuple[np.ndarray, np.ndarray]:
    """One text's items, each once, and how often each occurs.

    Most are counted in a table by their top bits, and only those that lose their slot to another
    are sorted: NumPy's sort is five times slower than usual on AMD's Zen 4.
    """
    grams = np.concatenate([ngram_keys(keys, order) for order in orders])
    bits = max(1, len(grams).bit_length())
    slots = (grams >> np.uint64(64 - bits)).view(np.int64)
    table = np.empty(1 << bits, np.uint64)
    table[slots] = grams
    seated = table[slots] == grams
    counts = np.bincount(slots[seated])
    taken, rest = np.flatnonzero(counts != 0), np.sort(grams[~seated])
    runs = run_bounds(rest)
    values = np.concatenate([counts[taken], runs[1:] - runs[:-1]], dtype=np.int32)
    return np.concatenate([table[taken], rest[runs[:-1]]]), values
