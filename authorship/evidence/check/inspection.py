"""The texts under inspection, and what several finders need to know of them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from authorship.cases.corpus import Corpus
from authorship.cases.prepared import PreparedCorpus, PreparedText
from authorship.messages import Message
from authorship.reading.document import Document
from authorship.splits import rows_by
from authorship.tokens.spelling import is_old_spelling

if TYPE_CHECKING:
    from authorship.evidence.check.known_style import KnownStyle

Rows = list[int]  # places in the corpus


@dataclass(frozen=True)
class Inspection:
    """The corpus and the disputed texts, as they were read and as they would be counted.

    If the corpus cannot be prepared, `refusal` says why, and `prepared` is None.
    """

    corpus: Corpus
    disputed: Sequence[Document]
    prepared: PreparedCorpus | None = None
    screened: Sequence[PreparedText] = ()  # the disputed texts, marked where they repeat known ones
    refusal: Message | None = None

    @cached_property
    def rows_by_author(self) -> dict[str, Rows]:
        """Texts without an author are under ""."""
        return rows_by(self.corpus.authors)

    @cached_property
    def candidates(self) -> dict[str, Rows]:
        return {author: rows for author, rows in self.rows_by_author.items() if author != ""}

    @cached_property
    def in_old_spelling(self) -> list[bool]:
        return [is_old_spelling(document.text) for document in self.corpus]

    @cached_property
    def style(self) -> "KnownStyle | None":
        from authorship.evidence.check.known_style import KnownStyle  # it loads SciPy

        return None if self.prepared is None else KnownStyle.of(self.prepared)

    def names(self, rows: Iterable[int]) -> tuple[str, ...]:
        return tuple(self.corpus[row].name for row in rows)

    def n_works(self, rows: Rows) -> int:
        return len(set(self.corpus.work_of[rows].tolist()))

    def n_characters(self, rows: Rows) -> int:
        return sum(len(self.corpus[row].text) for row in rows)
