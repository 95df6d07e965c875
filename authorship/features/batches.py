"""Working on many texts a batch at a time, so that a batch stays in the processor's cache."""

import os
from collections.abc import Callable, Sequence, Sized
from typing import TypeVar

import numpy as np

Batch = TypeVar("Batch")
Outcome = TypeVar("Outcome")

_MOST_THREADS = 4


def batches(texts: Sequence[Sized], characters: int, most_texts: int = 10**9) -> list[slice]:
    """Consecutive texts, in batches that each end once they have this many characters."""
    found, first, size = [], 0, 0
    for end, text in enumerate(texts, 1):
        size += len(text)
        if size >= characters or end - first == most_texts or end == len(texts):
            found.append(slice(first, end))
            first, size = end, 0
    return found


def in_threads(work: Callable[[Batch], Outcome], pieces: Sequence[Batch]) -> list[Outcome]:
    """`work` of each piece, in order. It gains only where NumPy does most of the work."""
    if len(pieces) < 2:
        return list(map(work, pieces))
    from concurrent.futures import ThreadPoolExecutor

    with ThreadPoolExecutor(min(_MOST_THREADS, os.cpu_count() or 1)) as pool:
        return list(pool.map(work, pieces))


def ranges(starts: np.ndarray, sizes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Many ranges laid end to end: which range each entry is from, and the entry itself."""
    which = np.repeat(np.arange(len(starts)), sizes)
    return which, np.arange(len(which)) + (starts - (np.cumsum(sizes) - sizes))[which]
