"""Finding the characters that mark a source of texts, before they can make a group.

An edition's punctuation, a site's markup and a scanner's errors part a collection in two by a few
characters. A hand shows in thousands of n-grams, so it loses little if those are not counted.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from authorship.attribution.default.background import Background
from authorship.attribution.default.constants import Counting
from authorship.attribution.default.embedded import Embedded
from authorship.attribution.default.method import DefaultMethod
from authorship.attribution.default.ngrams import GAP, codes_of
from authorship.attribution.default.stock_strings import find_stock_strings, without_stock_strings
from authorship.attribution.passages import Passages
from authorship.evidence.cluster.embedding import embed

_SAMPLED = 300  # works
_LEAST_WORKS, _LEAST_SHARE = 3, 0.15  # that have a sign or a stock string, or lack a kana
_LEAST_RATE = 0.008  # of a sign: about one in every third sentence
_COMMON_KANA = 0.006  # its rate in the background; a writer may do without a rarer one
_MISSED = 4  # occurrences expected in a work, before their absence tells
_MOST_REPLACED = 12
_SHORT_WORK = 1200  # characters; in the body of longer works, one string makes no group
_BETWEEN = 0.1  # the most works, as a share, that may lie between the two sides


def embed_without_sources(works: Passages, method: DefaultMethod) -> tuple[Embedded, str]:
    """The works without stock strings or marks of a source, and those marks.

    Their kinds are measured with the stock strings, which may be what shows a work to be in 文語.
    """
    marks = _find_marks(works.texts, method.background)
    fitting = replace(method.fitting, stock_share=_LEAST_SHARE, stock_longest=_SHORT_WORK)
    stock = find_stock_strings(works, method.background.lexicon, fitting)
    embedded = embed(_without_characters(without_stock_strings(works, stock).texts, marks), method)
    return replace(embedded, texts=_without_characters(works.texts, marks)), marks


def _without_characters(texts: Sequence[str], marks: str) -> Sequence[str]:
    """Marks that are markup are dropped, and no n-gram spans any other mark."""
    for mark in marks:
        stand_in = "" if mark.isascii() or _is_sign(mark) else GAP
        texts = [text.replace(mark, stand_in) for text in texts]
    return texts


def _find_marks(texts: Sequence[str], background: Background) -> str:
    """Signs that some works are full of, kana that some lack, and whatever goes with those."""
    codes, counts = _character_counts(texts[:: 1 + len(texts) // _SAMPLED])
    lengths = counts.sum(axis=1, keepdims=True)
    rates, usual = counts / lengths, background.lexicon.character_rates[codes]
    is_sign = np.array([_is_sign(chr(code)) for code in codes.tolist()])
    is_kana = (codes >= ord("ぁ")) & (codes <= ord("ん")) & (usual >= _COMMON_KANA)
    is_mark = np.zeros(len(codes), bool)
    for column in _common(is_sign & (rates >= _LEAST_RATE)):
        if _is_parting(rates[:, column], side := rates[:, column] >= _LEAST_RATE / 2):
            is_mark |= _exceeds(rates[side], rates[~side]) & (codes < ord("、"))  # <br> with <
            is_mark[column] = True
    for column in _common(is_kana & (counts == 0) & (usual * lengths >= _MISSED)):
        if _is_parting(rates[:, column], side := counts[:, column] > 0):
            is_mark |= _replacements(rates[side], rates[~side], column)
    return "".join(map(chr, codes[is_mark]))


def _is_sign(character: str) -> bool:
    return not character.isalnum() and character not in (Counting.signs or "")


def _character_counts(texts: Sequence[str]) -> tuple[np.ndarray, np.ndarray]:
    """The code points in the texts, and their counts of shape (texts, code points)."""
    every = codes_of("".join(texts))
    codes, columns = np.unique(every, return_inverse=True)
    rows = np.repeat(np.arange(len(texts)), list(map(len, texts)))
    counts = np.bincount(rows * len(codes) + columns, minlength=len(texts) * len(codes))
    return codes, counts.reshape(len(texts), -1)


def _common(holds: np.ndarray) -> list[int]:
    """The columns of which something holds for many works, though not for all."""
    works = holds.sum(axis=0)
    is_common = works >= max(_LEAST_WORKS, _LEAST_SHARE * len(holds))
    return np.flatnonzero(is_common & (works < len(holds))).tolist()


def _is_parting(rates: np.ndarray, is_high: np.ndarray) -> bool:
    """A source has a character or has not. A habit or a topic also has rates in between."""
    if not is_high.any():
        return False
    shares = rates / np.median(rates[is_high])
    return bool((shares <= 0.03).any() and ((shares > 0.03) & (shares < 0.4)).mean() <= _BETWEEN)


def _replacements(having: np.ndarray, lacking: np.ndarray, column: int) -> np.ndarray:
    """All that parts the two sides, if something stands in for the kana: リ for り, つ for っ.

    With no stand-in, or with many differences, it is a writer who does without that kana.
    """
    before, after = np.median(having, axis=0), np.median(lacking, axis=0)
    stands_in = (after - before >= before[column] / 2) & (after >= 1.5 * before)
    gained = _exceeds(lacking, having)
    parting = stands_in | gained | _exceeds(having, lacking)
    return parting & (stands_in & gained).any() & (parting.sum() <= _MOST_REPLACED)


def _exceeds(high: np.ndarray, low: np.ndarray) -> np.ndarray:
    """The characters that are clearly commoner in nearly all of some works than in the others."""
    least, most = np.quantile(high, 0.2, axis=0), np.quantile(low, 0.8, axis=0)
    return least > 1.2 * most + 0.001
