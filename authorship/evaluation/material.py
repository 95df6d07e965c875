"""A corpus prepared once for all splits: the texts to learn from, and the questions to ask."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from authorship.cases.corpus import Corpus
from authorship.evaluation.design import Design, check_count
from authorship.evaluation.scores import Tally
from authorship.features.prose import Prose, prepare
from authorship.features.recipe import Recipe

_MOST_EXCERPTS = 10  # of one text, so that long works do not drown short ones


@dataclass(frozen=True)
class Material:
    """Question `q` is the text `sources[q]`, or an excerpt of it."""

    design: Design
    proses: list[Prose]
    questions: list[Prose]
    sources: np.ndarray
    length: int | None = None

    @classmethod
    def of(
        cls, corpus: Corpus, recipe: Recipe, length: int | None, n_jobs: int | None
    ) -> "Material":
        if length is not None:
            check_count("length of excerpts", length, 1)
        design, proses = Design.of(corpus), prepare(corpus.texts, recipe, n_jobs)
        if length is None:
            return cls(design, proses, proses, np.arange(len(proses)))
        cuts = [_excerpts(prose, length) for prose in proses]
        sources = np.repeat(np.arange(len(proses)), list(map(len, cuts)))
        return cls(design, proses, [excerpt for cut in cuts for excerpt in cut], sources, length)

    def tally(self, asked: np.ndarray, claimed: np.ndarray, claimants: np.ndarray) -> Tally:
        """The questions `asked`, of which each one `claimed` went to its author in `claimants`."""
        design = self.design
        works, truth = design.works[self.sources], np.zeros(design.works.max() + 1, int)
        truth[design.works] = design.authors
        claims = np.zeros((len(truth), len(design.names)), int)
        np.add.at(claims, (works[claimed], claimants), 1)
        return Tally(truth, np.bincount(works[asked], minlength=len(truth)), claims)

    def caveats(self) -> list[str]:
        if (length := self.length) is None:
            return []
        short = sum(len(prose) < length for prose in self.proses)
        whole = f" Texts that are shorter ({short:,}) were tested whole." if short else ""
        return [
            f"Tested on up to {_MOST_EXCERPTS} excerpts of {length:,} characters a text.{whole}"
        ]


def questions_on(sources: np.ndarray, rows: Sequence[int] | np.ndarray) -> np.ndarray:
    """The questions that come from these texts."""
    return np.flatnonzero(np.isin(sources, rows))


def _excerpts(prose: Prose, length: int) -> list[Prose]:
    """One from the middle of each of some equal stretches, so that none overlap."""
    count = min(len(prose) // length, _MOST_EXCERPTS)
    starts = [((2 * part + 1) * len(prose) // count - length) // 2 for part in range(count)]
    return [prose.excerpt(start, start + length) for start in starts] or [prose]
