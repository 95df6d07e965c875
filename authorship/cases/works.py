"""Finding the texts that are one work: copies, other editions and excerpts.

A text is part of another when their shared shingles are spread all through it. Another edition
shares only some shingles, but everywhere; a quotation or a footer shares all, but in one place.
"""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from hashlib import blake2b

import numpy as np

from authorship.cases.shingles import sparse_shingles

FEWEST_SHARED = 4  # shingles: about 100 characters
_LONG = 100  # shingles: about 2,500 characters, more than a quotation
WIDESPREAD = 8  # a shingle in more texts than this is boilerplate or a stock phrase
_STRETCH = 4  # shingles in each of the stretches that a text is judged by
_COVERED = 0.7  # share of its stretches that must hold a shared shingle
_ANOTHER_EDITION = 0.35  # share of shingles; editions have about half in common
_OVERLAP = 0.1  # share of the smaller text, where a long passage is in just two
_NEARLY_ALL = 0.9


def group_copies(texts: Sequence[str]) -> np.ndarray:
    """A label per text, from 0 in order of appearance, shared by copies, editions and excerpts."""
    return _components(len(texts), copy_pairs(texts))


def join_groups(first: Sequence[Hashable], second: Sequence[Hashable]) -> np.ndarray:
    """A label per text, shared by those that are together in either grouping."""
    return _components(len(first), [*_equal_pairs(first), *_equal_pairs(second)])


def copy_pairs(texts: Sequence[str]) -> list[tuple[int, int]]:
    """Pairs of indices in which the first text is a copy, edition or excerpt of the second."""
    samples = sparse_shingles(texts)
    # Texts with one sample are one text; but a few shingles say too little, so ask the text itself.
    equal = list(
        _equal_pairs(
            sample.tobytes() if len(sample) >= _LONG else digest(text)
            for text, sample in zip(texts, samples, strict=True)
        )
    )
    rest = sorted({*range(len(texts))} - {copy for copy, _ in equal})
    distinct = {index: first_occurrences(samples[index]) for index in rest}
    rest.sort(key=lambda index: len(distinct[index]))
    pairs = _contained_pairs([distinct[index] for index in rest]) if rest else []
    return equal + [(rest[part], rest[whole]) for part, whole in pairs]


def is_copy(positions: np.ndarray, rare: np.ndarray, known_size: int) -> bool:
    """Whether a text is a known one of `known_size` shingles, or lies in it.

    The two share the text's shingles at `positions`. `rare` marks those that few texts have.
    A text that holds the known one and much else only quotes it.
    """
    if len(positions) >= max(_LONG, _NEARLY_ALL * len(rare)):
        return True
    telling = positions[rare[positions]]
    if len(telling) < FEWEST_SHARED:
        return False
    stretches = _stretches(int(rare.sum()))
    covered = np.unique(stretches[rare.cumsum()[telling] - 1])
    share = _ANOTHER_EDITION if known_size >= _LONG else _COVERED
    holds_known = len(telling) >= max(2 * FEWEST_SHARED, share * known_size)
    is_mostly_known = holds_known and known_size >= _COVERED * len(rare)
    return is_mostly_known or len(covered) >= _COVERED * (stretches[-1] + 1)


def digest(text: str) -> int:
    """A hash of the whole text, without its blanks."""
    letters = "".join(text.split()).encode("utf-8", "surrogatepass")
    return int.from_bytes(blake2b(letters, digest_size=8).digest())


def first_occurrences(sample: np.ndarray) -> np.ndarray:
    return sample[np.sort(np.unique(sample, return_index=True)[1])]


def _stretches(size: int) -> np.ndarray:
    """The stretch that each shingle of a text lies in. A short text has shorter stretches."""
    return np.arange(size) // min(_STRETCH, 1 + size // 10)


def _equal_pairs(keys: Iterable[Hashable]) -> Iterator[tuple[int, int]]:
    first: dict[Hashable, int] = {}
    for index, key in enumerate(keys):
        if first.setdefault(key, index) != index:
            yield index, first[key]


def _contained_pairs(samples: list[np.ndarray]) -> list[tuple[int, int]]:
    """Pairs of part and whole, among samples in ascending order of size."""
    sizes = np.array([len(sample) for sample in samples])
    owners = np.repeat(np.arange(len(samples)), sizes)
    hashes = np.concatenate(samples)
    # Sorted by hash and then by position, so each shingle's holders follow in order of size.
    keys = np.sort(hashes.astype(np.int64) << 31 | np.arange(len(hashes)))
    order, counts = keys & (2**31 - 1), np.unique(keys >> 31, return_counts=True)[1]
    holders = np.repeat(counts, counts)
    later = np.repeat(counts.cumsum(), counts) - np.arange(len(order)) - 1
    rare = np.empty(len(order), bool)
    rare[order] = holders <= WIDESPREAD
    return [
        *_covered_pairs(owners, rare, *_matches(order, later * rare[order], WIDESPREAD)),
        *_overlapping_pairs(owners[_matches(order, later * (holders == 2), 1)], sizes, _OVERLAP),
        *_overlapping_pairs(owners[_matches(order, later, 1)], sizes, _NEARLY_ALL),
    ]


def _matches(order: np.ndarray, later: np.ndarray, reach: int) -> np.ndarray:
    """Shape (2, matches): the position of a shingle, and of the same in each next larger text."""
    starts = np.flatnonzero(later)
    steps = ((starts[later[starts] >= step], step) for step in range(1, reach + 1))
    return np.hstack([np.stack([order[at], order[at + step]]) for at, step in steps])


def _covered_pairs(
    owners: np.ndarray, rare: np.ndarray, in_part: np.ndarray, in_whole: np.ndarray
) -> list[tuple[int, int]]:
    """Pairs in which shared shingles run all through the part."""
    sizes = np.bincount(owners[rare], minlength=owners.max(initial=0) + 1)
    stretches = np.zeros(len(owners), int)
    stretches[rare] = np.concatenate([_stretches(size) for size in sizes])
    totals = np.zeros(len(sizes), int)
    np.maximum.at(totals, owners, stretches + 1)
    pairs, pair_of, shared = np.unique(
        owners[in_part] << 32 | owners[in_whole], return_inverse=True, return_counts=True
    )
    covered = np.bincount(np.unique(pair_of << 32 | stretches[in_part]) >> 32)
    parts, wholes = np.divmod(pairs, 2**32)
    found = np.flatnonzero((shared >= FEWEST_SHARED) & (covered >= _COVERED * totals[parts]))
    # A short text joins only its best match, lest it chain two works that merely quote it.
    best = {
        (parts[at], wholes[at] if sizes[parts[at]] >= _LONG else None): (parts[at], wholes[at])
        for at in found[np.argsort(shared[found], kind="stable")]
    }
    return list(best.values())


def _overlapping_pairs(
    matches: np.ndarray, sizes: np.ndarray, share: float
) -> list[tuple[int, int]]:
    """Pairs that have a long passage in common, which is at least `share` of the smaller."""
    pairs, shared = np.unique(matches[0] << 32 | matches[1], return_counts=True)
    parts, wholes = np.divmod(pairs, 2**32)
    found = shared >= np.maximum(_LONG, share * sizes[parts])
    return list(zip(parts[found], wholes[found], strict=True))


def _components(size: int, pairs: Iterable[tuple[int, int]]) -> np.ndarray:
    """Labels of the connected components, by union-find."""
    parents = list(range(size))

    def root(node: int) -> int:
        while parents[node] != node:
            parents[node] = parents[parents[node]]
            node = parents[node]
        return node

    for pair in pairs:
        first, second = sorted(map(root, pair))
        parents[second] = first
    return np.unique([root(node) for node in range(size)], return_inverse=True)[1]
