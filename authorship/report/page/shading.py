"""A text's evidence as shades of its sentences, and as a strip over its whole length."""

from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter

import numpy as np

from authorship.evidence.explain.results import Explanation

_SHADES = 3  # on either side of none
_DARKEST = 0.9  # the quantile of the sentences' strengths that gets the darkest shade
_PADDING = 10  # characters added to each sentence, so that a very short one does not glare
_BARS = 120
_SHOWN, _FOLDED = 1_500, 150_000  # characters on a page, shared among its texts
_LEAST_SHOWN = 400

Run = tuple[int, str]  # a shade from -3 to 3, and the text that has it


@dataclass(frozen=True)
class Shading:
    """`rest` follows `opening`, up to the character `end`. `bars` run from -1 to 1."""

    opening: list[Run]
    rest: list[Run]
    end: int
    bars: list[float]


def shade(explanation: Explanation, n_texts: int = 1) -> Shading:
    """The shading of one of a page's `n_texts` texts."""
    bounds = np.array([0, *(sentence.end for sentence in explanation.sentences)])
    evidence = np.array([sentence.evidence for sentence in explanation.sentences])
    shades = _shades(evidence / (np.diff(bounds) + _PADDING))
    limits = max(_LEAST_SHOWN, _SHOWN // n_texts), _FOLDED // n_texts
    shown, kept = bounds[:-1].searchsorted(limits).tolist()
    sentences = [(shades[n], explanation.text[bounds[n] : bounds[n + 1]]) for n in range(kept)]
    runs = _runs(sentences[:shown]), _runs(sentences[shown:])
    return Shading(*runs, int(bounds[kept]), _bars(bounds, evidence))


def _shades(strengths: np.ndarray) -> list[int]:
    scale = np.quantile(abs(strengths[strengths != 0]), _DARKEST) if strengths.any() else 1
    return np.clip(np.rint(_SHADES * strengths / scale), -_SHADES, _SHADES).astype(int).tolist()


def _runs(sentences: list[Run]) -> list[Run]:
    groups = groupby(sentences, itemgetter(0))
    return [(shade, "".join(text for _, text in group)) for shade, group in groups]


def _bars(bounds: np.ndarray, evidence: np.ndarray) -> list[float]:
    """The evidence in equal stretches of the text."""
    edges = np.linspace(0, bounds[-1], _BARS + 1)
    sums = np.diff(np.interp(edges, bounds, np.cumsum([0, *evidence])))
    return (sums / (abs(sums).max() or 1)).tolist()
