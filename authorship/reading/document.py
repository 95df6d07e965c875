"""One text that was read, and one that was not."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from authorship.errors import InputError
from authorship.messages import Message, say
from authorship.results import printable


@dataclass(frozen=True, repr=False)
class Document:
    """One file, table row or message, as clean prose.

    Parameters
    ----------
    text : str
        The prose.
    author : str, optional
        Who wrote it, or "" if that is not known.
    name : str, optional
        What results call it.
    work : str, optional
        No split parts the documents that have the same author and work, such as chapters.
    sha256 : str, optional
        The checksum of the file that it came from.
    metadata : mapping of str to str, optional
        What the file says of it: title, author, translator, 底本, date, or a table's other columns.

    Examples
    --------
    >>> authorship.Document("吾輩は猫である。", author="漱石", name="猫")
    Document('猫', author='漱石', 8 characters)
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
    """A file, row or message that was not read, and why."""

    name: str
    reason: Message

    @property
    def is_damaged(self) -> bool:
        return self.reason.key == "reading.skip.damaged"

    def __str__(self) -> str:
        return printable(say("reading.skipped", name=self.name, reason=self.reason))


class UnreadFormatError(InputError):
    """A file is whole, but of a kind that is not read. In a folder it is skipped."""

    def __init__(self, cause: str = "reading.unread-format", /, **fields: object) -> None:
        super().__init__(cause, **fields)


def skip(name: str, reason: str, /, **fields: object) -> Skipped:
    """`reason` is the name of a phrase under `reading.skip`."""
    return Skipped(name, Message(f"reading.skip.{reason}", **fields))


def skip_damaged_file(name: str, error: InputError) -> Skipped:
    return skip(name, "damaged", problem=Message(error.cause, **error.fields))
