"""Tables as aligned text, in which no name or number is ever cut.

rich measures the width of text. Its tables are not used, since they cut cells and are slow.
"""

from collections.abc import Iterator

from rich.cells import cell_len

from authorship.results import Table, display, printable

_GAP = "  "
Column = list[str]  # a heading, a rule and the cells, all equally wide


def lay_out(table: Table, width: int | None = None) -> str:
    """Title, grid and notes. Columns past `width` continue below, with the first one repeated."""
    columns = [_column(table, index) for index in range(len(table.columns) if table.rows else 0)]
    grids = "\n\n".join(map(_grid, _panels(columns, width))) if columns else ""
    parts = [printable(table.title), grids, *map(printable, table.notes)]
    return "".join(f"{part}\n" for part in parts if part)


def _column(table: Table, index: int) -> Column:
    cells = [table.columns[index], *(row[index] for row in table.rows)]
    texts = [display(cell).replace("\n", " ") for cell in cells]
    widths = list(map(cell_len, texts))
    widest, to_right = max(widths), table.is_numeric(index)
    pads = (" " * (widest - width) for width in widths)
    padded = [pad + text if to_right else text + pad for text, pad in zip(texts, pads, strict=True)]
    return [padded[0], "-" * widest, *padded[1:]]  # a box-drawing rule is wide in some terminals


def _panels(columns: list[Column], width: int | None) -> Iterator[list[Column]]:
    panel = columns[:2]
    for column in columns[2:]:
        if width and len(_GAP.join(rule for _, rule, *_ in [*panel, column])) > width:
            yield panel
            panel = columns[:1]
        panel.append(column)
    yield panel


def _grid(columns: list[Column]) -> str:
    return "\n".join(_GAP.join(cells).rstrip(" ") for cells in zip(*columns, strict=True))
