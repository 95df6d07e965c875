"""Texts as points: on two axes, or on the grid of a Kohonen map."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from authorship.messages import say
from authorship.report.figures import GREY
from authorship.report.legends import labels
from authorship.report.text_colours import Style

if TYPE_CHECKING:
    from authorship.evidence.maps.kinds import KohonenMap, Loading

DISPUTED: dict[str, Any] = {"marker": "*", "facecolor": "#FFE14D", "edgecolor": "black"}


def draw_points(axes: Axes, points: np.ndarray, styles: Sequence[Style], size: float) -> None:
    """The grey points go underneath."""
    inks, markers = np.array(styles).T
    for shape in dict.fromkeys(sorted(markers, key=lambda shape: shape != Style().marker)):
        rows = sorted(np.flatnonzero(markers == shape), key=lambda row: inks[row] != GREY)
        x, y = points[rows].T
        axes.scatter(x, y, size, list(inks[rows]), marker=shape, alpha=0.85, linewidths=0)


def draw_loadings(axes: Axes, loadings: "Sequence[Loading]", component: int) -> None:
    ranked = sorted(((each.x, each.y)[component], str(each.description)) for each in loadings)
    shown = list(dict.fromkeys(ranked[:4] + ranked[-4:]))
    values, names = [value for value, _ in shown], labels([name for _, name in shown], 36)
    axes.barh(range(len(names)), values, 0.65, color=GREY)
    for row, (value, name) in enumerate(zip(values, names, strict=True)):
        side, shift = ("right", -0.03) if value > 0 else ("left", 0.03)
        axes.text(shift, row, name, ha=side, va="center", size=7.5, in_layout=False)
    axes.set(xlim=(-1.2, 1.2), yticks=[], xlabel=say("map.axis.correlation", n=component + 1))
    axes.set_xticks([-1, -0.5, 0, 0.5, 1])
    axes.spines["left"].set_position("zero")


def draw_grid(figure: Figure, result: "KohonenMap") -> Axes:
    """The cells, darker where they lie further from their neighbours."""
    axes, side = figure.subplots(), len(result.ridges)
    edges, ridges = np.arange(side + 1) - 0.5, np.array(result.ridges).T
    palest, span = ridges.min(), np.ptp(ridges) or 1
    limits = {"vmin": palest - 0.15 * span, "vmax": palest + 2.4 * span}
    mesh = axes.pcolormesh(edges, edges, ridges, cmap="Greys", edgecolor="white", **limits)
    bar = figure.colorbar(mesh, shrink=0.5, label=say("map.axis.ridges"))
    bar.ax.set_ylim(palest, palest + span)
    axes.set(aspect="equal", xticks=range(side), yticks=range(side))
    axes.set(xlabel=say("map.heading.column"), ylabel=say("map.heading.row"))
    axes.spines[:].set_visible(False)
    axes.tick_params(length=0)
    return axes


def packed(result: "KohonenMap") -> tuple[np.ndarray, float]:
    """The texts of each cell in rows within it, so that none hides another; and a size for them."""
    sizes, placed, points = Counter(result.cells), Counter[tuple[int, int]](), []
    for cell in result.cells:
        across = int(np.ceil(np.sqrt(sizes[cell])))
        row, column = divmod(placed[cell], across)
        offset = column - (across - 1) / 2, (sizes[cell] - 1) // across / 2 - row
        points.append(np.add(cell, np.multiply(offset, 0.86 / across)))
        placed[cell] += 1
    crowd = np.ceil(np.sqrt(np.quantile(list(sizes.values()), 0.9)))
    return np.array(points), min(90, (290 / len(result.ridges) / crowd) ** 2 / 2)
