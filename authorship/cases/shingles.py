"""Shingles: hashes of a text's runs of eight letters, which are the same in every edition.

The sampling is Broder's (1997, "On the resemblance and containment of documents"): keep the
shingles whose hash falls in a fixed part of the range. Saved models hold these hashes, so any
change here is a change of the model format.
"""

import unicodedata
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from authorship.features.batches import batches
from authorship.features.keys import code_points
from authorship.reading.kanji import OLD_TO_NEW
from authorship.threads import in_threads

LETTERS = 8  # in a shingle
SPARSEST = 16  # copies are told by one shingle in so many: about one for every 25 characters

_BLOCK = 200_000  # characters hashed at a time
_END = "\x01"  # follows each text of a block
# Three doublings hash runs of 2, 4 and then 8 letters.
_DOUBLINGS = {1: 0x9E3779B97F4A7C15, 2: 0xC2B2AE3D27D4EB4F, 4: 0xD6E8FEB86659FD93}
_MIXER = np.uint64(0xFF51AFD7ED558CCD)

# Kana that the spelling reform changed (思ふ, ゐる, やう, 笑つて), and the vowels of English,
# without which eight of its letters are as telling as eight of Japanese.
_UNSTABLE = "あいうえおはひふへほやゆよわゐゑをつぁぃぅぇぉゃゅょゎっゕゖaeiou"
_ALIKE = {"ぢ": "し", "づ": "す", "む": "ん"}  # ぢや → じゃ, まづ → まず, 行かむ → 行かん


class Shingles(NamedTuple):
    """The shingles of several texts, text by text and in the order of each."""

    hashes: np.ndarray
    sixteenths: np.ndarray  # which sixteenth of the range the full hash is in
    texts: np.ndarray
    letters: np.ndarray  # how many letters of its block come before it
    starts: np.ndarray  # in its text's characters
    ends: np.ndarray

    def where(self, wanted: np.ndarray | slice) -> "Shingles":
        return Shingles(*(column[wanted] for column in self))

    def sample(self, one_in: int) -> "Shingles":
        """Those that any text keeps when it keeps one in so many."""
        return self if one_in == 1 else self.where(self.sixteenths < SPARSEST // one_in)

    def bounds(self, n_texts: int) -> list[int]:
        """Where each text's shingles start, and where the last one's end."""
        return self.texts.searchsorted(np.arange(n_texts + 1)).tolist()


def find_shingles(texts: Sequence[str], one_in: int) -> Shingles:
    """One in every `one_in` of each text's shingles, where that is 1, 2, 4, 8 or 16."""
    blocks = in_threads(
        lambda rows: _of_block(texts[rows], rows.start, one_in), batches(texts, _BLOCK)
    )
    return Shingles(*map(np.concatenate, zip(*blocks or [_of_block([], 0, 1)], strict=True)))


def sparse_shingles(texts: Sequence[str]) -> list[np.ndarray]:
    """The hashes by which each text's copies are told."""
    found = find_shingles(texts, SPARSEST)
    return np.split(found.hashes, found.bounds(len(texts))[1:])[:-1]


def _of_block(texts: Sequence[str], first_text: int, one_in: int) -> Shingles:
    letters, places = _skeleton(_END.join([*(text.replace(_END, " ") for text in texts), ""]))
    hashes = letters.astype(np.uint64)
    for step, multiplier in _DOUBLINGS.items():
        hashes = hashes[:-step] * np.uint64(multiplier) + hashes[step:]
    hashes *= _MIXER
    sixteenths = (hashes[:-1] >> np.uint64(60)).astype(np.uint8)
    text_of = np.cumsum(letters == ord(_END), dtype=np.int32) - (letters == ord(_END))
    within_a_text = text_of[:-LETTERS] == text_of[LETTERS:]
    kept = np.flatnonzero(within_a_text & (sixteenths < SPARSEST // one_in)).astype(np.int32)
    offsets = np.cumsum([0, *(len(text) + 1 for text in texts)], dtype=np.int32)[text_of[kept]]
    return Shingles(
        hashes=(hashes[kept] >> np.uint64(28)).astype(np.uint32),
        sixteenths=sixteenths[kept],
        texts=text_of[kept] + first_text,
        letters=kept,
        starts=places[kept] - offsets,
        ends=places[kept + LETTERS] - offsets,
    )


def _skeleton(text: str) -> tuple[np.ndarray, np.ndarray]:
    """The letters that editions agree on, and their places. こころ is こゝろ, so both are ころ."""
    letters = _letters().take(code_points(text), mode="clip")
    places = np.flatnonzero(letters).astype(np.int32)
    letters = letters[places]
    is_new = (letters != np.roll(letters, 1)) | (letters == ord(_END))
    return letters[is_new], places[is_new]


@cache
def _letters() -> np.ndarray:
    """For each code point up to U+FFFF, the letter that it counts as, or 0."""
    table = np.zeros(0x10000, np.uint16)
    table[ord(_END)] = ord(_END)
    table[0x3400:0xA000] = np.arange(0x3400, 0xA000)
    for first, last in zip("0Aa０Ａａぁァｦ", "9Zz９Ｚｚゖヶﾝ", strict=True):
        for point in range(ord(first), ord(last) + 1):
            table[point] = _letter(chr(point))
    for old, new in OLD_TO_NEW.items():
        if ord(old) < len(table):
            table[ord(old)] = ord(new)
    return table


def _letter(character: str) -> int:
    """Ａ → a, ガ → か"""
    plain = unicodedata.normalize("NFKC", character).lower()
    if "ァ" <= plain <= "ヶ":
        plain = chr(ord(plain) - ord("ァ") + ord("ぁ"))
    plain = unicodedata.normalize("NFD", _ALIKE.get(plain, plain))[0]
    return 0 if plain in _UNSTABLE or plain == "ー" else ord(plain)
