"""Finding characters that mark a candidate's source, such as a scanner's リ for り.

Two halves of a person's writing agree a little in thousands of n-grams. Two halves from one source
agree almost wholly in the n-grams of a few characters. So a character is a mark if its n-grams
add far more to that agreement than their weight explains. No list of marks is needed.
"""

import numpy as np

from authorship.attribution.default.ngrams import GAP, Batch
from authorship.attribution.default.space import Space
from authorship.attribution.passages import Passages, thinned
from authorship.features.batches import in_threads
from authorship.features.keys import run_bounds

_HALF = 3000  # characters compared of each half
_SHORTEST_HALF = 400
_MOST_MARKS = 12
_USUAL_TIMES = 2.5  # a habit may agree this many times as well as the median character does
_COMMON = 25  # characters, over which that median is taken


def find_marks(works: Passages, space: Space, least_excess: float) -> list[str]:
    """Each author's marks."""
    own: list[list[str]] = [[] for _ in range(works.authors.max() + 1)]
    for text, author in zip(works.texts, works.authors.tolist(), strict=True):
        own[author].append(text)
    return in_threads(lambda texts: _marks(_halves(texts), space, least_excess), own)


def without_marks(text: str, marks: str) -> str:
    for mark in marks:
        text = text.replace(mark, GAP)
    return text


def _halves(texts: list[str]) -> list[str]:
    if len(texts) == 1:
        texts = [texts[0][: len(texts[0]) // 2], texts[0][len(texts[0]) // 2 :]]
    return [thinned("".join(texts[first::2]), _HALF) for first in (0, 1)]


def _marks(halves: list[str], space: Space, least_excess: float) -> str:
    if min(map(len, halves)) < _SHORTEST_HALF:
        return ""
    batch = space.lexicon.batch(halves)
    items, starts, ends = map(np.concatenate, zip(*batch.occurrences(), strict=True))
    if not len(items):
        return ""
    amounts = _shares(batch, items, starts, space)
    codes, characters = np.unique(batch.codes, return_inverse=True)
    marks = ""
    while len(marks) < _MOST_MARKS:
        agreement, weight = (_by_character(each, starts, ends, characters) for each in amounts)
        common = np.argsort(-weight)[:_COMMON]
        usual = max(0, np.median(agreement[common] / (weight[common] + 1e-12)))
        excess = agreement - _USUAL_TIMES * usual * weight
        if excess.max() < least_excess:
            break
        marks += chr(codes[excess.argmax()])
        marked_before = np.append(0, np.cumsum(characters == excess.argmax()))
        amounts = amounts * (marked_before[ends] == marked_before[starts])
    return marks


def _shares(batch: Batch, items: np.ndarray, starts: np.ndarray, space: Space) -> np.ndarray:
    """Shape (2, occurrences): each one's share of its item's agreement, and of its weight."""
    order = np.argsort(items)
    bounds = run_bounds(items[order])
    item_of = np.empty(len(items), np.intp)
    item_of[order] = np.repeat(np.arange(len(bounds) - 1), np.diff(bounds))
    first, second = _residuals(batch, items[order[bounds[:-1]]], space)
    return (np.array([first * second, (first**2 + second**2) / 2]) / np.diff(bounds))[:, item_of]


def _residuals(batch: Batch, items: np.ndarray, space: Space) -> np.ndarray:
    """Shape (2, items): the halves' vectors, less what the space's directions explain."""
    counts = batch.counts()
    vectors = np.zeros((2, len(items)), np.float32)
    columns = space.lexicon.columns_of(items)
    vectors[counts.rows, counts.columns] = space.lexicon.values(counts, batch.lengths, columns)
    directions = space.directions.values[columns[columns >= 0]]
    vectors[:, columns >= 0] -= vectors[:, columns >= 0] @ directions @ directions.T
    return vectors


def _by_character(
    amounts: np.ndarray, starts: np.ndarray, ends: np.ndarray, characters: np.ndarray
) -> np.ndarray:
    """For each character, the sum over the occurrences that hold it."""
    size = len(characters) + 1
    by_place = np.cumsum(np.bincount(starts, amounts, size) - np.bincount(ends, amounts, size))
    return np.bincount(characters, by_place[:-1])
