"""Equal passages of the known works, and which items each one holds."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from authorship.cases.alignment import Quotation
from authorship.cases.prepared import PreparedCorpus
from authorship.errors import InputError
from authorship.evidence.explain.concordance import find_item
from authorship.evidence.tokenised import tokenised
from authorship.features.counting import count, name_items

SHORTEST_PASSAGE, _LONGEST_PASSAGE = 100, 1_000  # characters
_PASSAGES_PER_WORK = 20  # so that one long novel does not outweigh the author's other works


class PassageTable:
    """A row for each passage and a column for each item, with 1 where the passage holds it."""

    def __init__(self, corpus: PreparedCorpus, features: Sequence[str], n_jobs: int | None) -> None:
        self.corpus, self.length = corpus, _passage_length(corpus)
        self._text_of, self._start_of = _cut(corpus, self.length)
        self.author_of = corpus.author_of[self._text_of]
        self.work_of = corpus.work_of[self._text_of]
        places = zip(self._text_of.tolist(), self._start_of.tolist(), strict=True)
        excerpts = [corpus.texts[text].prose.excerpt(at, at + self.length) for text, at in places]
        # Tokenising drops a leading space, which moves the passage's start by one.
        self._start_of += [excerpt.text.startswith(" ") for excerpt in excerpts]
        recipe = replace(corpus.texts[0].recipe, features=tuple(features))
        self._passages, self._depth = tokenised(excerpts, recipe, n_jobs), recipe.pos_depth
        self._count_items(features)

    def _count_items(self, features: Sequence[str]) -> None:
        from scipy.sparse import csc_array, hstack

        counts = list(count(self._passages, features, self._depth))
        self._sets = np.repeat(features, [len(each.items) for each in counts])
        self._keys = np.concatenate([each.items for each in counts])
        blocks = [
            csc_array((np.sign(c.values), c.rows, c.bounds), (c.n_rows, len(c.items)))
            for c in counts
        ]
        self._by_item = csc_array(hstack(blocks))
        self.by_passage = self._by_item.tocsr()
        self.holders = np.diff(self._by_item.indptr)  # for each item, how many passages hold it

    def holding(self, column: int) -> np.ndarray:
        """For each passage, whether it holds this item."""
        holds = np.zeros(len(self._passages), bool)
        holds[self._rows(column)] = True
        return holds

    def name(self, column: int) -> tuple[str, str]:
        """The item's feature set, and what it reads as."""
        feature_set, passage = str(self._sets[column]), self._passages[self._rows(column)[0]]
        return feature_set, name_items(self._keys[[column]], [passage], feature_set, self._depth)[0]

    def quote(self, row: int, column: int) -> Quotation | None:
        """The item where it stands in this passage, as written."""
        text, offset = self.corpus.texts[self._text_of[row]], int(self._start_of[row])
        span = find_item(self._passages[row], self._sets[column], self._keys[column], self._depth)
        return span and text.alignment.quote(offset + span[0], offset + span[1], text.document.name)

    def _rows(self, column: int) -> np.ndarray:
        start, end = self._by_item.indptr[column : column + 2]
        return self._by_item.indices[start:end]


def _passage_length(corpus: PreparedCorpus) -> int:
    """A quarter of the usual text, within bounds, and short enough that every author has one."""
    longest = np.zeros(len(corpus.authors), int)
    np.maximum.at(longest, corpus.author_of, corpus.lengths)
    if not longest.all():
        raise InputError("cases.nothing-to-count", name=corpus.authors[longest.argmin()])
    usual = np.clip(np.median(corpus.lengths) // 4, SHORTEST_PASSAGE, _LONGEST_PASSAGE)
    return int(min(usual, longest.min()))


def _cut(corpus: PreparedCorpus, length: int) -> tuple[np.ndarray, np.ndarray]:
    """Each passage's text and start. A long work gives some, spread evenly through it."""
    by_work: dict[tuple[int, int], list[tuple[int, int]]] = {}
    for text, size in enumerate(corpus.lengths.tolist()):
        places = by_work.setdefault((corpus.author_of[text], corpus.work_of[text]), [])
        places += [(text, start) for start in range(0, size - length + 1, length)]
    kept = [
        places[int(n)]
        for places in by_work.values()
        for n in np.linspace(0, len(places) - 1, min(len(places), _PASSAGES_PER_WORK))
    ]
    texts, starts = np.array(kept).T
    return texts, starts
