"""Where in a text a model's evidence occurs.

An item is one thing that the model counts, such as the character bigram だ。. The model says what
each item adds to each author's score; this file finds the places where the item stands.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from authorship.attribution.model import Model
from authorship.features.counting import occurrences
from authorship.features.keys import find_keys
from authorship.features.prose import Prose
from authorship.features.units import Units


class Spans(NamedTuple):
    """Stretches of the prose: the nth runs from `starts[n]` to `ends[n]`."""

    starts: np.ndarray
    ends: np.ndarray

    def overlap(self, others: "Spans") -> np.ndarray:
        """For each span, whether it shares a character with one of `others`, which are in order."""
        first_not_before = others.ends.searchsorted(self.starts, "right")
        return np.append(others.starts, np.inf)[first_not_before] < self.ends


@dataclass(frozen=True, eq=False)
class Item:
    """One item that is in the text and that the model knows."""

    feature_set: str
    key: np.uint64
    effects: np.ndarray  # for each author, what the item adds to their score
    known_rates: np.ndarray  # for each author, occurrences per 1,000 characters of known text
    spans: Spans
    name: str

    @property
    def feature(self) -> str:
        """Such as char-2:だ。"""
        return f"{self.feature_set}:{self.name}"


@dataclass(frozen=True, eq=False)
class SetOccurrences:
    """The items of one feature set, a row each, and every occurrence of them in the text."""

    feature_set: str
    keys: np.ndarray
    effects: np.ndarray  # shape (items, authors)
    known_rates: np.ndarray  # shape (items, authors)
    units: Units  # the text's characters, words or tags; an item is `order` of them in a row
    order: int
    row_at: np.ndarray  # for each unit, the row of the item that starts there, or -1

    @property
    def counts(self) -> np.ndarray:
        return np.bincount(self.row_at[self.row_at >= 0], minlength=len(self.keys))

    def item(self, row: int) -> Item:
        firsts = np.flatnonzero(self.row_at == row)
        spans = Spans(self.units.starts[firsts], self.units.ends[firsts + self.order - 1])
        name = self.units.name(firsts[0], self.order)
        effects, rates = self.effects[row], self.known_rates[row]
        return Item(self.feature_set, self.keys[row], effects, rates, spans, name)

    def lead_by_part(self, author: int, rival: int, bounds: np.ndarray) -> np.ndarray:
        """What each part of the text, between these bounds, adds to the author's lead in score.

        An item's effect is shared equally among its occurrences.
        """
        firsts = np.flatnonzero(self.row_at >= 0)
        rows = self.row_at[firsts]
        shares = (self.effects[rows, author] - self.effects[rows, rival]) / self.counts[rows]
        parts = bounds.searchsorted(self.units.starts[firsts], "right") - 1
        return np.bincount(parts, shares, len(bounds) - 1)


def find_occurrences(model: Model, prose: Prose) -> Sequence[SetOccurrences]:
    """The model's evidence about the text, one feature set at a time."""
    found = []
    for each in model.scorer.evidence(prose):
        keys, units, order = occurrences(prose, each.feature_set, model.recipe.pos_depth)
        by_key = np.argsort(each.items)
        row_at = np.append(by_key, -1)[find_keys(each.items[by_key], keys)]  # -1 stays -1
        found.append(
            SetOccurrences(
                each.feature_set, each.items, each.effects, each.rates, units, order, row_at
            )
        )
    return found
