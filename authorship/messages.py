"""Looking up words by their cause, in the catalogue under report/wording/.

The key `reading.no-path` is the table `[no-path]` of `reading.toml`, which has the phrase in each
language. A phrase is a format string with two more kinds of field:

    {count:,} {count:text|texts}    1 text, 2 texts
    {names:list}                    A, B, C in English, and A、B、C in Japanese
"""

import tomllib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any

LANGUAGES = ("en", "ja")
CATALOGUE = Path(__file__).parent / "report" / "wording"

_language = ContextVar("language", default="en")


class Message:
    """A cause and its figures. It is worded only when read, in the language then in use."""

    def __init__(self, key: str, /, **fields: Any) -> None:
        self.key, self.fields = key, fields

    def __str__(self) -> str:
        return say(self.key, **self.fields)

    def __repr__(self) -> str:
        return repr(str(self))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.key)


def say(key: str, /, **fields: Any) -> str:
    """The phrase for `key` in the current language, with its fields filled in."""
    return _PhraseFormatter().vformat(_entry(key)[current_language()], (), fields)


def listed(items: Iterable[object], most: int | None = None) -> str:
    """The items as a list in running text: A, B, C. Any after the first `most` are only counted."""
    words = list(map(str, items))
    shown, rest = say("page.comma").join(words[:most]), len(words) - len(words[:most])
    return say("page.and_more", listed=shown, count=rest) if rest else shown


def has_phrase(key: str) -> bool:
    area, _, name = key.partition(".")
    return name in phrases(area)


def current_language() -> str:
    return _language.get()


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Within the block, everything is worded in this one of the `LANGUAGES`."""
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


@cache
def phrases(area: str) -> dict[str, dict[str, str]]:
    """One file of the catalogue: for each name, its phrase in each language."""
    if area not in areas():
        return {}
    return dict(_flattened(tomllib.loads((CATALOGUE / f"{area}.toml").read_text("utf-8"))))


@cache
def areas() -> frozenset[str]:
    return frozenset(path.stem for path in CATALOGUE.glob("*.toml"))


def _entry(key: str) -> dict[str, str]:
    if not has_phrase(key):
        raise KeyError(key)
    area, _, name = key.partition(".")
    return phrases(area)[name]


def _flattened(tables: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, dict[str, str]]]:
    for name, table in tables.items():
        if isinstance(table, dict):
            if "en" in table:
                yield prefix + name, {language: table[language] for language in LANGUAGES}
            yield from _flattened(table, f"{prefix}{name}.")


class _PhraseFormatter(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec == "list":
            return listed(value)
        if "|" in format_spec:
            return format_spec.split("|")[value != 1]
        return format(value, format_spec)
