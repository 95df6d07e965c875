"""Working on many texts a batch at a time, so that a batch stays in the processor's cache."""

from collections.abc import Sequence, Sized

import numpy as np


def batches(texts: Sequence[Sized], characters: int, most_texts: int = 10**9) -> list[slice]:
    """Consecutive texts, in batches that each end once they have this many characters."""
    found, first, size = [], 0, 0
    for end, text in enumerate(texts, 1):
        size += len(text)
        if size >= characters or end - first == most_texts or end == len(texts):
            found.append(slice(first, end))
            first, size = end, 0
    return found


def ranges(starts: np.ndarray, sizes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Many ranges laid end to end: which range each entry is from, and the entry itself."""
    which = np.repeat(np.arange(len(starts)), sizes)
    return which, np.arange(len(which)) + (starts - (np.cumsum(sizes) - sizes))[which]
