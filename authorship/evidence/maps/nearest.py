"""The texts of a map, each with the known text that is nearest to it."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from authorship.evidence.maps.kinds import MappedText
from authorship.evidence.maps.spaces import Space
from authorship.reading.document import Document

Neighbour = tuple[int, float]  # a known text's row, and its distance


def rows_to_match(space: Space) -> np.ndarray:
    """The texts that get a nearest one: all, or among very many, the disputed and a sample."""
    every = np.arange(len(space.vectors))
    return every if space.is_paired else np.append(space.sample, every[space.n_known :])


def find_nearest(space: Space, works: np.ndarray, is_empty: np.ndarray) -> dict[int, Neighbour]:
    """By a text's row, the closest known text of another work. An empty text is near to nothing."""
    known, nearest = np.arange(space.n_known), dict[int, Neighbour]()
    for rows, distances in space.between(rows_to_match(space), known):
        barred = (works[rows, None] == works[known]) | is_empty[rows, None] | is_empty[known]
        distances[barred] = np.inf
        closest = zip(distances.argmin(1).tolist(), distances.min(1).tolist(), strict=True)
        nearest.update(zip(rows.tolist(), closest, strict=True))
    return {row: neighbour for row, neighbour in nearest.items() if neighbour[1] < np.inf}


def mapped_texts(
    documents: Sequence[Document],
    n_known: int,
    neighbours: Mapping[int, Neighbour],
    groups: Sequence[str | None],
) -> Iterator[MappedText]:
    """The first `n_known` of the documents are known, and the rest are disputed."""
    for row, text in enumerate(documents):
        neighbour = neighbours.get(row)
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
