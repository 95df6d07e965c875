"""What the items of one text add to each author's score."""

from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True)
class Contributions:
    """The items of one feature set that are in the text and that the model knows.

    `effects` (items, authors) is what each adds to each author's score. `rates` (items, authors)
    is how often each author uses it in the known texts, per 1,000 characters.
    """

    feature_set: str
    items: np.ndarray
    counts: np.ndarray
    effects: np.ndarray
    rates: np.ndarray


# A number n > 0 is a rate of 2^((n − 65,535) / 3,000): steps of 0.02%, down to one in 3 million.
_TOP, _STEPS_TO_HALVE = 65_535, 3000


def packed_rates(per_character: np.ndarray) -> np.ndarray:
    steps = np.rint(_TOP + _STEPS_TO_HALVE * np.log2(np.maximum(per_character, np.float32(1e-9))))
    return np.where(per_character > 0, np.clip(steps, 1, _TOP), 0).astype(np.uint16)


def unpacked_rates(steps: np.ndarray) -> np.ndarray:
    """Per 1,000 characters."""
    return np.where(steps > 0, 1000 * 2 ** ((steps.astype(float) - _TOP) / _STEPS_TO_HALVE), 0)
