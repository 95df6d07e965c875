"""What the parser of a format is given, and what it gives back."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from typing import NamedTuple

from authorship.errors import AuthorshipError, InputError
from authorship.messages import Message
from authorship.reading.decoding import decode
from authorship.reading.document import Document, Skipped


class Columns(NamedTuple):
    """The headers of a table's columns, where the user has chosen them."""

    text: str | None = None
    author: str | None = None
    name: str | None = None
    work: str | None = None


@dataclass(frozen=True)
class ReadingOptions:
    encoding: str | None = None
    columns: Columns = field(default_factory=Columns)


class Extract(NamedTuple):
    """The prose of a file, and what the file says about it."""

    text: str
    metadata: dict[str, str]


# A format gives one text, or the entries of a collection: rows, mails, messages or posts.
Entry = Document | Skipped
Parsed = Extract | list[Entry]


@dataclass(frozen=True)
class File:
    """The bytes of one file."""

    data: bytes
    name: str  # for its documents
    location: str  # for errors; its suffix tells the format
    options: ReadingOptions = field(default_factory=ReadingOptions)

    @cached_property
    def text(self) -> str:
        return decode(self.data, self.location, self.options.encoding)

    @cached_property
    def sha256(self) -> str:
        return sha256(self.data).hexdigest()

    def document(self, extract: Extract, name: str, author: str = "", work: str = "") -> Document:
        """A text of this file. Without a `work`, it is a work by itself."""
        return Document(extract.text, author, name, work or name, self.sha256, extract.metadata)


@contextmanager
def parsing(path: str, kind: str) -> Iterator[None]:
    """Blame the file for whatever a library raises on it. `kind` is under `reading.format`."""
    try:
        yield
    except AuthorshipError:
        raise
    except Exception as error:
        expected = Message(f"reading.format.{kind}")
        raise InputError("reading.damaged", path=path, kind=expected) from error
