"""Finding verbatim passages, which show where a text came from and not who wrote it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from authorship.cases.shingles import LETTERS, Shingles, find_shingles

_SHORTEST = 15  # letters, or about 23 characters; a stock phrase is shorter
_BRIDGED = 20  # characters between two passages, such as a page number or a misprint
_MOST_SHINGLES = 1_200_000  # a larger corpus is sampled


class SetAside(NamedTuple):
    """Characters `start` to `end` of a text's whole prose, which are not counted."""

    start: int
    end: int
    cause: str  # "known": in a known text; "boilerplate": in several; "repeated": earlier in itself
    source: str | None = None  # the name of that known text


def sampling_for(texts: Sequence[str]) -> int:
    """One shingle in how many to keep of these texts."""
    size = sum(map(len, texts))
    return next((n for n in (1, 2, 4) if size <= n * _MOST_SHINGLES), 8)


def find_boilerplate(texts: Sequence[str], copy_of: np.ndarray) -> list[tuple[SetAside, ...]]:
    """Each text's passages that it repeats, or shares with a text that is not a copy of it."""
    shingles = find_shingles(texts, sampling_for(texts))
    order, is_same = by_hash(shingles)
    copies = copy_of[shingles.texts[order]]
    hash_of = np.cumsum(~is_same)
    is_shared = np.zeros(len(order), bool)
    is_shared[order] = np.bincount(hash_of, is_same & (copies != np.roll(copies, 1)))[hash_of] > 0
    shared = [(t, SetAside(*span, "boilerplate")) for t, span, _ in passages(shingles, is_shared)]
    return by_text([*shared, *repetitions(shingles, order, is_same)], len(texts))


def by_hash(shingles: Shingles) -> tuple[np.ndarray, np.ndarray]:
    """The stable order of the hashes, and whether each in that order equals the one before."""
    keys = shingles.hashes.astype(np.uint64) << np.uint64(32)
    keys = np.sort(keys | np.arange(len(keys), dtype=np.uint64))
    hashes = keys >> np.uint64(32)
    return keys.astype(np.uint32), np.append(False, hashes[1:] == hashes[:-1])[: len(keys)]


def repetitions(
    shingles: Shingles, order: np.ndarray, is_same: np.ndarray
) -> list[tuple[int, SetAside]]:
    """The passages that stand earlier in their own text too, each with the number of that text."""
    later = np.flatnonzero(is_same)
    later = later[shingles.texts[order[later]] == shingles.texts[order[later - 1]]]
    is_repeat = np.zeros(len(order), bool)
    is_repeat[order[later]] = True
    return [(text, SetAside(*span, "repeated")) for text, span, _ in passages(shingles, is_repeat)]


def passages(shingles: Shingles, marked: np.ndarray) -> Iterator[tuple[int, tuple[int, int], int]]:
    """Each long run of marked shingles: its text, its span, and its middle shingle."""
    at = np.flatnonzero(marked)
    if not len(at):
        return iter(())
    is_break = (np.diff(at) > 1) | (np.diff(shingles.texts[at]) != 0)
    first, last = at[np.append(True, is_break)], at[np.append(is_break, True)]
    is_long = shingles.letters[last] - shingles.letters[first] + LETTERS >= _SHORTEST
    first, last = first[is_long], last[is_long]
    spans = zip(shingles.starts[first].tolist(), shingles.ends[last].tolist(), strict=True)
    return zip(shingles.texts[first].tolist(), spans, ((first + last) // 2).tolist(), strict=True)


def by_text(found: Iterable[tuple[int, SetAside]], n_texts: int) -> list[tuple[SetAside, ...]]:
    """Each text's passages in order, with no overlap and no small gap between them."""
    in_order: dict[int, list[SetAside]] = defaultdict(list)
    for text, passage in sorted(found, key=lambda pair: (pair[1].start, -pair[1].end)):
        own = in_order[text]
        own[-1:] = _joined(own[-1], passage) if own else [passage]
    return [tuple(in_order.get(text, ())) for text in range(n_texts)]


def _joined(first: SetAside, second: SetAside) -> list[SetAside]:
    """Neighbours become one passage, unless each is long enough to keep its own cause or source."""
    if second.start > first.end + _BRIDGED:
        return [first, second]
    if (first.cause, first.source) == (second.cause, second.source) or (
        second.end < first.end + _SHORTEST
    ):
        return [first._replace(end=max(first.end, second.end))]
    if second.start < first.start + _SHORTEST and second.start < first.end:
        return [second._replace(start=first.start)]
    return [first, second._replace(start=first.end)]
