"""A finding: one thing in the texts that could mislead an attribution."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar

from authorship.messages import listed, say

_NAMES_SHOWN = 6


@dataclass(frozen=True)
class Finding:
    """`names` are those of the texts concerned, or else of the authors.

    `details` are the figures that the message gives. `disputed` names the disputed texts that have
    the same mark or passage, and is None where none was looked at. The words are in check.toml.
    """

    worded: ClassVar[tuple[str, ...]] = ("message", "remedy")

    kind: str
    names: tuple[str, ...]
    details: Mapping[str, Any] = field(default_factory=dict, hash=False)
    disputed: tuple[str, ...] | None = None

    @property
    def title(self) -> str:
        return say(f"check.{self.kind}.title")

    @property
    def message(self) -> str:
        message = say(f"check.{self.kind}.message", count=len(self.names), **self.details)
        if self.disputed is None:
            return message
        if not self.disputed:
            return message + say("check.in-no-disputed")
        names = Names(self.disputed)
        return message + say("check.in-disputed", count=len(names), names=names)

    @property
    def remedy(self) -> str:
        return say(f"check.{self.kind}.remedy")


class Names(tuple[str, ...]):
    """Names of texts or authors. A message shows the first few, and JSON has them all."""

    def __str__(self) -> str:
        return listed(self, _NAMES_SHOWN)


def found(kind: str, names: Iterable[str], **details: Any) -> Iterator[Finding]:
    """One finding, or none if there are no names."""
    if concerned := tuple(names):
        yield Finding(kind, concerned, details)
