"""Keys: 64-bit hashes that stand for strings, so that counting never leaves NumPy.

A key depends on the string alone. Saved models hold keys, so these functions must never change.
"""

from collections.abc import Sequence

import numpy as np

_ODD = np.uint64(0x9E3779B97F4A7C15)


def code_points(text: str) -> np.ndarray:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)


def scramble(values: np.ndarray) -> np.ndarray:
    """A random-looking key for each integer (the mixing step of SplitMix64)."""
    keys = values.astype(np.uint64)
    keys += _ODD
    keys *= np.uint64(0xBF58476D1CE4E5B9)
    keys ^= keys >> np.uint64(29)
    keys *= np.uint64(0x94D049BB133111EB)
    keys ^= keys >> np.uint64(32)
    return keys


def span_keys(values: np.ndarray, starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
    """A key for each `values[start:end]`. The spans are in order, not empty, and do not overlap."""
    first = np.zeros(len(values), np.int64)
    first[starts] = starts
    place = (np.arange(len(values)) - np.maximum.accumulate(first)).view(np.uint64)
    sums = np.zeros(len(values) + 1, np.uint64)
    np.cumsum(scramble(values + (place << np.uint64(32))), out=sums[1:])
    return sums[ends] - sums[starts]


def string_keys(strings: Sequence[str]) -> np.ndarray:
    lengths = np.fromiter(map(len, strings), np.int64, len(strings))
    ends = np.cumsum(lengths)
    return span_keys(code_points("".join(strings)), ends - lengths, ends)


def ngram_keys(keys: np.ndarray, order: int) -> np.ndarray:
    """A key for each run of `order` keys."""
    count = max(0, len(keys) - order + 1)
    grams = keys[:count].copy()
    for shift in range(1, order):
        grams *= _ODD
        grams += keys[shift : shift + count]
    return grams


def find_keys(known: np.ndarray, keys: np.ndarray) -> np.ndarray:
    """The place of each key in the sorted array `known`, or -1."""
    if not len(known):
        return np.full(len(keys), -1)
    places = np.minimum(np.searchsorted(known, keys), len(known) - 1)
    return np.where(known[places] == keys, places, -1)


def run_bounds(values: np.ndarray, joinable: np.ndarray | None = None) -> np.ndarray:
    """Where each run of equal (and joinable) values starts, and where the last one ends."""
    edges = np.ones(len(values) + 1, bool)
    np.not_equal(values[1:], values[:-1], out=edges[1:-1])
    if joinable is not None:
        edges[:-1] |= ~joinable
    return np.flatnonzero(edges)
