"""The texts that `show` read."""

from typing import Any

from authorship.results import Table


def tables(shown: Any) -> list[Table]:
    """Only for programs, as CSV: people get the prose itself."""
    if len(shown.documents) == 1:
        return [Table("", ["text"], [[shown.documents[0].text]])]
    rows = [[each.name, each.author, each.text] for each in shown.documents]
    return [Table("", ["name", "author", "text"], rows)]
