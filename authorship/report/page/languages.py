"""The catalogue as templates use it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from authorship.errors import check_language
from authorship.messages import has_phrase, listed, say, speaking


@dataclass(frozen=True)
class Language:
    """`say("verdict.none")` gives that phrase of the catalogue, with its {fields} filled."""

    code: str
    topic: str = ""  # of the page. A heading in TOPIC.toml is used before one in column.toml.

    def __post_init__(self) -> None:
        check_language(self.code)

    def __call__(self, key: str, /, **fields: Any) -> str:
        own = f"{self.topic}.{key}"
        with speaking(self.code):
            return say(own if key.startswith("column.") and own in self else key, **fields)

    def __contains__(self, key: str) -> bool:
        return has_phrase(key)

    def join(self, items: Iterable[object]) -> str:
        """The items as a list in running text."""
        with speaking(self.code):
            return listed(items)
