"""The prepared corpus, which every entry point works from."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from authorship.cases.alignment import Alignment
from authorship.cases.corpus import Corpus
from authorship.cases.verbatim import SetAside, find_boilerplate
from authorship.errors import InputError
from authorship.features.prose import Prose, lengths_of, prepare
from authorship.features.recipe import Recipe
from authorship.reading.document import Document
from authorship.reading.texts import names_a_file
from authorship.tokens.scripts import japanese_share

MOST_AUTHORS = 2000
LEAST_JAPANESE = 0.25  # share of the letters; technical prose can be half Latin
_SAMPLED_TEXTS = 50
_TELLING = 5  # characters
_EXAMPLE = 40  # characters


@dataclass(frozen=True, eq=False)
class PreparedText:
    """A document, its `whole` prose, and the `prose` that is left to count."""

    document: Document
    recipe: Recipe
    whole: Prose
    set_aside: tuple[SetAside, ...] = ()
    copy_of: int | None = None  # the known text that this one repeats
    pieces: float = 1.0  # the number of separate texts, of equal length, that it is worth

    @cached_property
    def prose(self) -> Prose:
        return self.whole.without([passage[:2] for passage in self.set_aside])

    @cached_property
    def alignment(self) -> Alignment:
        """Leads from a place in `prose` to the text as written."""
        removed = [passage[:2] for passage in self.set_aside]
        return Alignment(self.document.text, self.whole, self.recipe, removed)

    def with_prose(self, prose: Prose) -> "PreparedText":
        """An excerpt or a masked form of this text, to be judged but not quoted."""
        document = replace(self.document, text=prose.text)
        return PreparedText(document, self.recipe, prose, pieces=self.pieces)


@dataclass(frozen=True, eq=False)
class PreparedCorpus:
    """Text `i` is by `authors[author_of[i]]`, and is part of the work numbered `work_of[i]`."""

    texts: Sequence[PreparedText]
    authors: tuple[Any, ...]  # sorted; "" stands for no author
    author_of: np.ndarray
    work_of: np.ndarray

    def __len__(self) -> int:
        return len(self.texts)

    @property
    def documents(self) -> list[Document]:
        return [text.document for text in self.texts]

    @property
    def names(self) -> list[str]:
        return [text.document.name for text in self.texts]

    @property
    def proses(self) -> list[Prose]:
        return [text.prose for text in self.texts]

    @property
    def lengths(self) -> np.ndarray:
        return lengths_of(self.proses)

    def subset(self, rows: Sequence[int] | np.ndarray) -> "PreparedCorpus":
        """These texts alone, with only their authors. Works keep their numbers."""
        present, author_of = np.unique(self.author_of[rows], return_inverse=True)
        authors = tuple(self.authors[author] for author in present.tolist())
        return PreparedCorpus(
            [self.texts[row] for row in rows], authors, author_of, self.work_of[rows]
        )

    def relabelled(self, labels: Iterable[Any]) -> "PreparedCorpus":
        """The same texts and works under other authors."""
        return PreparedCorpus(self.texts, *_numbered_authors(list(labels)), self.work_of)

    def with_proses(self, proses: Iterable[Prose]) -> "PreparedCorpus":
        """The same authors and works with masked or shortened texts."""
        pairs = zip(self.texts, proses, strict=True)
        return replace(self, texts=[text.with_prose(prose) for text, prose in pairs])

    def check_candidates(self) -> None:
        """Refuse a corpus in which there is nobody, or too many, to choose among."""
        if len(self.authors) < 2:
            raise InputError("cases.one-author", name=self.authors[0])
        if len(self.authors) > MOST_AUTHORS:
            raise InputError("cases.many-authors", count=len(self.authors), limit=MOST_AUTHORS)


def prepare_corpus(corpus: Corpus, recipe: Recipe, n_jobs: int | None = None) -> PreparedCorpus:
    """Every text made ready to count, once, with the works that the corpus has found."""
    check_prose(corpus)
    authors, author_of = _numbered_authors(corpus.authors)
    texts = prepare_texts(corpus, recipe, n_jobs)
    repeated = find_boilerplate([text.whole.text for text in texts], corpus.copy_of)
    texts = [
        replace(text, set_aside=passages) if passages else text
        for text, passages in zip(texts, repeated, strict=True)
    ]
    return PreparedCorpus(texts, authors, author_of, corpus.work_of)


def prepare_texts(
    documents: Sequence[Document], recipe: Recipe, n_jobs: int | None = None
) -> list[PreparedText]:
    """Each text made ready by itself, so that no other text bears on it."""
    proses = prepare([document.text for document in documents], recipe, n_jobs)
    return [PreparedText(d, recipe, prose) for d, prose in zip(documents, proses, strict=True)]


def check_prose(corpus: Corpus) -> None:
    """Refuse a corpus in which most texts are not Japanese prose."""
    texts = [document.text for document in corpus.documents[:: 1 + len(corpus) // _SAMPLED_TEXTS]]
    tests = {
        "cases.file-names": names_a_file,
        "cases.not-japanese": _is_foreign,
    }
    for cause, is_unfit in tests.items():
        unfit = list(filter(is_unfit, texts))
        if 2 * len(unfit) > len(texts):
            raise InputError(cause, example=unfit[0][:_EXAMPLE])


def _is_foreign(text: str) -> bool:
    """A few characters, such as 猫, are too little to tell by."""
    return len(text) >= _TELLING and japanese_share(text) < LEAST_JAPANESE


def _numbered_authors(labels: list[Any]) -> tuple[tuple[Any, ...], np.ndarray]:
    if (kinds := {type(label) for label in labels}) not in ({str}, {int}, {bool}):
        raise InputError("cases.author-types", kinds=sorted(kind.__name__ for kind in kinds))
    numbers = {author: number for number, author in enumerate(sorted(set(labels)))}
    return tuple(numbers), np.array([numbers[label] for label in labels])
