"""Lines from the known works in which an item occurs."""

from collections.abc import Iterator, Sequence

import numpy as np

from authorship.cases.alignment import Alignment, Quotation
from authorship.features.counting import occurrences
from authorship.features.prose import Prose, prepare
from authorship.features.recipe import Recipe
from authorship.reading.document import Document


class Concordance:
    """Prepares and aligns a document only when it is first searched or quoted."""

    def __init__(
        self, documents: Sequence[Document], recipe: Recipe, proses: Sequence[Prose] = ()
    ) -> None:
        self.documents, self.recipe = documents, recipe
        self._proses = dict(enumerate(proses))
        self._alignments: dict[int, Alignment] = {}

    def quotations(self, author: str, feature_set: str, item: np.uint64) -> Iterator[Quotation]:
        """One from each of the author's documents that holds the item."""
        rows = (row for row, document in enumerate(self.documents) if document.author == author)
        return filter(None, (self.quote(row, feature_set, item) for row in rows))

    def quote(self, row: int, feature_set: str, item: np.uint64) -> Quotation | None:
        """The middle occurrence in one document: the first is often in a heading."""
        document = self.documents[row]
        if row not in self._proses:
            [self._proses[row]] = prepare([document.text], self.recipe)
        items, units, order = occurrences(self._proses[row], feature_set, self.recipe.pos_depth)
        if not len(places := np.flatnonzero(items == item)):
            return None
        if row not in self._alignments:
            self._alignments[row] = Alignment(document.text, self._proses[row], self.recipe)
        middle = places[len(places) // 2]
        span = units.starts[middle], units.ends[middle + order - 1]
        return self._alignments[row].quote(*span, document.name)
