"""The headings of a table's columns, in the language in use."""

from collections.abc import Iterable

from authorship.messages import say


def headings(area: str, names: str | Iterable[str]) -> list[str]:
    """The phrase `AREA.heading.NAME` for each name. A string is names with spaces between them."""
    each = names.split() if isinstance(names, str) else names
    return [say(f"{area}.heading.{name}") for name in each]
