"""Joining short messages, each of which is too short to be a passage in which to find habits."""

from collections.abc import Iterator, Sequence

import numpy as np

from authorship.cases.corpus import Corpus
from authorship.evidence.explain.passage_table import SHORTEST_PASSAGE
from authorship.messages import listed
from authorship.reading.document import Document
from authorship.splits import rows_by

MOST_JOINED = 10  # texts that one author's messages are joined into
_LEAST_JOINED = 4 * SHORTEST_PASSAGE  # characters in each, if the author has so many


def join_short_messages(corpus: Corpus) -> Corpus:
    """The texts of any author who wrote mostly short messages, joined in order into a few.

    If there is no such author, this is the same corpus.
    """
    by_author = [[corpus[row] for row in rows] for rows in rows_by(corpus.authors).values()]
    if not any(map(_are_messages, by_author)):
        return corpus
    texts = (_joined(own) if _are_messages(own) else own for own in by_author)
    return Corpus([text for own in texts for text in own])


def _are_messages(texts: Sequence[Document]) -> bool:
    n_short = sum(len(each.text) < SHORTEST_PASSAGE for each in texts)
    return n_short > max(MOST_JOINED, len(texts) / 2)


def _joined(messages: Sequence[Document]) -> Iterator[Document]:
    count = np.clip(sum(len(each.text) for each in messages) // _LEAST_JOINED, 1, MOST_JOINED)
    for rows in np.array_split(np.arange(len(messages)), count):
        batch = [messages[row] for row in rows]
        name = listed([each.name for each in batch], 1)
        yield Document("\n".join(each.text for each in batch), batch[0].author, name)
