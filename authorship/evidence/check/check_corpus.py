"""What a corpus holds, and what in it could mislead."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from authorship.cases.corpus import Corpus, as_corpus
from authorship.evidence.check.findings import Finding, find_problems
from authorship.files import StrPath
from authorship.reading.dialogue import blank_dialogue
from authorship.reading.document import Document
from authorship.results import Result, Table
from authorship.tokens.spelling import is_old_spelling

_NAMES_SHOWN = 6


@dataclass(frozen=True)
class AuthorSummary:
    """One author's part of a corpus."""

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

    authors: tuple[AuthorSummary, ...]
    findings: tuple[Finding, ...]

    def tables(self) -> list[Table]:
        return [self._authors_table(), self._findings_table()]

    def _authors_table(self) -> Table:
        columns = ["author", "texts", "works", "characters", "spelling", "editions", "dialogue"]
        rows = [
            (a.author, a.texts, a.works, a.characters, a.spelling, len(a.editions), a.dialogue)
            for a in self.authors
        ]
        note = "editions: distinct source books (底本) named. dialogue: share of text within 「」."
        return Table("What was read", columns, rows, [note])

    def _findings_table(self) -> Table:
        """Findings of one kind share a remedy, so it is given once, after them."""
        lines = []
        for finding, following in zip(self.findings, [*self.findings[1:], None], strict=False):
            lines.append(f"- {finding.message} {_listed(finding.names)}".rstrip())
            if following is None or following.kind != finding.kind:
                lines.append(f"  Remedy: {finding.remedy}")
        return Table("What could mislead", [], [], lines or ["Nothing was found."])


def check_corpus(corpus_or_path: Corpus | StrPath) -> CorpusCheck:
    """Summarise each author's texts, and find what could mislead an attribution."""
    corpus = as_corpus(corpus_or_path)
    old = {document.name for document in corpus if is_old_spelling(document.text)}
    by_author = defaultdict(list)
    for document in corpus:
        by_author[document.author].append(document)
    authors = {author: Corpus(documents) for author, documents in by_author.items()}
    summaries = [_summarise(author, own, old) for author, own in authors.items()]
    return CorpusCheck(tuple(summaries), tuple(find_problems(corpus, authors, old)))


def _summarise(author: str, own: Corpus, old: set[str]) -> AuthorSummary:
    spellings = {"old" if name in old else "modern" for name in own.names}
    editions = {document.metadata["底本"] for document in own if "底本" in document.metadata}
    return AuthorSummary(
        author=author,
        texts=len(own),
        works=len(set(own.works)),
        characters=sum(map(len, own.texts)),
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


def _listed(names: Sequence[str]) -> str:
    more = f", and {len(names) - _NAMES_SHOWN:,} more" if len(names) > _NAMES_SHOWN else ""
    return f"({', '.join(names[:_NAMES_SHOWN])}{more})" if names else ""
