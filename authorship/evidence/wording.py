"""What a counted item means, in English and in Japanese."""

import re
from dataclasses import dataclass

from authorship.features.frequencies import OTHER
from authorship.features.names import parse_feature_set


@dataclass(frozen=True)
class Wording:
    """One description in both languages."""

    en: str
    ja: str


_PHRASINGS = {
    "char": Wording("the characters 「{}」", "文字列「{}」"),
    "word": Wording("the word 「{}」", "語「{}」"),
    "run": Wording("「{}」 on its own", "単独の「{}」"),
    "pos": Wording("the parts of speech {}", "品詞の並び「{}」"),
    "skeleton": Wording("the construction {}", "構文「{}」"),
    "particle": Wording("the particle 「{}」", "助詞「{}」"),
    "function-word": Wording("the function word 「{}」", "機能語「{}」"),
    "comma": Wording("a comma after 「{}」", "「{}」の後の読点"),
    "word-length": Wording("verbs of length {}", "{}文字の動詞"),
    "phrase": Wording("the phrase pattern {}", "文節パターン「{}」"),
}
_ONE_CHARACTER = Wording("the character 「{}」", "文字「{}」")
_SEVERAL_WORDS = Wording("the words 「{}」", "語の並び「{}」")
_MASKED = Wording("the pattern {}", "文字種の並び「{}」")
_ONE_MASK = Wording("any {}", "文字種「{}」")
_POOLED = Wording("the rarer items of {}, together", "{}の低頻度項目の合計")
_MASKS = {
    "漢": Wording("kanji", "漢字"),
    "カ": Wording("katakana", "カタカナ"),
    "0": Wording("half-width digit", "半角数字"),
    "０": Wording("full-width digit", "全角数字"),
    "A": Wording("half-width letter", "半角英字"),
    "Ａ": Wording("full-width letter", "全角英字"),
}
_SIGNS = {"kana": _MASKS, "outline": _MASKS | {"漢": Wording("kanji compound", "漢字の熟語")}}
_PARTS = re.compile("[{0}]|[^{0}]+".format("".join(_MASKS)))


def describe(feature_set: str, item: str) -> Wording:
    """kana-3 and 漢の漢 → "the pattern kanji + の + kanji", 文字種の並び「漢字＋の＋漢字」"""
    kind, order = parse_feature_set(feature_set)
    if item == OTHER:
        return _filled(_POOLED, feature_set, feature_set)
    signs = _SIGNS.get(kind, {})
    if signs.keys() & set(item):
        parts = [signs.get(part, Wording(part, part)) for part in _PARTS.findall(item)]
        phrasing = _MASKED if len(parts) > 1 else _ONE_MASK
        return _filled(phrasing, " + ".join(p.en for p in parts), "＋".join(p.ja for p in parts))
    if kind == "char" or signs or (kind == "run" and not item.isalnum()):
        return _filled(_PHRASINGS["char"] if len(item) > 1 else _ONE_CHARACTER, item, item)
    phrasing = _SEVERAL_WORDS if kind == "word" and order > 1 else _PHRASINGS[kind]
    return _filled(phrasing, item.replace(" ", " + "), item.replace(" ", "＋"))


def describe_column(name: str) -> Wording:
    """The same for a column of a frequency table, such as comma:と."""
    feature_set, _, item = name.partition(":")
    return describe(feature_set, item)


def _filled(phrasing: Wording, english: str, japanese: str) -> Wording:
    quotes = str.maketrans("「」", "“”") if set(japanese) & set("「」") else {}  # not 「「」
    forms = phrasing.en.translate(quotes), phrasing.ja.translate(quotes)
    return Wording(forms[0].format(english), forms[1].format(japanese))
