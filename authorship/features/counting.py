"""Counting every item (the key of an n-gram) in every text. Nothing here is fitted."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

import numpy as np

from authorship.features.keys import find_keys, ngram_keys, run_bounds
from authorship.features.measures import MEASURERS
from authorship.features.names import MEASURES, parse_feature_set
from authorship.features.prose import Prose
from authorship.features.recipe import Recipe
from authorship.features.units import KINDS, Units, is_ignored

_IGNORED = np.uint64(0)  # in place of the key of an occurrence that is not counted


@dataclass(frozen=True)
class Counts:
    """One feature set's counts: a sparse matrix by columns, with a column for each sorted item.

    Item `items[j]` is in the rows `rows[bounds[j]:bounds[j + 1]]`, `values[...]` times each.
    A set of measures has no items, but `measures` of shape (rows, its columns).
    """

    items: np.ndarray
    bounds: np.ndarray
    rows: np.ndarray
    values: np.ndarray
    n_rows: int
    measures: np.ndarray | None = None

    @classmethod
    def of(cls, texts: Sequence[tuple[np.ndarray, np.ndarray]]) -> "Counts":
        """From each row's sorted items and their counts."""
        items = np.concatenate([np.empty(0, np.uint64), *(items for items, _ in texts)])
        values = np.concatenate([np.empty(0, int), *(values for _, values in texts)], dtype="i4")
        rows = np.repeat(np.arange(len(texts), dtype=np.int32), [len(each) for each, _ in texts])
        merged = items.argsort(kind="stable")
        items = items[merged]
        bounds = run_bounds(items)
        return cls(items[bounds[:-1]], bounds, rows[merged], values[merged], len(texts))

    @property
    def columns(self) -> np.ndarray:
        """The column of each value."""
        return np.repeat(np.arange(len(self.items), dtype=np.int32), np.diff(self.bounds))

    @property
    def totals(self) -> np.ndarray:
        """How often each item occurs in all rows."""
        return np.add.reduceat(self.values, self.bounds[:-1])


def count(proses: Sequence[Prose], sets: Sequence[str], depth: int) -> Iterator[Counts]:
    """The counts of each feature set in turn, with a row for each text."""
    for kind, group in groupby(map(parse_feature_set, sets), key=lambda parsed: parsed[0]):
        units = [KINDS[kind](prose, depth) for prose in proses]
        for _, order in group:
            counts = _tally(_items(*each, order) for each in zip(proses, units, strict=True))
            yield replace(counts, measures=_measure(proses, kind)) if kind in MEASURES else counts


def count_together(proses: Sequence[Prose], kind: str, orders: Sequence[int]) -> Counts:
    """The n-grams of several orders of one kind, counted as if they were one feature set."""
    pairs = ((prose, KINDS[kind](prose, Recipe.pos_depth)) for prose in proses)
    return _tally(np.concatenate([_items(*pair, order) for order in orders]) for pair in pairs)


def occurrences(prose: Prose, name: str, depth: int) -> tuple[np.ndarray, Units, int]:
    """The items of one feature set in the order of the text, their units, and the set's N.

    Occurrence `i` runs from `units.starts[i]` to `units.ends[i + N - 1]`.
    """
    kind, order = parse_feature_set(name)
    units = KINDS[kind](prose, depth)
    return _items(prose, units, order), units, order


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


def _items(prose: Prose, units: Units, order: int) -> np.ndarray:
    """The key of each n-gram, unless it overlaps a word that the user ignores."""
    keys = ngram_keys(units.keys, order)
    if units.ignorable and prose.lists.ignored:
        keys[is_ignored(prose, units.starts[: len(keys)], units.ends[order - 1 :])] = _IGNORED
    return keys


def _tally(texts: Iterable[np.ndarray]) -> Counts:
    return Counts.of([_distinct(keys) for keys in texts])


def _distinct(keys: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """One text's items, each once, and how often each occurs."""
    keys = np.sort(keys)
    bounds = run_bounds(keys)[int(len(keys) and keys[0] == _IGNORED) :]
    return keys[bounds[:-1]], bounds[1:] - bounds[:-1]


def _measure(proses: Sequence[Prose], kind: str) -> np.ndarray:
    return np.array(list(map(MEASURERS[kind], proses)), float).reshape(-1, len(MEASURES[kind]))
