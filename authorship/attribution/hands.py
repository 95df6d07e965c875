"""Noticing a text that seems to be by two hands, so that neither is named for all of it."""

from collections.abc import Sequence

import numpy as np

from authorship.attribution.calibration.ratios import RatioCalibration
from authorship.attribution.default.scorer import DefaultScorer
from authorship.attribution.passages import parts, thinned
from authorship.attribution.rules import naming_ratio
from authorship.cases.prepared import PreparedText

_SHORTEST_HALF = 1200  # characters
_LONGEST = 16_000  # of a text that is looked at
_STRANGER = -np.log(40)  # a half with a lower ratio than this is someone else's


def has_two_hands(
    texts: Sequence[PreparedText],
    asked: np.ndarray,
    authors: np.ndarray,
    scorer: DefaultScorer,
    calibration: RatioCalibration,
) -> np.ndarray:
    """Whether a half of each text `asked` about is firmly not by its author.

    The halves are the first and second, and the middle and both ends.
    """
    long = [
        row for row in np.flatnonzero(asked).tolist() if len(texts[row].prose) >= 2 * _SHORTEST_HALF
    ]
    naming = np.log(naming_ratio(scorer.n_authors))
    found = np.zeros(len(texts), bool)
    if long:
        halves = [half for row in long for half in _halves(texts[row].prose.text)]
        ratios = calibration.log_ratios(scorer.measure(halves)).reshape(len(long), 4, -1)
        own = ratios[np.arange(len(long)), :, authors[long]]
        is_rival = (ratios.max(axis=2) >= naming) & (own < ratios.max(axis=2) - naming)
        found[long] = (is_rival | (own <= _STRANGER)).any(axis=1)
    return found


def _halves(text: str) -> list[str]:
    quarters = [thinned(part, _LONGEST // 4) for part in parts(text, -(-len(text) // 4))]
    return [
        quarters[first] + quarters[second] for first, second in ((0, 1), (2, 3), (1, 2), (0, 3))
    ]
