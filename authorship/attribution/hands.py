"""Noticing a text that seems to be by two hands, so that neither is named for all of it."""

from collections.abc import Sequence

import numpy as np

from authorship.attribution.calibration.ratios import RatioCalibration
from authorship.attribution.default.scorer import DefaultScorer
from authorship.attribution.passages import parts, thinned
from authorship.cases.prepared import PreparedText

_SHORTEST, _LONGEST_QUARTER = 1000, 2500  # characters
# The first and the second half, and the middle and both ends, as sums of quarters.
_HALVES = np.array([[1, 1, 0, 0], [0, 0, 1, 1], [0, 1, 1, 0], [1, 0, 0, 1]])
_OTHER_HALF = [1, 0, 3, 2]
_STRONG = np.log(50)
_LEAST_SHARE = 0.3  # of one half's score, that the other half of one writer's text reaches


def has_two_hands(
    texts: Sequence[PreparedText],
    asked: np.ndarray,
    authors: np.ndarray,
    scorer: DefaultScorer,
    calibration: RatioCalibration,
) -> np.ndarray:
    """Whether each text `asked` about is much like its author in one half, but not the other.

    The halves of one work score much alike, so a wide gap tells more than a low score alone.
    """
    long = [row for row in np.flatnonzero(asked).tolist() if len(texts[row].prose) >= _SHORTEST]
    found = np.zeros(len(texts), bool)
    if long:
        measured = scorer.measure(
            [each for row in long for each in _quarters(texts[row].prose.text)]
        )
        own = np.arange(4 * len(long)), authors[long].repeat(4)
        scores, ratios = (
            table[own].reshape(-1, 4) @ _HALVES.T
            for table in (scorer.blend(measured), calibration.log_ratios(measured))
        )
        is_weak = (ratios < 0) & (scores < _LEAST_SHARE * scores[:, _OTHER_HALF])
        found[long] = (is_weak & (ratios[:, _OTHER_HALF] > _STRONG)).any(axis=1)
    return found


def _quarters(text: str) -> list[str]:
    return [thinned(part, _LONGEST_QUARTER) for part in parts(text, -(-len(text) // 4))]
