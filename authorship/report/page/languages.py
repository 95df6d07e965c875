"""The page's words, looked up by key in the tables of wording/."""

import tomllib
from importlib.resources import files
from typing import Any

from authorship.errors import unknown_name

LANGUAGES = ("en", "ja")


def check_language(code: str) -> None:
    if code not in LANGUAGES:
        raise unknown_name("language", code, LANGUAGES)


class Language:
    """`say("verdict.none")` gives the entry `none` of the table `verdict`, its {fields} filled."""

    def __init__(self, code: str) -> None:
        check_language(code)
        source = files(__package__).joinpath("wording", f"{code}.toml").read_text("utf-8")
        self.code = code
        self.phrases: dict[str, str] = {
            f"{table}.{key}": phrase
            for table, entries in tomllib.loads(source).items()
            for key, phrase in entries.items()
        }

    def __call__(self, key: str, /, **fields: Any) -> str:
        return self.phrases[key].format(**fields)

    def __contains__(self, key: str) -> bool:
        return key in self.phrases

    def translate(self, english: str, key: str, /, **fields: Any) -> str:
        """What the library has worded in English already, and so en.toml does not repeat."""
        return english if self.code == "en" else self(key, **fields)

    def join(self, items: Any, most: int | None = None) -> str:
        """The items as a list in running text; past `most`, the rest are only counted."""
        items = list(map(str, items))
        listed = self("page.comma").join(items[:most])
        rest = len(items[most:]) if most else 0
        return self("page.and_more", listed=listed, count=rest) if rest else listed
