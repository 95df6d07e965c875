"""Association rules from habits to an author, by Apriori (Agrawal and Srikant 1994).

A transaction is a passage. A set of passages is a Python integer with a bit for each.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np

_LONGEST = 3  # habits in one rule
_LEAST_SHARE = 0.15  # of the author's passages that a rule must cover
_LEAST_GAIN = 0.02  # each habit of a rule must raise its confidence by this much

Itemset = tuple[str, ...]  # the features that a passage must hold


@dataclass(frozen=True)
class Rule:
    """Passages that hold all of `habits` tend to be the author's, in so many of their `works`."""

    habits: Itemset
    support: float
    confidence: float
    lift: float
    works: int


def find_rules(
    present: Mapping[str, np.ndarray], own: np.ndarray, works: np.ndarray, least_works: int
) -> Iterator[Rule]:
    """Rules with lift above 1, the most confident first, no two of which share a habit.

    `present[habit]` and `own` are masks over the passages, and `works` labels them.
    """
    author, own_works = _bits(own), [_bits(own & (works == work)) for work in np.unique(works[own])]
    frequent = _frequent({(habit,): _bits(mask) for habit, mask in present.items()}, author)
    confidences = {(): float(own.mean())} | {
        habits: (passages & author).bit_count() / passages.bit_count()
        for habits, passages in frequent.items()
    }
    used: set[str] = set()
    for habits in sorted(frequent, key=lambda h: (-confidences[h], -frequent[h].bit_count())):
        if used.isdisjoint(habits) and _is_productive(habits, confidences):
            holding = sum(bool(frequent[habits] & work) for work in own_works)
            if holding >= least_works:
                used.update(habits)
                support = (frequent[habits] & author).bit_count() / len(own)
                lift = confidences[habits] / confidences[()]
                yield Rule(habits, support, confidences[habits], lift, holding)


def _frequent(singles: dict[Itemset, int], author: int) -> dict[Itemset, int]:
    """Level by level: a set of habits can be frequent only if its subsets are."""
    least = max(1, _LEAST_SHARE * author.bit_count())
    found: dict[Itemset, int] = {}
    candidates = singles
    for size in range(1, _LONGEST + 1):
        level = {h: bits for h, bits in candidates.items() if (bits & author).bit_count() >= least}
        found |= level
        if size < _LONGEST:
            candidates = {(*a, b[-1]): level[a] & level[b] for a, b in _siblings(list(level))}
    return found


def _siblings(level: Sequence[Itemset]) -> Iterator[tuple[Itemset, Itemset]]:
    """The pairs that differ only in their last habit."""
    families: dict[Itemset, list[Itemset]] = {}
    for habits in level:
        families.setdefault(habits[:-1], []).append(habits)
    for family in families.values():
        yield from combinations(family, 2)


def _is_productive(habits: Itemset, confidences: Mapping[Itemset, float]) -> bool:
    shorter = (part for size in range(len(habits)) for part in combinations(habits, size))
    return all(confidences[habits] >= confidences[part] + _LEAST_GAIN for part in shorter)


def _bits(mask: np.ndarray) -> int:
    return int.from_bytes(np.packbits(mask).tobytes())
