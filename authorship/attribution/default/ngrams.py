"""Counting the n-grams of all views in a batch of texts, with one sort.

An *item* is a 64-bit key: the view's number in the top 3 bits, then 45 bits of the n-gram's own
key. The low 16 bits are zero, so that the sort can carry along a text's number,
and whether that occurrence is wording.
"""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from typing import Any, NamedTuple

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
_UNCOUNTED = ~np.uint64(0)  # sorts after every item
_BATCH = 40_000  # characters
_LETTERS = [
    ("ぁ", "ゖ"),
    ("ァ", "ヺ"),
    ("ー", "ー"),
    ("々", "〇"),
    ("㐀", "鿿"),
    ("\uf900", "\ufaff"),
]


class Ngrams(NamedTuple):
    """The n-grams of one view and order. N-gram `i` starts at unit `i`.

    A tag is twice the text's number, plus 1 if the n-gram is not wording; or `_UNCOUNTED`.
    """

    items: np.ndarray
    tags: np.ndarray
    units: Units
    order: int


class Counted(NamedTuple):
    """A batch's counts as typed, how much of each count is wording, and the texts' lengths."""

    counts: Counts
    wording: np.ndarray
    lengths: np.ndarray


class Batch:
    """Texts end to end. `character_rates` are the background's, by code point."""

    def __init__(self, texts: Sequence[str], counting: Counting, character_rates: np.ndarray):
        self.text = GAP.join([*texts, ""])
        self.counting, self.character_rates = counting, character_rates
        self.lengths = np.array([len(text) for text in texts], np.int64)
        self.rows = np.repeat(np.arange(len(texts), dtype=np.uint16), self.lengths + 1)
        self.codes = codes_of(self.text)

    def count(self) -> Counted:
        keys = np.concatenate([each.items | each.tags for each in self._ngrams()])
        keys.sort()
        keys = keys[: keys.searchsorted(_UNCOUNTED)]
        cells = run_bounds(keys >> np.uint64(1))
        others_before = np.zeros(len(keys) + 1, np.int32)
        np.cumsum(keys.astype(np.uint8) & 1, dtype=np.int32, out=others_before[1:])
        keys, typed = keys[cells[:-1]], np.diff(cells)
        items, rows = keys & ~_LOW, (keys.astype(np.uint16) >> 1).astype(np.int32)
        bounds = run_bounds(items)
        counts = Counts(items[bounds[:-1]], bounds, rows, typed, len(self.lengths))
        return Counted(counts, typed - np.diff(others_before[cells]), self.lengths)

    def characters(self) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        """The items of the wording, each with the code points of its first, middle and last
        character. Kanji that the view masks are 0, and katakana that it masks are all カ."""
        is_katakana = (self.codes >= ord("ァ")) & (self.codes <= ord("ー"))
        for items, tags, units, order in self._ngrams():
            at = np.flatnonzero(tags & np.uint64(1) == 0)
            items, first = np.unique(items[at], return_index=True)
            at = at[first]
            which = np.column_stack([at, at + order // 2, at + order - 1])
            starts, ends = units.starts[which], units.ends[which]
            places = starts + (ends - starts - 1) * np.arange(3) // 2
            is_shown = units.keys[which] == scramble(self.codes[starts])
            if units.joiner:  # a run is spelt out
                is_shown[:] = True
            yield items, np.where(is_shown, self.codes[places], ord("カ") * is_katakana[places])

    def _ngrams(self) -> Iterator[Ngrams]:
        for view, (kind, orders) in enumerate(self.counting.all_views):
            as_prose: Any = self  # these kinds read nothing but `text`
            units = KINDS[kind](as_prose, 0)
            firsts = self.codes[units.starts]
            tags = self.rows[units.starts].astype(np.int16) << 1
            tags |= ~self._is_wording(view, units, firsts)
            tags[firsts == ord(GAP)] = -1  # all bits set, so any n-gram over a gap gets them too
            for order in orders:
                items = as_items(ngram_keys(units.keys, order), view)
                merged = tags[: len(items)].copy()
                for shift in range(1, order):
                    merged |= tags[shift : shift + len(items)]
                yield Ngrams(items, merged.astype(np.uint64), units, order)

    def __len__(self) -> int:
        return len(self.text)

    def _is_wording(self, view: int, units: Units, firsts: np.ndarray) -> np.ndarray:
        if self.counting.signs is None:
            return np.ones(len(firsts), bool)
        if view >= len(self.counting.views):  # a minor one
            return np.zeros(len(firsts), bool)
        is_wording = wording_characters(self.counting.signs)[firsts]
        if self.counting.views[view].kind == "run":
            excess_before = np.append(0, np.cumsum(self._is_excess, dtype=np.int32))
            return is_wording & (excess_before[units.ends] == excess_before[units.starts])
        # A kanji in excess still counts where it is masked, as just "a kanji".
        excess = np.flatnonzero(self._is_excess[units.starts])
        is_wording[excess[units.keys[excess] == scramble(firsts[excess])]] = False
        return is_wording

    @cached_property
    def _is_excess(self) -> np.ndarray:
        """Of a character that is far commoner than in the background, all but an even sample.

        A 、 or 。 that repeats the one before is in excess too: 思う。。。 has the wording 思う。
        """
        places = self.codes.astype(np.uint16).argsort(kind="stable")
        bounds = run_bounds((self.codes << np.uint32(8) | self.rows)[places])
        firsts, counts = places[bounds[:-1]], np.diff(bounds)
        expected = self.character_rates[self.codes[firsts]] * self.lengths[self.rows[firsts]]
        allowed = self.counting.ceiling + self.counting.ceiling_per_expected * expected
        over = np.flatnonzero(counts > allowed)
        which, entries = ranges(bounds[over], counts[over])
        nth, share = entries - bounds[over][which], (allowed / counts)[over][which]
        is_excess = np.zeros(len(places), bool)
        is_excess[places[entries]] = np.floor((nth + 1) * share) == np.floor(nth * share)
        is_sign = (self.codes == ord("、")) | (self.codes == ord("。"))
        is_excess[1:] |= is_sign[1:] & (self.codes[1:] == self.codes[:-1])
        return is_excess


def codes_of(text: str) -> np.ndarray:
    """The code points, all below `N_CODES`."""
    return np.minimum(code_points(text), np.uint32(N_CODES - 1))


def in_batches(texts: Sequence[str]) -> list[Sequence[str]]:
    return [texts[rows] for rows in batches(texts, _BATCH, MOST_TEXTS)]


def as_items(keys: np.ndarray, view: int) -> np.ndarray:
    """The items of n-grams that have these keys. Keys in order give items in order."""
    items = keys >> np.uint64(3)
    items &= ~_LOW
    items |= np.uint64(view << 61)
    return items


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
