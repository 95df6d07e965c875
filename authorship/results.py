"""What every result has in common: it is plain data, and reads as a few tables.

The terminal, CSV, the HTML page, notebooks and pandas all show the same `Table`s.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, is_dataclass
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any, ClassVar

from authorship.messages import Message, say

if TYPE_CHECKING:
    import pandas

Cell = str | int | float | bool | None

# Users' text must not move the cursor, colour the terminal or reorder what follows it.
_UNSAFE = [*range(0x20), *range(0x7F, 0xA0), *range(0x202A, 0x202F), *range(0x2066, 0x206A)]
_REPLACEMENTS = dict.fromkeys([*_UNSAFE, *range(0xD800, 0xE000)], "\ufffd") | {9: " ", 10: "\n"}


def printable(text: str) -> str:
    """The text with each control character made visible and harmless."""
    return text.translate(_REPLACEMENTS)


def display(cell: Cell) -> str:
    """A cell as people read it."""
    if cell is None:
        return "–"
    if isinstance(cell, bool):
        return say("page.yes" if cell else "page.no")
    return f"{cell:.3f}" if isinstance(cell, float) else printable(str(cell))


@dataclass(frozen=True)
class Table:
    """Rows of plain values under a title, with notes to read after them."""

    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    notes: Sequence[str] = ()

    def is_numeric(self, column: int) -> bool:
        return not any(isinstance(row[column], str | bool) for row in self.rows)

    def _repr_html_(self) -> str:
        from html import escape

        def cells(tag: str, row: Sequence[Cell]) -> str:
            return "".join(f"<{tag}>{escape(display(cell))}</{tag}>" for cell in row)

        rows = "".join(f"<tr>{cells('td', row)}</tr>" for row in self.rows)
        head = f"<caption>{escape(self.title)}</caption><tr>{cells('th', self.columns)}</tr>"
        return f"<table>{head}{rows}</table>{cells('p', self.notes)}"


class Result:
    """Base of every result. Subclasses are frozen dataclasses declared with `repr=False`.

    A result holds causes and numbers. Its words are in report/, in the files named after its
    `topic`: tables/TOPIC.py, drawings/TOPIC.py and page/templates/TOPIC.html.
    """

    topic: ClassVar[str] = ""

    def tables(self) -> list[Table]:
        """What a person reads, most important first."""
        return layout_of(self.topic).tables(self)

    def data(self) -> Table:
        """The one tidy table that CSV and pandas get."""
        layout = layout_of(self.topic)
        return layout.data(self) if hasattr(layout, "data") else self.tables()[0]

    def to_json(self) -> Any:
        """Dicts, lists and scalars, ready for `json.dumps`. Fields with `repr=False` stay out."""
        return _public_fields(self)

    def to_pandas(self) -> "pandas.DataFrame":
        import pandas

        table = self.data()
        labels = getattr(self, "labels_in_pandas", None)  # the index that the texts came with
        return pandas.DataFrame(list(table.rows), labels, list(table.columns))

    def __repr__(self) -> str:
        terminal = import_module("authorship.report.terminal")
        return "\n".join(map(terminal.lay_out, self.tables())).rstrip()

    def _repr_html_(self) -> str:
        return "".join(table._repr_html_() for table in self.tables())


def layout_of(topic: str) -> ModuleType:
    """The module of report/ that words a topic's results."""
    return import_module(f"authorship.report.tables.{topic}")


def plain(value: Any) -> Any:
    """`value` as JSON's own types."""
    if isinstance(value, Result):
        return value.to_json()
    if isinstance(value, Message):
        return str(value)
    if is_dataclass(value):
        return _public_fields(value)
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, Mapping):
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    return None if value != value else value  # JSON has no NaN


def _public_fields(value: Any) -> dict[str, Any]:
    """The fields, and the properties that the class lists as `worded`, such as a reason."""
    names = [*(each.name for each in fields(value) if each.repr), *getattr(value, "worded", ())]
    return {name: plain(getattr(value, name)) for name in names}
