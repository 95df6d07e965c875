"""The rules that decide between naming someone, naming nobody, and giving no firm answer."""

from collections.abc import Mapping, Sequence

import numpy as np

from authorship.attribution.calibration.calibrator import DECISIVE
from authorship.cases.prepared import LEAST_JAPANESE, PreparedText
from authorship.features.prose import lengths_of
from authorship.tokens.scripts import japanese_shares

SHORTEST_TEXT = 100  # characters
LEAST_KNOWN = 1000  # characters, to name someone
LEAST_PROBABILITY = 0.7
RIVAL_RATIO = 3  # nobody is named while another candidate's ratio is this many times theirs
# はい。はい。はい。 has too few distinct characters to show as repeated passages.
_FEWEST_CHARACTERS = 10

# More candidates give a stranger more chances to resemble one, though less than in proportion.
_FEW_CANDIDATES, _NAMING_GROWTH = 10, 0.5
_CLEARING_GROWTH, _HIGHEST_CLEARING = 0.86, 0.5


def naming_ratio(n_candidates: int) -> float:
    """The likelihood ratio from which the closest of so many candidates is named."""
    return DECISIVE * max(1, n_candidates / _FEW_CANDIDATES) ** _NAMING_GROWTH


def clearing_ratio(n_candidates: int) -> float:
    """The ratio that none of so many candidates may pass, if the verdict is to be `none`."""
    return min(_HIGHEST_CLEARING, n_candidates**_CLEARING_GROWTH / DECISIVE)


def obstacles(texts: Sequence[PreparedText]) -> dict[str, np.ndarray]:
    """For each cause for which a text cannot be weighed, which of these it holds for."""
    lengths, whole = (lengths_of(getattr(t, part) for t in texts) for part in ("prose", "whole"))
    is_foreign = japanese_shares([text.whole.text for text in texts]) < LEAST_JAPANESE
    is_varied = np.array([_is_varied(text.prose.text) for text in texts], bool)
    return {
        "not-japanese": is_foreign & (whole >= SHORTEST_TEXT // 10),
        "short": whole < SHORTEST_TEXT,
        "verbatim": (lengths < SHORTEST_TEXT) | ~is_varied,
    }


def _is_varied(text: str) -> bool:
    samples = text[: 2 * _FEWEST_CHARACTERS], text[:SHORTEST_TEXT] + text[-SHORTEST_TEXT:]
    return any(len(set(sample)) >= _FEWEST_CHARACTERS for sample in samples)


def first_that_holds(rules: Mapping[str, np.ndarray], otherwise: str) -> list[str]:
    """For each text, the first cause whose rule holds for it."""
    causes = [*rules, otherwise]
    held = np.array(list(rules.values()))
    return [causes[n] for n in np.where(held.any(axis=0), held.argmax(axis=0), -1).tolist()]
