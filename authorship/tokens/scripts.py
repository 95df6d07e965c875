"""The scripts of written Japanese, as ranges for character classes."""

import re

HIRAGANA = "ぁ-ゖゝゞ"
KATAKANA = "ァ-ヺーヽヾ"
KANJI = "々〆〇\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"

_NOT_LETTERS = re.compile(r"[\W\d_]+")
_NOT_KANA = re.compile(f"[^{HIRAGANA}{KATAKANA}]+")
_NOT_KANJI = re.compile(f"[^{KANJI}]+")
_KANJI_PER_KANA = 4  # even legal prose has fewer; Chinese has no kana at all
_SAMPLED = 2000


def japanese_share(text: str) -> float:
    """The share of the letters that are Japanese. Kanji count only as far as kana go with them."""
    letters = _NOT_LETTERS.sub("", text[:: 1 + len(text) // _SAMPLED])
    kana, kanji = len(_NOT_KANA.sub("", letters)), len(_NOT_KANJI.sub("", letters))
    return (kana + min(kanji, _KANJI_PER_KANA * kana)) / max(1, len(letters))
