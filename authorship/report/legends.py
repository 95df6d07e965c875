"""Users' names in a figure: short enough to fit, and listed below it however many there are."""

from collections.abc import Sequence
from pathlib import PurePath
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from rich.cells import cell_len, set_cell_size

from authorship.results import printable

_INCHES_PER_CELL, _INCHES_PER_KEY, _INCHES_PER_ROW = 0.06, 0.38, 0.175
_MOST_COLUMNS = 8


def label(name: str, width: int = 32) -> str:
    """The name on one line, its middle left out if it is wider than `width` half-width cells."""
    name = " ".join(printable(name).split())
    if cell_len(name) > width:
        head, tail = (set_cell_size(part, width // 2 - 1).rstrip() for part in (name, name[::-1]))
        name = f"{head}…{tail[::-1]}"
    return name.replace("_", "＿", 1) if name.startswith("_") else name  # a legend would skip it


def file_label(name: str, width: int) -> str:
    """太宰治/斜陽.txt → 斜陽"""
    return label(PurePath(name).name.removesuffix(".txt") or name, width)


def add_legend(figure: Figure, handles: Sequence[Any], labels: Sequence[str]) -> None:
    """A legend under the figure, which grows to make room for it."""
    width, height = figure.get_size_inches()
    needs = np.array([_INCHES_PER_KEY + _INCHES_PER_CELL * cell_len(text) for text in labels])
    fitting = (
        count
        for count in range(min(len(labels), _MOST_COLUMNS), 0, -1)
        if sum(column.max() for column in np.array_split(needs, count)) < width
    )
    columns = next(fitting, 1)
    figure.set_size_inches(width, height + -(-len(labels) // columns) * _INCHES_PER_ROW)
    spacing: dict[str, Any] = {"columnspacing": 1.2, "handletextpad": 0.4, "handlelength": 1.6}
    figure.legend(handles, labels, loc="outside lower center", ncols=columns, fontsize=8, **spacing)
