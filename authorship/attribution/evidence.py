"""What the items of one text add to each author's score."""

from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True)
class Evidence:
    """The items of one feature set that are in the text and that the model knows.

    `effects` (items, authors) is what each adds to each author's score. `rates` (items, authors)
    is how often each author uses it in the known texts, per 1,000 characters.
    """

    feature_set: str
    items: np.ndarray
    counts: np.ndarray
    effects: np.ndarray
    rates: np.ndarray


# A byte b > 0 is a rate of 1,000 × 2^((b − 255) / 12): steps of 6%, down to one in 2 million.
def rates_as_bytes(per_character: np.ndarray) -> np.ndarray:
    steps = np.rint(255 + 12 * np.log2(np.maximum(per_character, np.float32(1e-9))))
    return np.where(per_character > 0, np.clip(steps, 1, 255), 0).astype(np.uint8)


def rates_from_bytes(steps: np.ndarray) -> np.ndarray:
    """Per 1,000 characters."""
    return np.where(steps > 0, 1000 * 2 ** ((steps - 255.0) / 12), 0)
