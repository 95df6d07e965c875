"""Colouring texts in a figure by a value of theirs, such as an author, a genre or a year."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.colors import Normalize, to_hex
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator

from authorship.messages import say
from authorship.report.figures import GREY, colour, marker
from authorship.report.legends import label, labels

_MOST_GROUPS = 42  # in a legend; the smallest groups beyond these are grey
_NUMERIC_SHARE = 0.8  # of the values, which leaves room for some 不明
_NUMBER = re.compile(r"(-?\d{1,15}(?:\.\d+)?)(?:年.*|[-/]\d\d?(?:[-/]\d\d?\b.*)?)?")


class Style(NamedTuple):
    colour: str = GREY
    marker: str = "o"

    def handle(self) -> Line2D:
        return Line2D([], [], color=self.colour, marker=self.marker, ms=5, mew=0, linestyle="")


@dataclass(frozen=True)
class Colouring:
    """A style for each text, and their key: a `legend` of groups, or a `scale` of numbers."""

    styles: list[Style]
    legend: list[tuple[Style, str]]
    scale: ScalarMappable | None = None

    def add_scale(self, figure: Figure, axes: Axes, title: str) -> None:
        if self.scale is not None:
            ticks = MaxNLocator(5, integer=True)
            shape = {"location": "top", "shrink": 0.6, "aspect": 40, "pad": 0.01}
            figure.colorbar(self.scale, ax=axes, label=label(title), ticks=ticks, **shape)  # type: ignore[arg-type]


def colour_by_group(values: Sequence[str | None]) -> Colouring:
    sizes = Counter(value for value in values if value is not None)
    groups = sorted(group for group, _ in sizes.most_common(_MOST_GROUPS))
    styles = {group: Style(colour(index), marker(index)) for index, group in enumerate(groups)}
    legend = list(zip(styles.values(), labels(list(map(str, groups))), strict=True))
    if len(sizes) > len(groups):
        legend.append((Style(), say("map.key.others", count=len(sizes) - len(groups))))
    return Colouring([Style() if v is None else styles.get(v, Style()) for v in values], legend)


def colour_by_column(values: Sequence[str | None]) -> Colouring:
    """Along a scale if the values are numbers or dates, and otherwise by group."""
    numbers = [None if value is None else _number(value) for value in values]
    found = [number for number in numbers if number is not None]
    if len(set(found)) < 3 or len(found) < _NUMERIC_SHARE * sum(v is not None for v in values):
        return colour_by_group(values)
    scale = ScalarMappable(Normalize(min(found), max(found)), "viridis")
    inks = map(to_hex, scale.to_rgba(np.array(found)))
    return Colouring([Style() if n is None else Style(next(inks)) for n in numbers], [], scale)


def _number(value: str) -> float | None:
    """1905, １９０５年 and 1905-01-31 → 1905"""
    match = _NUMBER.fullmatch(unicodedata.normalize("NFKC", value).replace(",", ""))
    return float(match[1]) if match else None
