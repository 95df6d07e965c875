"""Users' names in a figure: short enough to fit, and listed below it however many there are."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import takewhile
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


def labels(names: Sequence[str], width: int = 32) -> list[str]:
    """A `label` for each name. Names that would get the same one keep what tells them apart."""
    labelled = {name: label(name, width) for name in names}
    for alike in _sharing_a_label(labelled):
        start = max(_shared_start(alike) - width // 8, 0)
        labelled |= {name: label(f"…{name[start:]}" if start else name, width) for name in alike}
    for alike in _sharing_a_label(labelled):
        labelled |= {name: label(name, cell_len(printable(name))) for name in alike}
    return [labelled[name] for name in names]


def file_labels(names: Sequence[str], width: int) -> list[str]:
    """The same for files, with the folder and ending only where the rest is ambiguous."""
    titles = {name: _title(name) for name in names}
    for alike in _sharing_a_label(titles):
        titles |= {name: name for name in alike}
    return labels([titles[name] for name in names], width)


def add_legend(figure: Figure, handles: Sequence[Any], texts: Sequence[str]) -> None:
    """A legend under the figure, which grows to make room for it."""
    width, height = figure.get_size_inches()
    needs = np.array([_INCHES_PER_KEY + _INCHES_PER_CELL * cell_len(text) for text in texts])
    fitting = (
        count
        for count in range(min(len(texts), _MOST_COLUMNS), 0, -1)
        if sum(column.max() for column in np.array_split(needs, count)) < width
    )
    columns = next(fitting, 1)
    figure.set_size_inches(width, height + -(-len(texts) // columns) * _INCHES_PER_ROW)
    spacing: dict[str, Any] = {"columnspacing": 1.2, "handletextpad": 0.4, "handlelength": 1.6}
    figure.legend(handles, texts, loc="outside lower center", ncols=columns, fontsize=8, **spacing)


def _title(name: str) -> str:
    """太宰治/斜陽.txt → 斜陽"""
    return PurePath(name).name.removesuffix(".txt") or name


def _sharing_a_label(labelled: dict[str, str]) -> list[list[str]]:
    groups = defaultdict(list)
    for name, text in labelled.items():
        groups[text].append(name)
    return [names for names in groups.values() if len(names) > 1]


def _shared_start(names: list[str]) -> int:
    """How many characters all the names begin with."""
    columns = zip(*names, strict=False)
    return len(list(takewhile(lambda letters: len(set(letters)) == 1, columns)))
