"""A finding: one thing in the texts that could mislead an attribution."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar

from authorship.messages import say

_NAMES_SHOWN = 6


@dataclass(frozen=True)
class Finding:
    """`names` are those of the texts concerned, or else of the authors.

    `details` are the figures that the message gives. `disputed` names the disputed texts of which
    the same is true, and is None if that was not asked. The words are in check.toml.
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
        return message + say(
            "check.in-disputed", count=len(self.disputed), names=listed(self.disputed)
        )

    @property
    def remedy(self) -> str:
        return say(f"check.{self.kind}.remedy")


class Listed(tuple[str, ...]):
    """Names that a message shows only the first few of, and JSON all."""

    def __str__(self) -> str:
        return listed(self)


def found(kind: str, names: Iterable[str], **details: Any) -> Iterator[Finding]:
    """One finding, or none if there are no names."""
    if concerned := tuple(names):
        yield Finding(kind, concerned, details)


def listed(names: Sequence[str]) -> str:
    """The first few names, and how many more there are."""
    first = say("page.comma").join(map(str, names[:_NAMES_SHOWN]))
    more = len(names) - _NAMES_SHOWN
    return say("page.and_more", listed=first, count=more) if more > 0 else first
