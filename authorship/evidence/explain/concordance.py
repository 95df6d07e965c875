"""Lines from the known works in which an item occurs."""

from collections.abc import Iterable, Iterator

import numpy as np

from authorship.cases.alignment import Quotation
from authorship.cases.prepared import PreparedText
from authorship.features.counting import occurrences
from authorship.features.prose import Prose


def quote_each(
    texts: Iterable[PreparedText], feature_set: str, key: np.uint64
) -> Iterator[Quotation]:
    """One line from each text that holds the item. A text is searched only when it is asked for."""
    for text in texts:
        if span := find_item(text.prose, feature_set, key, text.recipe.pos_depth):
            yield text.alignment.quote(*span, text.document.name)


def find_item(prose: Prose, feature_set: str, key: np.uint64, depth: int) -> tuple[int, int] | None:
    """The start and end of the item's middle occurrence: the first is often in a heading."""
    keys, units, order = occurrences(prose, feature_set, depth)
    if not len(firsts := np.flatnonzero(keys == key)):
        return None
    middle = firsts[len(firsts) // 2]
    return int(units.starts[middle]), int(units.ends[middle + order - 1])
