"""Noticing a text that seems to be by two hands, so that neither is named for all of it."""

from collections.abc import Sequence

import numpy as np

from authorship.attribution.calibration.ratios import RatioCalibration
from authorship.attribution.default.scorer import DefaultScorer
from authorship.attribution.passages import parts, thinned
from authorship.attribution.rules import naming_ratio
from authorship.cases.prepared import PreparedText

_SHORTEST, _LONGEST_QUARTER = 1000, 2500  # characters
# The first and the second half, and the middle and both ends, by the quarters that they hold.
_HALVES = np.array([[1, 1, 0, 0], [0, 0, 1, 1], [0, 1, 1, 0], [1, 0, 0, 1]])
# Parts, the mean log ratio of a quarter under which one is weak, and over which the rest is strong.
_CONTRASTS = ((_HALVES, 0.0, np.log(7)), (np.eye(4), -1.0, np.log(20)))
_RIVAL = 2  # times the ratio that names someone, since each quarter is another chance
_LEAST_SHARE = 0.3  # of the score of the rest, that any part of one writer's text reaches


def has_two_hands(
    texts: Sequence[PreparedText],
    asked: np.ndarray,
    authors: np.ndarray,
    scorer: DefaultScorer,
    calibration: RatioCalibration,
) -> np.ndarray:
    """Whether each text `asked` about is much like its author in one part, but not in another."""
    long = [row for row in np.flatnonzero(asked).tolist() if len(texts[row].prose) >= _SHORTEST]
    found = np.zeros(len(texts), bool)
    if long:
        measured = scorer.measure(
            [each for row in long for each in _quarters(texts[row].prose.text)]
        )
        log_ratios = calibration.log_ratios(measured)
        own = np.arange(4 * len(long)), authors[long].repeat(4)
        scores, ratios = (each[own].reshape(-1, 4) for each in (scorer.blend(measured), log_ratios))
        weak = [_has_weak_part(scores, ratios, *contrast) for contrast in _CONTRASTS]
        found[long] = np.any(weak, axis=0) | _has_rivals_quarter(ratios, log_ratios)
    return found


def _has_weak_part(
    scores: np.ndarray, ratios: np.ndarray, held: np.ndarray, weak: float, strong: float
) -> np.ndarray:
    """The parts of one work score much alike, so a wide gap tells more than a low score alone."""
    part, rest = (each.T / each.sum(axis=1) for each in (held, 1 - held))  # these take means
    is_weak = (ratios @ part < weak) & (scores @ part < _LEAST_SHARE * scores @ rest)
    return (is_weak & (ratios @ rest > strong)).any(axis=1)


def _has_rivals_quarter(own: np.ndarray, everyones: np.ndarray) -> np.ndarray:
    """Whether a quarter speaks against the text's author, and firmly for another candidate."""
    is_firm = everyones.max(axis=1) > np.log(_RIVAL * naming_ratio(everyones.shape[1]))
    return ((own < 0) & is_firm.reshape(own.shape)).any(axis=1)


def _quarters(text: str) -> list[str]:
    return [thinned(part, _LONGEST_QUARTER) for part in parts(text, -(-len(text) // 4))]
