"""A corpus: the one place that decides which texts are one work."""

import os
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeAlias, Union, overload

import numpy as np

from authorship.cases.works import group_copies, join_groups
from authorship.errors import InputError
from authorship.files import StrPath
from authorship.reading.document import Document, Skipped
from authorship.reading.layouts import read_documents
from authorship.reading.texts import Text, TextOfWork, Texts, as_documents, as_rows, given_name

if TYPE_CHECKING:
    import pandas

_MISSING = ("None", "nan", "<NA>")  # as Python, NumPy and pandas print a missing value


@dataclass(frozen=True, repr=False, init=False)
class Corpus(Sequence[Document]):
    """A sequence of documents, which knows which of them are one work.

    Texts are one work if they have the same author and `work`, or if one is a copy, another
    edition or an excerpt of the other. No split ever parts a work.

    Parameters
    ----------
    documents : iterable of Document, or DataFrame
        A DataFrame has the columns `text` and `author`, and optionally `work` and `name`.
    skipped : sequence, optional
        The files and rows that were left out in reading, each with its reason.

    Examples
    --------
    >>> chapters = [authorship.Document(text, "漱石", work="猫") for text in ("吾輩は", "名前は")]
    >>> authorship.Corpus(chapters).works
    ['猫', '猫']
    """

    documents: tuple[Document, ...]
    skipped: tuple[Skipped, ...]

    def __init__(
        self, documents: Union[Iterable[Text], "pandas.DataFrame"], skipped: Iterable[Skipped] = ()
    ) -> None:
        object.__setattr__(self, "documents", tuple(as_documents(as_rows(documents))))
        object.__setattr__(self, "skipped", tuple(skipped))

    @property
    def texts(self) -> list[str]:
        """Each also knows its work, so that `Attributor.fit` needs no `groups` for them."""
        return list(self._texts)

    @property
    def authors(self) -> list[str]:
        return [document.author for document in self]

    @property
    def names(self) -> list[str]:
        return [document.name for document in self]

    @property
    def works(self) -> list[str]:
        """A label per document, shared by chapters, copies, editions and excerpts of one work."""
        labels: dict[str, None] = {}
        for first in np.unique(self.work_of, return_index=True)[1].tolist():
            label = self[first].work or self[first].name
            labels[f"{label} #{first + 1}" if label in labels else label] = None
        in_order = list(labels)
        return [in_order[work] for work in self.work_of.tolist()]

    @cached_property
    def copy_of(self) -> np.ndarray:
        """A number per document, shared by copies, editions and excerpts of one text."""
        return group_copies([document.text for document in self])

    @cached_property
    def work_of(self) -> np.ndarray:
        """The number of each document's work, from 0 in order of appearance."""
        declared = [
            (each.author, each.work or given_name(each) or row) for row, each in enumerate(self)
        ]
        return join_groups(self.copy_of.tolist(), declared)

    @cached_property
    def _texts(self) -> list[TextOfWork]:
        texts = [TextOfWork(document.text) for document in self]
        works, is_part = self.works, np.bincount(self.work_of)[self.work_of] > 1
        for row in np.flatnonzero(is_part).tolist():  # another corpus may use the same labels
            texts[row].work = works[row]
        return texts

    def to_pandas(self) -> "pandas.DataFrame":
        """One row per document."""
        import pandas

        columns = {"name": self.names, "author": self.authors, "work": self.works}
        return pandas.DataFrame(columns | {"text": [document.text for document in self]})

    def __len__(self) -> int:
        return len(self.documents)

    def __iter__(self) -> Iterator[Document]:
        return iter(self.documents)

    @overload
    def __getitem__(self, index: int) -> Document: ...
    @overload
    def __getitem__(self, index: slice) -> "Corpus": ...
    def __getitem__(self, index: int | slice) -> "Document | Corpus":
        return Corpus(self.documents[index]) if isinstance(index, slice) else self.documents[index]

    def __repr__(self) -> str:
        counts = {
            "texts": len(self),
            "works": len(set(self.works)),
            "authors": len(set(self.authors)),
            "characters": sum(len(document.text) for document in self),
            "skipped": len(self.skipped),
        }
        return f"Corpus({', '.join(f'{what}={count:_}' for what, count in counts.items())})"


# Where a corpus is expected, a str is its path.
CorpusLike: TypeAlias = Union[Corpus, StrPath, Iterable[Text], "pandas.DataFrame"]


def read_corpus(
    path: StrPath,
    *,
    encoding: str | None = None,
    text_column: str | None = None,
    author_column: str | None = None,
    name_column: str | None = None,
    work_column: str | None = None,
) -> Corpus:
    """Read texts whose authors are known, as clean prose.

    Parameters
    ----------
    path : str or Path
        A folder with one folder per author, a folder of `author_title.txt` files, a zip of either,
        a table, or an export of mail or chat.
    encoding : str, optional
        The files' encoding, where it is not detected.
    text_column, author_column, name_column, work_column : str, optional
        A table's headers, where they are not the usual ones.

    Returns
    -------
    Corpus
        Each file or row that was left out is warned of, and listed in `.skipped`.

    Examples
    --------
    >>> len(authorship.read_corpus("corpora/sample/known"))
    15
    """
    documents, skipped = read_documents(
        path,
        encoding=encoding,
        text_column=text_column,
        author_column=author_column,
        name_column=name_column,
        work_column=work_column,
    )
    return Corpus(documents, skipped)


def as_corpus(
    source: CorpusLike, encoding: str | None = None, *, anonymous: bool = False
) -> Corpus:
    """The corpus that `source` stands for. With `anonymous`, its texts may lack authors."""
    if isinstance(source, str) and "\n" in source:
        raise InputError("cases.text-as-path")
    if isinstance(source, str | os.PathLike):
        corpus = Corpus(*read_documents(source, encoding=encoding, anonymous=anonymous))
    elif isinstance(source, Corpus):
        corpus = source
    elif isinstance(source, Iterable | Document) and not isinstance(source, bytes):
        corpus = Corpus(as_documents(source, encoding))
    else:
        raise InputError("cases.not-a-corpus", kind=type(source).__name__)
    if not corpus:
        raise InputError("cases.no-texts")
    if not anonymous and "" in corpus.authors:
        raise InputError("cases.no-author", name=corpus[corpus.authors.index("")].name)
    return corpus


def labelled_corpus(
    texts: Texts, authors: Iterable[Any] | None, groups: Iterable[Hashable] | None = None
) -> Corpus:
    """The corpus of scikit-learn's X, y and groups. What is not given comes from the texts."""
    if authors is None and groups is None and isinstance(texts, Corpus | os.PathLike):
        return as_corpus(texts)
    documents = as_rows(texts)
    if authors is not None:
        labelled = zip(documents, _author_labels(authors, len(documents)), strict=True)
        documents = [replace(document, author=author) for document, author in labelled]
    if groups is not None:
        if len(works := list(groups)) != len(documents):
            raise InputError("cases.group-count", texts=len(documents), given=len(works))
        grouped = zip(documents, map(_work_label, works), strict=True)
        documents = [replace(document, work=work or document.work) for document, work in grouped]
    return as_corpus(documents)


def _work_label(group: Hashable) -> str:
    """A missing group, as an empty cell gives, joins no texts."""
    return "" if str(group) in _MISSING and not isinstance(group, str) else str(group)


def _author_labels(authors: Iterable[Any], n_texts: int) -> list[Any]:
    if isinstance(authors, str) or not isinstance(authors, Iterable):
        raise InputError("cases.not-authors")
    labels = [each.item() if isinstance(each, np.generic) else each for each in authors]
    if len(labels) != n_texts:
        raise InputError("cases.author-count", texts=n_texts, given=len(labels))
    return labels
