"""What a study asks about: each text whole, or excerpts of it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from authorship.attribution.settings import Settings
from authorship.cases.corpus import Corpus
from authorship.cases.prepared import PreparedCorpus, PreparedText, prepare_corpus
from authorship.errors import check_count
from authorship.evaluation.background_use import seen_notes
from authorship.evaluation.protocols import untested
from authorship.evaluation.tally import Tally
from authorship.features.recipe import Recipe
from authorship.messages import Message
from authorship.splits import Split

_MOST_EXCERPTS = 10  # of one text, so that long works do not drown short ones


@dataclass(frozen=True, eq=False)
class Questions:
    """Question `q` is `texts[q]`: the corpus's text `sources[q]`, or `length` characters of it."""

    corpus: PreparedCorpus
    texts: Sequence[PreparedText]
    sources: np.ndarray
    length: int | None

    @property
    def author_of(self) -> np.ndarray:
        return self.corpus.author_of[self.sources]

    @property
    def work_of(self) -> np.ndarray:
        return self.corpus.work_of[self.sources]

    def about(self, rows: np.ndarray) -> np.ndarray:
        """The questions that come from these texts of the corpus."""
        return np.flatnonzero(np.isin(self.sources, rows))

    def tally(self, asked: np.ndarray, answered: np.ndarray, authors: np.ndarray) -> Tally:
        """Of the questions `asked`, question `answered[i]` was given to `authors[i]`."""
        corpus, work_of = self.corpus, self.work_of
        truth = np.zeros(corpus.work_of.max() + 1, int)
        truth[corpus.work_of] = corpus.author_of
        claims = np.zeros((len(truth), len(corpus.authors)), int)
        np.add.at(claims, (work_of[answered], authors), 1)
        return Tally(truth, np.bincount(work_of[asked], minlength=len(truth)), claims)

    def notes(self, splits: Sequence[Split], settings: Settings | None) -> tuple[Message, ...]:
        """What a reader of the scores must know. `settings` are None if no background was used."""
        notes = []
        if self.length:
            notes.append(Message("study.note.excerpts", most=_MOST_EXCERPTS, length=self.length))
            if short := int((self.corpus.lengths < self.length).sum()):
                notes.append(Message("study.note.shorter", count=short))
        notes += seen_notes(self.corpus, settings) if settings else []
        return (*notes, *untested(self.corpus, splits))


def prepare_questions(
    corpus: Corpus, recipe: Recipe, length: int | None, n_jobs: int | None
) -> Questions:
    """The corpus prepared once for all splits, with a question for each text or excerpt."""
    if length is not None:
        check_count("study.kind.length", length, 1)
    prepared = prepare_corpus(corpus, recipe, n_jobs)
    prepared.check_candidates()
    cuts = [_excerpts(text, length) if length else [text] for text in prepared.texts]
    sources = np.repeat(np.arange(len(cuts)), list(map(len, cuts)))
    return Questions(prepared, [text for cut in cuts for text in cut], sources, length)


def _excerpts(text: PreparedText, length: int) -> list[PreparedText]:
    """One from the middle of each of some equal stretches, so that none overlap."""
    prose = text.prose
    count = min(len(prose) // length, _MOST_EXCERPTS)
    starts = [((2 * part + 1) * len(prose) // count - length) // 2 for part in range(count)]
    return [text.with_prose(prose.excerpt(start, start + length)) for start in starts] or [text]
