"""What a feature set or a counted item means, in English and in Japanese."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from authorship.features.names import MEASURES, OTHER, parse_feature_set
from authorship.messages import LANGUAGES, current_language, has_phrase, say, speaking

_MASKS = {
    "漢": "kanji",
    "カ": "katakana",
    "0": "digit",
    "０": "wide-digit",
    "A": "letter",
    "Ａ": "wide-letter",
}
_MASKS_OF = {"kana": _MASKS, "outline": _MASKS | {"漢": "compound"}}
_PARTS = re.compile("[{0}]|[^{0}]+".format("".join(_MASKS)))


@dataclass(frozen=True)
class Wording:
    """One description in both languages. As a string, it is in the language in use."""

    en: str
    ja: str

    def __str__(self) -> str:
        return getattr(self, current_language())


def describe_set(name: str) -> Wording:
    """pos-2 → "part-of-speech 2-grams". It takes pos-2+comma and "default" too."""
    return _in_both(lambda: say("features.plus").join(map(_set_in_words, name.split("+"))))


def describe(feature_set: str, item: str) -> Wording:
    """kana-3 and 漢の漢 → "the pattern kanji + の + kanji", 文字種の並び「漢字＋の＋漢字」"""
    return _in_both(lambda: _item_in_words(feature_set, item))


def describe_column(name: str) -> Wording:
    """The same for a column of a frequency table, such as comma:と."""
    feature_set, _, item = name.partition(":")
    return describe(feature_set, item)


def _in_both(worded: Callable[[], str]) -> Wording:
    phrases = {}
    for language in LANGUAGES:
        with speaking(language):
            phrases[language] = worded()
    return Wording(**phrases)


def _set_in_words(name: str) -> str:
    if name == "default":
        return say("features.default")
    kind, order = parse_feature_set(name)
    return say(f"features.sets.{kind}", n=order) if order > 1 else say(f"features.set.{kind}")


def _item_in_words(feature_set: str, item: str) -> str:
    kind, order = parse_feature_set(feature_set)
    masks = _MASKS_OF.get(kind, {})
    if item in MEASURES.get(kind, ()):
        return say(f"features.measure.{item}")
    if item == OTHER:
        own = f"features.other-{kind}"
        return say(own if has_phrase(own) else "features.other", set=_set_in_words(feature_set))
    if kind == "clause-length":
        clauses = (say(f"features.item.{kind}", length=c[:-1], sign=c[-1]) for c in item.split(" "))
        return say("features.then").join(clauses)
    if masks.keys() & set(item):
        parts = _PARTS.findall(item)
        return _phrase(
            "mask", [say(f"features.mask.{masks[p]}") if p in masks else p for p in parts]
        )
    if kind == "char" or masks or (kind == "run" and order == 1 and not item.isalnum()):
        return _phrase("char", [item], several=len(item) > 1)
    return _phrase(kind, item.split(" ") if order > 1 else [item])


def _phrase(kind: str, parts: list[str], several: bool = False) -> str:
    pattern, plural = say("features.plus").join(parts), f"features.items.{kind}"
    key = plural if (several or len(parts) > 1) and has_phrase(plural) else f"features.item.{kind}"
    if not set(pattern) & set("「」"):
        return say(key, item=f"「{pattern}」", pattern=pattern)
    other_quotes = f"“{pattern}”"  # not 「「」
    return say(key, item=other_quotes, pattern=pattern).replace(f"「{pattern}」", other_quotes)
