"""The texts of a map, each with the known text that is nearest to it."""

from collections.abc import Iterator, Sequence

import numpy as np

from authorship.evidence.maps.kinds import MappedText
from authorship.evidence.maps.spaces import Space
from authorship.reading.document import Document

Neighbour = tuple[int, float] | None  # a known text's row, and its distance


def find_nearest(space: Space, works: np.ndarray, is_empty: np.ndarray) -> Iterator[Neighbour]:
    """For each text, the closest known text of another work. An empty text is near to nothing."""
    known = np.arange(space.n_known)
    for rows, distances in space.distances_to(known):
        barred = (works[rows, None] == works[known]) | is_empty[rows, None] | is_empty[known]
        distances[barred] = np.inf
        closest = zip(distances.argmin(1).tolist(), distances.min(1).tolist(), strict=True)
        yield from ((row, distance) if distance < np.inf else None for row, distance in closest)


def mapped_texts(
    documents: Sequence[Document],
    n_known: int,
    neighbours: Iterator[Neighbour],
    groups: Sequence[str | None],
) -> Iterator[MappedText]:
    """The first `n_known` of the documents are known, and the rest are disputed."""
    for row, (text, neighbour) in enumerate(zip(documents, neighbours, strict=True)):
        nearest = documents[neighbour[0]] if neighbour else None
        yield MappedText(
            name=text.name,
            author=_author(text) if row < n_known else None,
            nearest=nearest.name if nearest else None,
            nearest_author=_author(nearest) if nearest else None,
            distance=neighbour[1] if neighbour else None,
            disputed=row >= n_known,
            group=groups[row],
        )


def agreement(texts: Sequence[MappedText]) -> float | None:
    """Of the texts that have an author, the share that are nearest to a text by that author."""
    agree = [text.author == text.nearest_author for text in texts if text.author is not None]
    return sum(agree) / len(agree) if agree else None


def _author(document: Document) -> str | None:
    return None if document.author == "" else document.author
