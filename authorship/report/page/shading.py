"""A text's evidence as shades of its sentences, and as a strip over its whole length."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from authorship.evidence.explain.explanation import Explanation
from authorship.features.keys import run_bounds

SET_ASIDE = 9  # the shade of a passage that was not counted
_SHADES = 3  # for each of the two candidates
_DARKEST = 0.9  # the quantile of the sentences' strengths that gets the darkest shade
_PADDING = 10  # characters added to each sentence, so that a very short one does not glare
_BARS = 120
# Characters on a page, shared among its texts: those shown at once, and in all once unfolded.
_SHOWN, _FOLDED = 1_500, 150_000
_LEAST_SHOWN = 400


@dataclass(frozen=True)
class Run:
    """A stretch of text in one shade: from -3 for the runner-up to 3 for the closest candidate."""

    shade: int
    text: str

    @property
    def style(self) -> str:
        """Its class in the style sheet."""
        return {0: "", SET_ASIDE: "aside"}.get(self.shade, f"s{self.shade}")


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
    lengths, text = np.diff(bounds), explanation.content
    shades = np.repeat(_shades(evidence / (lengths + _PADDING)), lengths)  # one for each character
    for passage in explanation.set_aside:
        shades[passage.start : passage.end] = SET_ASIDE
    limits = max(_LEAST_SHOWN, _SHOWN // n_texts), _FOLDED // n_texts
    fold, end = bounds[bounds[:-1].searchsorted(limits)].tolist()  # both at the end of a sentence
    opening, rest = _runs(text[:fold], shades[:fold]), _runs(text[fold:end], shades[fold:end])
    return Shading(opening, rest, end, _bars(bounds, evidence))


def _shades(strengths: np.ndarray) -> np.ndarray:
    scale = np.quantile(abs(strengths[strengths != 0]), _DARKEST) if strengths.any() else 1
    return np.clip(np.rint(_SHADES * strengths / scale), -_SHADES, _SHADES).astype(np.int8)


def _runs(text: str, shades: np.ndarray) -> list[Run]:
    spans = pairwise(run_bounds(shades).tolist())
    return [Run(int(shades[start]), text[start:end]) for start, end in spans]


def _bars(bounds: np.ndarray, evidence: np.ndarray) -> list[float]:
    """The evidence in equal stretches of the text."""
    edges = np.linspace(0, bounds[-1], _BARS + 1)
    sums = np.diff(np.interp(edges, bounds, np.cumsum([0, *evidence])))
    return (sums / (abs(sums).max() or 1)).tolist()
