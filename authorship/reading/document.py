"""One text that was read, and one that was not."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from authorship.results import printable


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
