"""The notes that explain the names of methods, under the tables of `compare` and `curve`."""

from collections.abc import Sequence
from typing import Any

from authorship.messages import say
from authorship.report.method_names import glossary


def glossary_notes(rows: Sequence[Any]) -> list[str]:
    """A line for each of the `features` and `classifier` names in these rows."""
    pairs = glossary((row.features for row in rows), (row.classifier for row in rows))
    return [say("page.colon").join(pair) for pair in pairs]
