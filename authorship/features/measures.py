"""Measures of a whole text, in the order of `names.MEASURES`. An empty text gets zeros."""

from collections.abc import Callable, Sequence

import numpy as np

from authorship.features import grammar
from authorship.features.prose import Prose
from authorship.features.sentences import sentence_spans
from authorship.features.units import among, is_ignored, lemmas

_WINDOW = 50  # words, for MATTR
_SAMPLE = 42  # words, for HD-D
_LOWEST_RATIO = 0.72  # of different words, at which MTLD ends a stretch


def sentence_statistics(prose: Prose) -> Sequence[float]:
    """The mean, median and standard deviation of the lengths, in characters."""
    starts, ends = sentence_spans(prose.text)
    lengths = ends - starts if len(starts) else np.zeros(1)
    return float(lengths.mean()), float(np.median(lengths)), float(lengths.std())


def richness(prose: Prose) -> Sequence[float]:
    """Measures that, unlike the share of different words, do not fall as a text goes on."""
    keys = lemmas(prose, 1).keys[_counted(prose) & ~among(prose, *grammar.SYMBOLS)]
    if not len(keys):
        return 0, 0, 0, 0
    counts = np.unique(keys, return_counts=True)[1]
    mtld = (_mtld(keys.tolist()) + _mtld(keys[::-1].tolist())) / 2
    return _yule_k(counts), _mattr(keys), mtld, _hd_d(counts)


def modifier_verb_ratio(prose: Prose) -> Sequence[float]:
    """Kabashima and Jugaku's (1965) MVR, and the share of nouns among the independent words."""
    independent = _counted(prose) & ~among(prose, *grammar.DEPENDENT_WORDS)
    nouns, verbs, modifiers, connectives = (
        int((independent & among(prose, *names)).sum())
        for names in (grammar.NOUNS, ["動詞"], grammar.MODIFIERS, ["接続詞", "感動詞"])
    )
    return 100 * modifiers / max(1, verbs), nouns / max(1, nouns + verbs + modifiers + connectives)


MEASURERS: dict[str, Callable[[Prose], Sequence[float]]] = {
    "sentence-stats": sentence_statistics,
    "richness": richness,
    "mvr": modifier_verb_ratio,
}


def _counted(prose: Prose) -> np.ndarray:
    return ~is_ignored(prose, prose.starts, prose.ends)


def _yule_k(counts: np.ndarray) -> float:
    """Yule (1944): about 10,000 times the chance that two words drawn at random are the same."""
    return float(10_000 * (counts @ counts - counts.sum()) / counts.sum() ** 2)


def _mattr(keys: np.ndarray) -> float:
    """Covington and McFall (2010): the share of different words in a window, over all windows.

    A word is new in the windows that hold it and start after its previous occurrence.
    """
    window, places, order = min(_WINDOW, len(keys)), np.arange(len(keys)), keys.argsort(stable=True)
    previous = np.full(len(keys), -1)
    previous[order[1:]] = np.where(keys[order[1:]] == keys[order[:-1]], order[:-1], -1)
    last_start = len(keys) - window
    new_in = np.minimum(places, last_start) - np.maximum(previous, places - window)
    return float(np.maximum(new_in, 0).sum() / (window * (last_start + 1)))


def _mtld(keys: list[int]) -> float:
    """McCarthy and Jarvis (2010): the mean length of the stretches that keep their words varied."""
    stretches, length, seen = 0.0, 0, set()
    for key in keys:
        seen.add(key)
        length += 1
        if len(seen) <= _LOWEST_RATIO * length:
            stretches, length, seen = stretches + 1, 0, set()
    if length:
        stretches += (1 - len(seen) / length) / (1 - _LOWEST_RATIO)
    return len(keys) / (stretches or 1)


def _hd_d(counts: np.ndarray) -> float:
    """McCarthy and Jarvis (2007): the expected share of different words in a random sample."""
    left = counts.sum() - np.arange(min(_SAMPLE, counts.sum()))  # before each draw
    frequencies, n_words = np.unique(counts, return_counts=True)
    never_drawn = np.maximum(1 - frequencies[:, None] / left, 0).prod(axis=1)
    return float(n_words @ (1 - never_drawn) / len(left))
