"""Counting the n-grams of all views in a batch of texts, with one sort.

An *item* is a 64-bit key: the view's number in the top 3 bits, then 45 bits of the n-gram's own
key. The low 16 bits are zero, so that a text's number can ride in them through the sort.
"""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from typing import Any

import numpy as np

from authorship.attribution.default.constants import Counting
from authorship.features.batches import batches, ranges
from authorship.features.counting import Counts
from authorship.features.keys import code_points, ngram_keys, run_bounds, scramble
from authorship.features.units import KINDS, Units

GAP = "\n"  # no n-gram spans it; counted prose has no line breaks of its own
N_CODES = 0x10000  # rarer characters all count as the last of these
MOST_TEXTS = 255  # in a batch
_LOW = np.uint64(0xFFFF)
_BATCH = 40_000  # characters
_LETTERS = [
    ("ぁ", "ゖ"),
    ("ァ", "ヺ"),
    ("ー", "ー"),
    ("々", "〇"),
    ("㐀", "鿿"),
    ("\uf900", "\ufaff"),
]


class Batch:
    """Texts end to end. `character_rates` are the background's, by code point."""

    def __init__(self, texts: Sequence[str], counting: Counting, character_rates: np.ndarray):
        self.text = GAP.join([*texts, ""])
        self.counting, self.character_rates = counting, character_rates
        self.lengths = np.array([len(text) for text in texts], np.int64)
        self.rows = np.repeat(np.arange(len(texts), dtype=np.uint16), self.lengths + 1)
        self.codes = np.minimum(code_points(self.text), np.uint32(N_CODES - 1))

    def counts(self) -> Counts:
        cells = [items | self.rows[units.starts[at]] for items, units, at, _ in self._ngrams()]
        keys = np.sort(np.concatenate(cells))
        runs = run_bounds(keys)
        keys = keys[runs[:-1]]
        items = keys & ~_LOW
        bounds = run_bounds(items)
        rows = keys.astype(np.uint16).astype(np.int32)
        return Counts(items[bounds[:-1]], bounds, rows, np.diff(runs), len(self.lengths))

    def characters(self) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        """Items, each with the code points of its first, middle and last character; 0 for kanji
        that the view masks. Katakana that it masks are all カ."""
        is_katakana = (self.codes >= ord("ァ")) & (self.codes <= ord("ー"))
        for items, units, at, order in self._ngrams():
            items, first = np.unique(items, return_index=True)
            at = at[first]
            which = np.column_stack([at, at + order // 2, at + order - 1])
            starts, ends = units.starts[which], units.ends[which]
            places = starts + (ends - starts - 1) * np.arange(3) // 2
            is_shown = units.keys[which] == scramble(self.codes[starts])
            if units.joiner:  # a run is spelt out
                is_shown[:] = True
            yield items, np.where(is_shown, self.codes[places], ord("カ") * is_katakana[places])

    def _ngrams(self) -> Iterator[tuple[np.ndarray, Units, np.ndarray, int]]:
        """For each view and order: the items, the units, each item's first unit, and the order."""
        for view, (kind, orders) in enumerate(self.counting.views):
            as_prose: Any = self  # these kinds read nothing but `text`
            units = KINDS[kind](as_prose, 0)
            is_counted = self._is_counted(kind, units)
            for order in orders:
                keys = ngram_keys(units.keys, order)
                whole = is_counted[: len(keys)].copy()
                for shift in range(1, order):
                    whole &= is_counted[shift : shift + len(keys)]
                at = np.flatnonzero(whole)
                yield as_items(keys[at], view), units, at, order

    def __len__(self) -> int:
        return len(self.text)

    def _is_counted(self, kind: str, units: Units) -> np.ndarray:
        firsts = self.codes[units.starts]
        if self.counting.signs is None:
            return firsts != ord(GAP)
        is_wording = wording_characters(self.counting.signs)[firsts]
        if kind == "run":
            excess_before = np.append(0, np.cumsum(self._is_excess, dtype=np.int32))
            return is_wording & (excess_before[units.ends] == excess_before[units.starts])
        # A kanji in excess still counts where it is masked, as just "a kanji".
        excess = np.flatnonzero(self._is_excess[units.starts])
        is_wording[excess[units.keys[excess] == scramble(firsts[excess])]] = False
        return is_wording

    @cached_property
    def _is_excess(self) -> np.ndarray:
        """Of a character that is far commoner than in the background, all but an even sample."""
        keys = self.rows.astype(np.uint64) << np.uint64(16) | self.codes
        keys = np.sort(keys << np.uint64(32) | np.arange(len(keys), dtype=np.uint64))
        places = keys.astype(np.uint32)
        bounds = run_bounds(keys >> np.uint64(32))
        firsts, counts = places[bounds[:-1]], np.diff(bounds)
        expected = self.character_rates[self.codes[firsts]] * self.lengths[self.rows[firsts]]
        allowed = self.counting.ceiling + self.counting.ceiling_per_expected * expected
        over = np.flatnonzero(counts > allowed)
        which, entries = ranges(bounds[over], counts[over])
        nth, share = entries - bounds[over][which], (allowed / counts)[over][which]
        is_excess = np.zeros(len(keys), bool)
        is_excess[places[entries]] = np.floor((nth + 1) * share) == np.floor(nth * share)
        return is_excess


def in_batches(texts: Sequence[str]) -> list[Sequence[str]]:
    return [texts[rows] for rows in batches(texts, _BATCH, MOST_TEXTS)]


def as_items(keys: np.ndarray, view: int) -> np.ndarray:
    """The items of n-grams that have these keys. Keys in order give items in order."""
    return (keys >> np.uint64(3)) & ~_LOW | np.uint64(view << 61)


def view_of(items: np.ndarray) -> np.ndarray:
    return (items >> np.uint64(61)).astype(np.int32)


@cache
def wording_characters(signs: str) -> np.ndarray:
    """For each code point, whether it is kana, kanji or one of the `signs`."""
    table = np.zeros(N_CODES, bool)
    for first, last in _LETTERS:
        table[ord(first) : ord(last) + 1] = True
    table[[min(ord(sign), N_CODES - 1) for sign in signs]] = True
    return table
