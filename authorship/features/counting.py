"""Counting every item (the key of an n-gram) in every text. Nothing here is fitted."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

import numpy as np

from authorship.features.batches import batches
from authorship.features.keys import find_keys, ngram_keys, run_bounds
from authorship.features.measures import MEASURERS
from authorship.features.names import MEASURES, WORD_LIST, parse_feature_set
from authorship.features.prose import Prose, joined, lengths_of
from authorship.features.units import KINDS, Units, is_ignored

_BLOCK = 20_000  # characters whose units are found at once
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


class _Block(NamedTuple):
    """Texts joined by line breaks, since a call of NumPy costs more than a short text does.

    Text `i` lies at `starts[i]:ends[i]`.
    """

    prose: Prose
    starts: np.ndarray
    ends: np.ndarray

    @classmethod
    def of(cls, proses: Sequence[Prose]) -> "_Block":
        lengths = lengths_of(proses)
        ends = np.cumsum(lengths + 1) - 1
        return cls(joined(proses, "\n"), ends - lengths, ends)

    def within_texts(self, units: Units, order: int) -> list[slice]:
        """For each text, the n-grams that lie wholly within it."""
        first = units.starts.searchsorted(self.starts)
        last = np.maximum(first, units.ends.searchsorted(self.ends, "right") - order + 1)
        return list(map(slice, first.tolist(), last.tolist()))


def count(proses: Sequence[Prose], sets: Sequence[str], depth: int) -> Iterator[Counts]:
    """The counts of each feature set in turn, with a row for each text."""
    for kind, group in groupby(map(parse_feature_set, sets), key=lambda parsed: parsed[0]):
        found = list(_units_in_blocks(proses, kind, depth))
        for _, order in group:
            counts = Counts.of([row for each in found for row in _count_block(*each, order)])
            yield replace(counts, measures=_measure(proses, kind)) if kind in MEASURES else counts


def occurrences(prose: Prose, name: str, depth: int) -> tuple[np.ndarray, Units, int]:
    """The items of one feature set in the order of the text, their units, and the set's N.

    Occurrence `i` runs from `units.starts[i]` to `units.ends[i + N - 1]`.
    """
    kind, order = parse_feature_set(name)
    units = KINDS[kind](prose, depth)
    return _items(prose, units, order), units, order


def name_items(items: np.ndarray, proses: Sequence[Prose], name: str, depth: int) -> list[str]:
    """What each item reads as, found by looking for it in the texts; empty if it is not there."""
    kind, order = parse_feature_set(name)
    names, missing = [""] * len(items), np.argsort(items)
    for block, units in _units_in_blocks(proses, kind, depth):
        places = _first_places(items[missing], _items(block.prose, units, order))
        for item, place in zip(missing[places >= 0], places[places >= 0], strict=True):
            names[item] = units.name(place, order)
        if not len(missing := missing[places < 0]):
            break
    return names


def _first_places(wanted: np.ndarray, keys: np.ndarray) -> np.ndarray:
    """Where each wanted key first stands among `keys`, or -1."""
    sieve = np.zeros(1 << 16, bool)  # by their last 16 bits, most keys are plainly not wanted
    sieve[wanted.astype(np.uint16)] = True
    likely = np.flatnonzero(sieve[keys.astype(np.uint16)])
    distinct, first = np.unique(keys[likely], return_index=True)
    return np.append(likely[first], -1)[find_keys(distinct, wanted)]


def _units_in_blocks(
    proses: Sequence[Prose], kind: str, depth: int
) -> Iterator[tuple[_Block, Units]]:
    """Sentences and the user's words are found by patterns that could run on into the next text."""
    is_apart = kind in ("sentence-length", WORD_LIST) or any(each.lists.ignored for each in proses)
    for rows in batches(proses, 0 if is_apart else _BLOCK):
        block = _Block.of(proses[rows])
        yield block, KINDS[kind](block.prose, depth)


def _count_block(block: _Block, units: Units, order: int) -> list[tuple[np.ndarray, np.ndarray]]:
    keys = _items(block.prose, units, order)
    return [_distinct(keys[own]) for own in block.within_texts(units, order)]


def _items(prose: Prose, units: Units, order: int) -> np.ndarray:
    """The key of each n-gram, unless it overlaps a word that the user ignores."""
    keys = ngram_keys(units.keys, order)
    if units.ignorable and prose.lists.ignored:
        keys[is_ignored(prose, units.starts[: len(keys)], units.ends[order - 1 :])] = _IGNORED
    return keys


def _distinct(keys: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """One text's items, each once, and how often each occurs."""
    keys = np.sort(keys)
    bounds = run_bounds(keys)[int(len(keys) and keys[0] == _IGNORED) :]
    return keys[bounds[:-1]], bounds[1:] - bounds[:-1]


def _measure(proses: Sequence[Prose], kind: str) -> np.ndarray:
    return np.array(list(map(MEASURERS[kind], proses)), float).reshape(-1, len(MEASURES[kind]))
