"""The works to be grouped, in an order that depends only on what they say."""

from dataclasses import dataclass
from hashlib import sha256

import numpy as np

from authorship.attribution import rules
from authorship.attribution.passages import Passages, rank
from authorship.cases.prepared import PreparedCorpus
from authorship.splits import numbered

_MOST_COUNTED = 12_000_000  # characters; among very many long works, each is sampled


@dataclass(frozen=True, eq=False)
class Works:
    """Text `i` is part of `passages[work_of[i]]`, or has -1 there and an obstacle in `causes`.

    `firsts` has the longest text of each work.
    """

    passages: Passages
    work_of: np.ndarray
    firsts: np.ndarray
    causes: list[str]

    @classmethod
    def of(cls, corpus: PreparedCorpus, copy_of: np.ndarray, longest: int) -> "Works":
        """A work is its chapters end to end, with the longest of each set of copies."""
        causes = rules.first_that_holds(rules.obstacles(corpus.texts), otherwise="")
        keys = [sha256(p.text.encode("utf-8", "surrogatepass")).digest() for p in corpus.proses]
        lengths, usable = corpus.lengths, [row for row, cause in enumerate(causes) if not cause]
        rows = np.array(sorted(usable, key=lambda row: (-lengths[row], keys[row])), np.intp)
        work_of = np.full(len(corpus), -1)
        work_of[rows] = numbered(corpus.work_of[rows])
        rows = rows[rank(copy_of[rows]) == 0]
        firsts = rows[rank(work_of[rows]) == 0]
        texts = Passages.of_corpus(corpus).pick(rows)
        texts = Passages(texts.proses, np.zeros(len(rows), np.intp), work_of[rows])
        longest = min(longest, _MOST_COUNTED // max(1, len(firsts)))
        return cls(texts.joined(longest), work_of, firsts, causes)

    def __len__(self) -> int:
        return len(self.firsts)
