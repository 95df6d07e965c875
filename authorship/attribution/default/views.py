"""The default method's vectors: four views of a text, each weighted and of equal length."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from authorship.features.counting import Counts, count_together
from authorship.features.keys import find_keys
from authorship.features.prose import Prose
from authorship.records import Record, array, field, require

VIEWS = {"char": (1, 2), "kana": (1, 2, 3), "outline": (1, 2), "run": (1,)}
VIEW_SETS = tuple(f"{kind}-{order}" for kind, orders in VIEWS.items() for order in orders)

# A count levels off near this many, plus this many times what the length would lead one to expect.
_CEILING, _CEILING_PER_EXPECTED = 2, 3


@dataclass(frozen=True)
class Lexicon:
    """One view's sorted items. The arrays have one more entry, for every item that is not listed.

    `rates` are occurrences per character in the background.
    """

    items: np.ndarray
    weights: np.ndarray
    rates: np.ndarray

    def __len__(self) -> int:
        return len(self.items)

    def weigh(self, counts: Counts, lengths: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The column (or -1) and the value of each count. Each row's squares add up to 1/views."""
        places, repeats = find_keys(self.items, counts.items), np.diff(counts.bounds)
        expected = np.repeat(self.rates[places], repeats) * lengths.astype(np.float32)[counts.rows]
        values = damped(counts.values, expected) * np.repeat(self.weights[places], repeats)
        squares = np.bincount(counts.rows, values * values, counts.n_rows) * len(VIEWS)
        values /= np.sqrt(squares, dtype=np.float32)[counts.rows]
        return np.repeat(places.astype(np.int32), repeats), values

    def to_record(self) -> Record:
        return vars(self)

    @classmethod
    def from_record(cls, record: Record) -> "Lexicon":
        items = array(record, "items", np.uint64, None)
        weights, rates = (
            array(record, n, np.float32, len(items) + 1) for n in ("weights", "rates")
        )
        require((items[1:] > items[:-1]).all(), "the items are out of order")
        require(((weights > 1e-6) & (weights < 1e6)).all(), "a weight is out of range")
        require(((rates >= 0) & (rates <= 1)).all(), "a rate is out of range")
        return cls(items, weights, rates)


def restore_lexicons(record: Record) -> list[Lexicon]:
    lexicons = [Lexicon.from_record(part) for part in field(record, "lexicons", list)]
    require(len(lexicons) == len(VIEWS), "a view is missing")
    return lexicons


def count_views(proses: Sequence[Prose]) -> Iterator[Counts]:
    return (count_together(proses, kind, orders) for kind, orders in VIEWS.items())


def damped(counts: np.ndarray, expected: np.ndarray) -> np.ndarray:
    """The root of a count that levels off: a hero's name is a burst, while は is a rate."""
    counts = counts.astype(np.float32)
    ceiling = _CEILING + _CEILING_PER_EXPECTED * expected
    return np.sqrt(counts * (ceiling + 1) / (counts + ceiling))
