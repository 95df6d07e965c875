"""The catalogue as templates use it."""

from dataclasses import dataclass
from typing import Any

from authorship.errors import check_language
from authorship.messages import has_phrase, say, speaking
from authorship.report.reasons import listed


@dataclass(frozen=True)
class Language:
    """`say("verdict.none")` gives that phrase of the catalogue, with its {fields} filled."""

    code: str
    topic: str = ""  # of the page; its own file of the catalogue may word further columns

    def __post_init__(self) -> None:
        check_language(self.code)

    def __call__(self, key: str, /, **fields: Any) -> str:
        own = f"{self.topic}.{key}"
        with speaking(self.code):
            return say(own if key.startswith("column.") and own in self else key, **fields)

    def __contains__(self, key: str) -> bool:
        return has_phrase(key)

    def join(self, items: Any, most: int | None = None) -> str:
        """The items as a list in running text; past `most`, the rest are only counted."""
        with speaking(self.code):
            return listed(list(map(str, items)), most)
