"""Rewriting a text in today's spelling, so that an edition is not taken for an author."""

import re
import unicodedata
from functools import cache

from authorship.tokens.foldings import FOLDINGS, Foldings
from authorship.tokens.old_kana import NEW_SIGNS, OLD_SIGNS, RULES
from authorship.tokens.pieces import pieces

_ITERATION = re.compile("([ゝゞヽヾ]+|／″?＼|〳〵|〴〵|[〱〲])")
ITERATION_MARKS = "ゝゞヽヾ＼〵〱〲〻"  # each mark's last character
_ANY_OLD_SIGN = re.compile("|".join(OLD_SIGNS))
_VOICED_MARKS = {"ゞ", "ヾ", "／″＼", "〴〵", "〲"}
_DAKUTEN = "\u3099"


def modernise(text: str, fold: Foldings = FOLDINGS) -> str:
    """The text with new kanji and kana, and iteration marks written out.

    Kana are rewritten piece by piece, and only where they are old: modern prose never changes,
    even in a file that joins two editions.
    """
    text = fold(text)  # 學 → 学
    if any(map(text.__contains__, ITERATION_MARKS)):  # far quicker than the pattern
        text = _write_out_iterations(text.replace("〻", "々"))
    return "".join(_modern_kana(part) if is_old_spelling(part) else part for part in pieces(text))


def is_old_spelling(text: str) -> bool:
    """Whether the text is mostly in historical kana."""
    if not _ANY_OLD_SIGN.search(text):
        return False
    old = sum(map(text.count, OLD_SIGNS)) - text.count("かつて") - text.count("向かうと")
    return old > 0 and old > sum(map(text.count, NEW_SIGNS))


def _modern_kana(text: str) -> str:
    for pattern, new in _compiled_rules():
        text = pattern.sub(new, text)
    return text


@cache
def _compiled_rules() -> list[tuple[re.Pattern[str], str]]:
    """Each pattern starts with its literal, which `re` finds far faster than a context."""
    return [
        (re.compile(f"{old}{after}(?:{_behind(before, old)})"), new)
        for before, old, after, new in RULES
    ]


def _behind(before: str, old: str) -> str:
    return "|".join(f"(?<={context}{old})" for context in before.split("|"))


def _write_out_iterations(text: str) -> str:
    """こゝろ → こころ, たゞ → ただ, いろ／＼ → いろいろ, しみ／″＼ → しみじみ."""
    parts = _ITERATION.split(text)
    last = ""
    for index, part in enumerate(parts):
        if index % 2 and last:
            parts[index] = part = _repeated(last, part)
        last = (last + part[-2:])[-2:]
    return "".join(parts)


def _repeated(last: str, marks: str) -> str:
    if marks[0] not in "ゝゞヽヾ":
        return _voiced(last[0]) + last[1:] if marks in _VOICED_MARKS else last
    if not last[-1].isalpha():  # 「ゝゝゝ」 stands for words left out
        return marks
    plain = unicodedata.normalize("NFD", last[-1])[0]
    return "".join(_voiced(plain) if mark in _VOICED_MARKS else plain for mark in marks)


def _voiced(kana: str) -> str:
    voiced = unicodedata.normalize("NFC", kana + _DAKUTEN)
    return voiced if len(voiced) == 1 else kana
