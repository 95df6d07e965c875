"""Cutting texts into passages, to train on or to try a model with."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from authorship.cases.prepared import PreparedCorpus
from authorship.features.prose import Prose, lengths_of
from authorship.splits import numbered

_STRETCHES = 10  # taken from all through a work that is longer


@dataclass(frozen=True)
class Passages:
    """Passages, each with the number of its author and of its work."""

    proses: Sequence[Prose]
    authors: np.ndarray
    works: np.ndarray

    @classmethod
    def of(cls, parts: Sequence["Passages"]) -> "Passages":
        return cls(
            [prose for part in parts for prose in part.proses],
            np.concatenate([part.authors for part in parts]),
            np.concatenate([part.works for part in parts]),
        )

    @classmethod
    def of_corpus(cls, corpus: PreparedCorpus) -> "Passages":
        return cls(corpus.proses, corpus.author_of, numbered(corpus.work_of))

    def __len__(self) -> int:
        return len(self.proses)

    @property
    def lengths(self) -> np.ndarray:
        return lengths_of(self.proses)

    @property
    def texts(self) -> list[str]:
        return [prose.text for prose in self.proses]

    def pick(self, rows: np.ndarray) -> "Passages":
        return Passages([self.proses[row] for row in rows], self.authors[rows], self.works[rows])

    def renumbered(self) -> "Passages":
        """The same, with no gap in the numbers of authors or works."""
        return Passages(self.proses, numbered(self.authors), numbered(self.works))

    def joined(self, longest: int) -> "Passages":
        """One passage for each author's work: its texts end to end, thinned to `longest`.

        The passages keep no words, only characters.
        """
        works: dict[tuple[int, int], list[Prose]] = {}
        for prose, *labels in zip(self.proses, self.authors, self.works, strict=True):
            if len(prose):
                works.setdefault(tuple(labels), []).append(prose)
        authors, numbers = np.array(list(works), np.intp).reshape(-1, 2).T
        return Passages([_joined(texts, longest) for texts in works.values()], authors, numbers)

    def sample(self, length: int, size: int, random: np.random.Generator) -> "Passages":
        """About `size` excerpts of exactly `length`, dealt evenly among authors and their works."""
        room = self.lengths // length
        texts = np.repeat(np.arange(len(self)), np.minimum(room, size))
        order = random.permutation(len(texts))
        place = (rank(texts) * self.lengths[texts] // np.minimum(room, size)[texts])[order]
        texts = texts[order]
        order = np.argsort(rank(self.works[texts]), kind="stable")
        order = order[np.argsort(rank(self.authors[texts[order]]), kind="stable")][:size]
        return self._excerpts(texts[order], place[order], place[order] + length)

    def _excerpts(self, texts: np.ndarray, starts: np.ndarray, ends: np.ndarray) -> "Passages":
        spans = zip(texts.tolist(), starts.tolist(), ends.tolist(), strict=True)
        proses = [self.proses[text].excerpt(start, end) for text, start, end in spans]
        return Passages(proses, self.authors[texts], self.works[texts])


def parts(text: str, length: int) -> list[str]:
    """The text in equal parts of at most `length`."""
    n_parts = max(1, -(-len(text) // length))
    return [text[len(text) * n // n_parts : len(text) * (n + 1) // n_parts] for n in range(n_parts)]


def thinned(text: str, length: int) -> str:
    """At most `length` characters, in stretches from all through the text."""
    if len(text) <= length:
        return text
    size = length // _STRETCHES
    starts = np.linspace(0, len(text) - size, _STRETCHES).astype(int)
    return "".join(text[start : start + size] for start in starts)


def rank(labels: np.ndarray) -> np.ndarray:
    """How many times each entry's label has come before it."""
    order = np.argsort(labels, kind="stable")
    ranks = np.empty(len(labels), np.int64)
    ranks[order] = np.arange(len(labels)) - np.searchsorted(labels[order], labels[order])
    return ranks


def _joined(proses: list[Prose], longest: int) -> Prose:
    text = thinned("".join(prose.text for prose in proses), longest)
    return replace(proses[0].excerpt(0, 0), text=text)
