"""What the tables of `evaluate`, `compare` and `curve` have in common."""

from collections.abc import Iterable, Sequence
from typing import Any

from authorship.messages import say
from authorship.report.method_names import glossary


def headings(names: Iterable[str]) -> list[str]:
    return [say(f"study.heading.{name}") for name in names]


def glossary_notes(rows: Sequence[Any]) -> list[str]:
    """A line for each of the `features` and `classifier` names in these rows."""
    pairs = glossary((row.features for row in rows), (row.classifier for row in rows))
    return [say("page.colon").join(pair) for pair in pairs]
