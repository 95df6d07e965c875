"""The default method once fitted: a weight for each item and author. It needs only NumPy."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from authorship.attribution.contributions import Evidence, unpacked_rates
from authorship.attribution.default.views import VIEWS, Lexicon, count_views, restore_lexicons
from authorship.attribution.passages import parts
from authorship.features.counting import count_together
from authorship.features.keys import find_keys
from authorship.features.prose import Prose
from authorship.records import Record, array, field, require


@dataclass(frozen=True, eq=False)
class LinearScorer:
    """`coefficients` and `rates` have shape (columns, authors), with the views one after another.

    Both are kept small: a coefficient is an int16 times `unit`, and a rate is a uint16 on a scale
    of logarithms. A text longer than `longest` is scored in parts, and their scores averaged,
    because nothing longer could be tried on held-out works.
    """

    lexicons: Sequence[Lexicon]
    coefficients: np.ndarray
    unit: float
    rates: np.ndarray
    longest: int

    def scores(self, proses: Sequence[Prose]) -> np.ndarray:
        """Shape (texts, authors). Each text is scored alone, so no other can sway it."""
        scores = np.zeros((len(proses), self.coefficients.shape[1]))
        for row, prose in zip(scores, proses, strict=True):
            for columns, values in self._cells(prose):
                row += values @ self.coefficients.take(columns, axis=0).astype(np.float32)
        return scores * self.unit

    def evidence(self, prose: Prose) -> list[Evidence]:
        """The effects add up to the scores."""
        vector = np.zeros(len(self.coefficients))
        for columns, values in self._cells(prose):
            vector[columns] += values * self.unit
        found = []
        for (kind, orders), lexicon, first in zip(
            VIEWS.items(), self.lexicons, self._firsts, strict=True
        ):
            for order in orders:
                counts = count_together([prose], kind, [order])
                places = find_keys(lexicon.items, counts.items)
                listed = places >= 0
                columns = places[listed] + first
                effects = vector[columns, None] * self.coefficients[columns]
                rates = unpacked_rates(self.rates[columns])
                items, values = counts.items[listed], counts.values[listed]
                found.append(Evidence(f"{kind}-{order}", items, values, effects, rates))
        return found

    def to_record(self) -> Record:
        return vars(self) | {"lexicons": [lexicon.to_record() for lexicon in self.lexicons]}

    @classmethod
    def from_record(cls, record: Record, n_authors: int) -> "LinearScorer":
        lexicons = restore_lexicons(record)
        shape = sum(map(len, lexicons)), n_authors
        unit, longest = field(record, "unit", float), field(record, "longest", int)
        require(0 <= unit < 1e6 and 100 <= longest < 1e9, "a size is out of range")
        coefficients = array(record, "coefficients", np.int16, *shape)
        return cls(lexicons, coefficients, unit, array(record, "rates", np.uint16, *shape), longest)

    @property
    def _firsts(self) -> np.ndarray:
        return np.cumsum([0, *map(len, self.lexicons)])[:-1]

    def _cells(self, prose: Prose) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        pieces = parts(prose, self.longest)
        for piece in pieces:
            views = zip(count_views([piece]), self.lexicons, self._firsts, strict=True)
            for counts, lexicon, first in views:
                columns, values = lexicon.weigh(counts, np.array([len(piece)]))
                listed = columns >= 0
                yield columns[listed] + first, values[listed] / len(pieces)
