"""Finding the texts that need no cleaning or no respelling, for many texts at once.

A regular expression takes several times as long over a character as NumPy does, and in most short
texts it would find nothing.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import chain
from unicodedata import combining

import numpy as np

from authorship.features.keys import code_points
from authorship.reading.characters import clean_characters
from authorship.tokens.foldings import Foldings
from authorship.tokens.old_kana import OLD_SIGNS
from authorship.tokens.spelling import ITERATION_MARKS

_CODES = 0x10000  # the last stands for all that follow it
# ASCII, punctuation, kana and full-width forms
_COMMON = range(0x7F), range(0x2010, 0x2070), range(0x3000, 0x3100), range(0xFF01, 0xFFA0)
_KANJI = slice(0x3400, 0xA000)
_SIGN_LENGTH = 3  # characters of an old sign that are compared


def may_need_cleaning(texts: Sequence[str]) -> list[bool]:
    """False for a text that `clean_characters` is sure to leave as it is."""
    return _any_in_each(texts, _is_unusual().take(_codes(texts), mode="clip"))


def may_need_respelling(texts: Sequence[str], foldings: Foldings) -> list[bool]:
    """False for a text that `modernise` is sure to leave as it is."""
    codes = _codes(texts)
    first, *later = (table.take(codes, mode="clip") for table in _sign_tables(foldings))
    for shift, signs in enumerate(later, 1):
        first[:-shift] &= signs[shift:]
    return _any_in_each(texts, first)


def _codes(texts: Sequence[str]) -> np.ndarray:
    """The code points of the texts, each of which is followed by a line break."""
    return code_points("\n".join([*texts, ""])).astype(np.intp)


def _any_in_each(texts: Sequence[str], found: np.ndarray) -> list[bool]:
    starts = np.cumsum([0, *(len(text) + 1 for text in texts)])[:-1]
    return np.bitwise_or.reduceat(found, starts).astype(bool).tolist()


@cache
def _is_unusual() -> np.ndarray:
    table = np.ones(_CODES, bool)
    table[_KANJI] = False
    for character in map(chr, chain(*_COMMON)):
        table[ord(character)] = combining(character) or clean_characters(character) != character
    return table


@lru_cache(4)
def _sign_tables(foldings: Foldings) -> np.ndarray:
    """Bit `i` of `tables[place, code]` says that sign `i` may have that character at that place.

    The last sign is any one character that is folded or written out.
    """
    singles = [min(ord(each), _CODES - 1) for each in foldings.variants + ITERATION_MARKS]
    signs = [*([[ord(each)] for each in sign[:_SIGN_LENGTH]] for sign in OLD_SIGNS), [singles]]
    tables = np.zeros((_SIGN_LENGTH, _CODES), np.min_scalar_type(1 << len(signs)))
    for bit, sign in enumerate(signs):
        for place, codes in enumerate(sign):
            tables[place, codes] |= 1 << bit
        tables[len(sign) :] |= 1 << bit
    return tables
