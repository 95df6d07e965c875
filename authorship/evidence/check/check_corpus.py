"""`check_corpus`: what a corpus holds, and what in it could mislead."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from authorship.cases.corpus import Corpus, CorpusLike, as_corpus
from authorship.cases.known_texts import KnownTexts
from authorship.cases.prepared import prepare_corpus, prepare_texts
from authorship.errors import InputError
from authorship.evidence.check.finders import FINDERS
from authorship.evidence.check.findings import Finding
from authorship.evidence.check.inspection import Inspection, Rows
from authorship.features.recipe import Recipe
from authorship.messages import Message
from authorship.reading.dialogue import blank_dialogue
from authorship.reading.document import Document
from authorship.reading.layouts import read_documents
from authorship.reading.texts import Texts, as_documents
from authorship.results import Result

_WITHOUT_WORDS = Recipe(("char-1",))  # nothing here needs the texts tokenised


@dataclass(frozen=True)
class AuthorSummary:
    """One author's part of a corpus. Texts without an author are under ""."""

    author: str
    texts: int
    works: int
    characters: int
    spelling: str  # modern, old or mixed
    editions: tuple[str, ...]  # each distinct 底本
    dialogue: float  # the share of the characters that stand within 「」


@dataclass(frozen=True, repr=False)
class CorpusCheck(Result):
    """A summary per author, and the findings from the gravest to the slightest."""

    topic: ClassVar[str] = "check"

    authors: tuple[AuthorSummary, ...]
    findings: tuple[Finding, ...]
    works: int  # in all; a work that stands under two authors counts once
    disputed: tuple[str, ...]  # the names of the disputed texts that were checked too

    @property
    def findings_by_kind(self) -> dict[str, list[Finding]]:
        """Within a kind, those that bear on a disputed text come first."""
        by_kind: dict[str, list[Finding]] = {finding.kind: [] for finding in self.findings}
        for finding in sorted(self.findings, key=lambda finding: not finding.disputed):
            by_kind[finding.kind].append(finding)
        return by_kind


def check_corpus(
    corpus: CorpusLike, texts: Texts = (), *, encoding: str | None = None, n_jobs: int | None = None
) -> CorpusCheck:
    """Summarise each author's texts, and find what could mislead an attribution.

    Parameters
    ----------
    corpus : Corpus, path or DataFrame
        The known texts, with or without authors. A damaged file is listed, and stops nothing.
    texts : str, Path, Document, or several of them, optional
        Disputed texts, to be checked for what they share with the known. A str is the text itself.
    encoding : str, optional
        The encoding of the files that are read, where it is not detected.
    n_jobs : int, optional
        How many processes to use. The default is all cores.

    Returns
    -------
    CorpusCheck
        `authors`, and `findings`, each with its `kind`, `names`, `message` and `remedy`.

    Examples
    --------
    >>> check = authorship.check_corpus("corpora/sample/known")
    >>> [author.works for author in check.authors], check.findings[0].kind
    ([5, 5, 5], 'little-text')
    """
    if isinstance(corpus, str | os.PathLike):
        corpus = Corpus(
            *read_documents(corpus, encoding=encoding, anonymous=True, skip_damaged=True)
        )
    known = as_corpus(corpus, encoding, anonymous=True)
    return run_finders(_prepared(known, as_documents(texts, encoding), n_jobs))


def run_finders(texts: Inspection) -> CorpusCheck:
    """The check of texts that are prepared already."""
    return CorpusCheck(
        authors=tuple(_summary(texts, *each) for each in texts.rows_by_author.items()),
        findings=tuple(finding for finder in FINDERS for finding in finder(texts)),
        works=len(set(texts.corpus.work_of.tolist())),
        disputed=tuple(document.name for document in texts.disputed),
    )


def _prepared(corpus: Corpus, disputed: Sequence[Document], n_jobs: int | None) -> Inspection:
    """An error that would stop the other commands is only a finding here."""
    try:
        prepared = prepare_corpus(corpus, _WITHOUT_WORDS, n_jobs)
    except InputError as error:
        return Inspection(corpus, disputed, refusal=Message(error.cause, **error.fields))
    texts = prepare_texts(disputed, _WITHOUT_WORDS, n_jobs)
    return Inspection(
        corpus, disputed, prepared, KnownTexts.of(prepared).screen(texts) if texts else ()
    )


def _summary(texts: Inspection, author: str, rows: Rows) -> AuthorSummary:
    own = [texts.corpus[row] for row in rows]
    spellings = {"old" if texts.in_old_spelling[row] else "modern" for row in rows}
    editions = {document.metadata["底本"] for document in own if "底本" in document.metadata}
    return AuthorSummary(
        author=author,
        texts=len(rows),
        works=texts.n_works(rows),
        characters=texts.n_characters(rows),
        spelling=spellings.pop() if len(spellings) == 1 else "mixed",
        editions=tuple(sorted(editions)),
        dialogue=_dialogue_share(own),
    )


def _dialogue_share(documents: Sequence[Document]) -> float:
    whole = sum(_visible(document.text) for document in documents)
    narration = sum(_visible(blank_dialogue(document.text)) for document in documents)
    return (whole - narration) / max(1, whole)


def _visible(text: str) -> int:
    return len(text) - sum(map(text.count, " 　\t\n"))
