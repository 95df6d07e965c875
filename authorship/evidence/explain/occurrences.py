"""A model's evidence about a text, tied to the places where it occurs."""

from collections.abc import Sequence

import numpy as np

from authorship.attribution.model import Model
from authorship.features.counting import occurrences
from authorship.features.keys import find_keys
from authorship.features.prose import Prose


class Occurrences:
    """The items of all feature sets in one numbering, with `effects` and `rates` by author."""

    def __init__(self, model: Model, prose: Prose) -> None:
        evidence = model.scorer.evidence(prose)
        self.sets = [each.feature_set for each in evidence for _ in each.items]
        self.keys = np.concatenate([each.items for each in evidence])
        self.counts = np.concatenate([each.counts for each in evidence])
        self.effects = np.concatenate([each.effects for each in evidence])
        self.rates = np.concatenate([each.rates for each in evidence])
        self._units, parts, offset = {}, [], 0
        for each in evidence:
            keys, units, order = occurrences(prose, each.feature_set, model.recipe.pos_depth)
            self._units[each.feature_set] = units, order
            by_key = np.argsort(each.items)
            ranks = find_keys(each.items[by_key], keys)
            at = np.flatnonzero(ranks >= 0)
            parts.append(
                [offset + by_key[ranks[at]], at, units.starts[at], units.ends[at + order - 1]]
            )
            offset += len(each.items)
        table = np.hstack(parts)
        self._items, self._firsts, self._starts, self._ends = table[
            :, table[0].argsort(kind="stable")
        ]
        self._bounds = self._items.searchsorted(np.arange(offset + 1))

    def places(self, item: int) -> tuple[np.ndarray, np.ndarray]:
        """The starts and ends of an item's occurrences in the prose, in order."""
        own = slice(*self._bounds[item : item + 2])
        return self._starts[own], self._ends[own]

    def name(self, item: int) -> tuple[str, str]:
        """The item's feature set, and what it reads as."""
        units, order = self._units[self.sets[item]]
        return self.sets[item], units.name(self._firsts[self._bounds[item]], order)

    def feature(self, item: int) -> str:
        return ":".join(self.name(item))

    def apportion(self, amounts: np.ndarray, bounds: Sequence[int] | np.ndarray) -> np.ndarray:
        """Each item's amount shared among its occurrences, and summed between these bounds."""
        shares = amounts[self._items] / np.diff(self._bounds)[self._items]
        parts = np.searchsorted(bounds, self._starts, "right") - 1
        return np.bincount(parts, shares, len(bounds) - 1)
