"""Texts whose authors are known."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple, overload

from authorship.results import printable

if TYPE_CHECKING:
    import pandas


@dataclass(frozen=True, repr=False)
class Document:
    """One file or table row, as clean prose.

    Documents with the same `work` are never parted by a split. `sha256` is that of the source
    file. `metadata` holds what the file says of itself: title, author, translator, 底本.
    """

    text: str
    author: str = ""
    name: str = ""
    work: str = ""
    sha256: str = ""
    metadata: Mapping[str, str] = field(default_factory=dict, hash=False)

    def __repr__(self) -> str:
        return f"Document({self.name!r}, author={self.author!r}, {len(self.text):,} characters)"


class Skipped(NamedTuple):
    """A file or row that was not read, and why."""

    name: str
    reason: str

    def __str__(self) -> str:
        return printable(f"Skipped {self.name}: {self.reason}.")


@dataclass(frozen=True, repr=False)
class Corpus(Sequence[Document]):
    """A sequence of documents, and what was left out in reading them."""

    documents: Sequence[Document]
    skipped: Sequence[Skipped] = ()

    @property
    def texts(self) -> list[str]:
        return [document.text for document in self]

    @property
    def authors(self) -> list[str]:
        return [document.author for document in self]

    @property
    def works(self) -> list[str]:
        """A label per document, shared by chapters, copies, editions and excerpts of one work."""
        return [document.work or document.name for document in self]

    @property
    def names(self) -> list[str]:
        return [document.name for document in self]

    def to_pandas(self) -> "pandas.DataFrame":
        """One row per document."""
        import pandas

        columns = {"name": self.names, "author": self.authors, "work": self.works}
        return pandas.DataFrame(columns | {"text": self.texts})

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
            "characters": sum(map(len, self.texts)),
            "skipped": len(self.skipped),
        }
        return f"Corpus({', '.join(f'{what}={count:_}' for what, count in counts.items())})"
