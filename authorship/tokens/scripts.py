"""The scripts of written Japanese, as ranges for character classes."""

import re
from collections.abc import Sequence
from functools import cache

import numpy as np

HIRAGANA = "ぁ-ゖゝゞ"
KATAKANA = "ァ-ヺーヽヾ"
KANJI = "々〆〇\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"

_NO_LETTER, _FOREIGN, _KANA, _KANJI = range(4)
_KANJI_PER_KANA = 4  # even legal prose has fewer; Chinese has no kana at all
_SAMPLED = 2000  # characters of a text
_AT_ONCE = 256  # texts


def japanese_share(text: str) -> float:
    """The share of the letters that are Japanese. Kanji count only as far as kana go with them."""
    return float(_share(*np.bincount(_scripts(_sample(text)), minlength=4)[_FOREIGN:]))


def japanese_shares(texts: Sequence[str]) -> np.ndarray:
    """The same for many texts at once."""
    counts = [np.empty((0, 4), int)]
    for start in range(0, len(texts), _AT_ONCE):
        samples = list(map(_sample, texts[start : start + _AT_ONCE]))
        cells = np.repeat(4 * np.arange(len(samples)), list(map(len, samples)))
        cells += _scripts("".join(samples))
        counts.append(np.bincount(cells, minlength=4 * len(samples)).reshape(-1, 4))
    return _share(*np.concatenate(counts).T[_FOREIGN:])


def _share(foreign: np.ndarray, kana: np.ndarray, kanji: np.ndarray) -> np.ndarray:
    japanese = kana + np.minimum(kanji, _KANJI_PER_KANA * kana)
    return japanese / np.maximum(1, foreign + kana + kanji)


def _sample(text: str) -> str:
    return text[:: 1 + len(text) // _SAMPLED]


def _scripts(text: str) -> np.ndarray:
    codes = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)
    return _script_table().take(codes, mode="clip")


@cache
def _script_table() -> np.ndarray:
    """By code point. Emoji are no letters, and the last entry stands for the kanji beyond them."""
    table = np.full(0x20001, _NO_LETTER, np.uint8)
    characters = np.arange(0x10000, dtype="<u4").tobytes().decode("utf-32-le", "replace")
    classes = {_FOREIGN: r"[^\W\d_]", _KANA: f"[{HIRAGANA}{KATAKANA}]", _KANJI: f"[{KANJI}]"}
    for script, letters in classes.items():
        for run in re.finditer(f"{letters}+", characters):
            table[run.start() : run.end()] = script
    table[-1] = _KANJI
    return table
