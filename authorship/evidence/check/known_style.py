"""The known works in the default method's space, sampled so that a check stays quick."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from authorship.attribution.calibration.kinds import Kinds
from authorship.attribution.default.method import DefaultMethod, choose_method
from authorship.attribution.passages import rank, thinned
from authorship.attribution.settings import Settings
from authorship.cases.prepared import PreparedCorpus
from authorship.evidence.cluster.embedding import embed
from authorship.evidence.cluster.likeness import Likeness
from authorship.evidence.cluster.weighing import Memberships, Panel, runs, weigh_memberships
from authorship.evidence.cluster.works import Works
from authorship.splits import numbered

MOST_WORKS, MOST_OF_ONE_AUTHOR = 1000, 75
LONGEST, SHORTEST = 4000, 300  # characters of a work


@dataclass(frozen=True, eq=False)
class KnownStyle:
    """Work `i` is by `names[authors[i]]`. Row `r` of the corpus is part of work `work_of[r]`."""

    likeness: Likeness
    method: DefaultMethod
    names: list[str]
    authors: np.ndarray
    work_of: np.ndarray

    @classmethod
    def of(cls, corpus: PreparedCorpus) -> "KnownStyle | None":
        """None if there are not two works with authors to compare."""
        rows = _sampled_rows(corpus)
        sample = corpus.subset(rows)
        works = Works.of(sample, np.arange(len(rows)), LONGEST) if len(rows) else None
        if works is None or len(works) < 2:
            return None
        method = choose_method(works.passages.proses, Settings.of())
        likeness = Likeness.of(embed(works.passages.texts, method))
        present, authors = np.unique(sample.author_of[works.firsts], return_inverse=True)
        if len(present) > 2 or (len(present) == 2 and likeness.is_clumped()):
            likeness = likeness.without_common()
        work_of = np.full(len(corpus), -1)
        work_of[rows] = works.work_of
        return cls(likeness, method, [sample.authors[each] for each in present], authors, work_of)

    def panels(self, most: int = 20) -> list[tuple[Panel, np.ndarray, np.ndarray]]:
        """The authors in groups small enough for one regression, with up to `most` works each.

        Authors who write alike share a group. Each group comes with its authors' numbers, and with
        the place among those of each work's author.
        """
        sampled = np.flatnonzero(rank(self.authors) < most)
        return [self._panel(rows) for rows in runs(self.likeness, self.authors, sampled)]

    def memberships(self) -> Memberships:
        return weigh_memberships(self.likeness, self.method, self.authors)

    def kinds_of(self, texts: Sequence[str]) -> Kinds:
        return embed([thinned(text, LONGEST) for text in texts], self.method).kinds

    def rows_of(self, work: int) -> list[int]:
        return np.flatnonzero(self.work_of == work).tolist()

    def _panel(self, rows: np.ndarray) -> tuple[Panel, np.ndarray, np.ndarray]:
        authors, places = np.unique(self.authors[rows], return_inverse=True)
        return Panel(self.likeness, self.method, rows), authors, places


def _sampled_rows(corpus: PreparedCorpus) -> np.ndarray:
    """The texts of works that have one author and some length, taken from each author in turn."""
    work_of, has_name = numbered(corpus.work_of), np.array([a != "" for a in corpus.authors])
    authors = corpus.author_of[np.unique(work_of, return_index=True)[1]]
    has_two_authors = np.bincount(work_of, corpus.author_of != authors[work_of]) > 0
    is_long = np.bincount(work_of, corpus.lengths) >= SHORTEST
    works = np.flatnonzero(has_name[authors] & is_long & ~has_two_authors)
    turns = rank(authors[works])
    count = min(MOST_WORKS, (turns < MOST_OF_ONE_AUTHOR).sum())
    return np.flatnonzero(np.isin(work_of, works[np.argsort(turns, kind="stable")][:count]))
