"""A sample of hashes of a text's short runs of letters, the same in every edition.

The sampling is Broder's (1997, "On the resemblance and containment of documents"): keep the
shingles whose hash falls in a fixed part of the range. Saved models hold these hashes, so any
change here is a change of the model format.
"""

import unicodedata
from functools import cache

import numpy as np

from authorship.reading.kanji import OLD_TO_NEW

_SAMPLED_BELOW = np.uint64(2**64 // 16)
# Three doublings hash runs of 2, 4 and then 8 letters.
_DOUBLINGS = {1: 0x9E3779B97F4A7C15, 2: 0xC2B2AE3D27D4EB4F, 4: 0xD6E8FEB86659FD93}
_MIXER = np.uint64(0xFF51AFD7ED558CCD)

# Kana that the spelling reform changed (思ふ, ゐる, やう, 笑つて), and the vowels of English,
# without which eight of its letters are as telling as eight of Japanese.
_UNSTABLE = "あいうえおはひふへほやゆよわゐゑをつぁぃぅぇぉゃゅょゎっゕゖaeiou"
_ALIKE = {"ぢ": "し", "づ": "す", "む": "ん"}  # ぢや → じゃ, まづ → まず, 行かむ → 行かん


def sample_shingles(text: str) -> np.ndarray:
    """About one hash for every 25 characters, as uint32, in the order of the text."""
    hashes = _skeleton(text).astype(np.uint64)
    for step, multiplier in _DOUBLINGS.items():
        hashes = hashes[:-step] * np.uint64(multiplier) + hashes[step:]
    hashes *= _MIXER
    return (hashes[hashes < _SAMPLED_BELOW] >> np.uint64(28)).astype(np.uint32)


def _skeleton(text: str) -> np.ndarray:
    """The letters that editions agree on. A doubled one counts once: こころ is こゝろ."""
    points = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), "<u4")
    letters = _letters().take(points, mode="clip")
    letters = letters.compress(letters != 0)
    return letters[:-1].compress(letters[:-1] != letters[1:])


@cache
def _letters() -> np.ndarray:
    """For each code point up to U+FFFF, the letter that it counts as, or 0."""
    table = np.zeros(0x10000, np.uint16)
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
