"""Principal components and the Kohonen map, coloured by author."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from authorship.evidence.maps.results import ComponentMap, KohonenMap, Loading, StyleMap
from authorship.report.figures import GREY, colour, marker
from authorship.report.legends import add_legend, label

DISPUTED: dict[str, Any] = {"marker": "*", "facecolor": "#FFE14D", "edgecolor": "black"}
_LISTED = 20  # disputed texts named in a legend


def draw_components(result: ComponentMap, figure: Figure) -> None:
    figure.set_size_inches(7.2, 7.4)
    upper, lower = figure.subfigures(2, height_ratios=[5, 2.2], squeeze=False).flat
    axes = upper.subplots()
    axes.axhline(0, color="#DDDDDD", linewidth=0.8, zorder=0)
    axes.axvline(0, color="#DDDDDD", linewidth=0.8, zorder=0)
    _scatter(axes, result, np.array(result.points), 24)
    first, second = (
        f"PC{n} ({share:.1%} of the variance)" for n, share in enumerate(result.explained, 1)
    )
    axes.set(xlabel=first, ylabel=second)
    for number, panel in enumerate(lower.subplots(1, 2)):
        _draw_loadings(panel, result.loadings, number)
    add_legend(figure, *axes.get_legend_handles_labels())


def draw_kohonen(result: KohonenMap, figure: Figure) -> None:
    figure.set_size_inches(7.2, 6.3)
    axes, side = figure.subplots(), len(result.ridges)
    edges, ridges = np.arange(side + 1) - 0.5, np.array(result.ridges).T
    palest, span = ridges.min(), np.ptp(ridges) or 1
    limits = {"vmin": palest - 0.15 * span, "vmax": palest + 2.4 * span}
    mesh = axes.pcolormesh(edges, edges, ridges, cmap="Greys", edgecolor="white", **limits)
    bar = figure.colorbar(mesh, shrink=0.5, label="Distance from neighbouring cells (relative)")
    bar.ax.set_ylim(palest, palest + span)
    crowd = np.ceil(np.sqrt(np.quantile(list(Counter(result.cells).values()), 0.9)))
    _scatter(axes, result, _packed(result), min(90, (290 / side / crowd) ** 2 / 2))
    axes.set(aspect="equal", xlabel="Column", ylabel="Row", xticks=range(side), yticks=range(side))
    axes.spines[:].set_visible(False)
    axes.tick_params(length=0)
    add_legend(figure, *axes.get_legend_handles_labels())


def _scatter(axes: Axes, result: StyleMap, points: np.ndarray, size: float) -> None:
    owners = np.array([text.author for text in result.texts], object)
    for index, author in enumerate(result.authors):
        style: dict[str, Any] = {"color": colour(index), "marker": marker(index), "linewidths": 0}
        x, y = points[owners == author].T
        axes.scatter(x, y, size, alpha=0.85, label=label(author), **style)
    disputed = [pair for pair in zip(result.texts, points, strict=True) if pair[0].author is None]
    for number, (text, point) in enumerate(disputed, 1):
        name = f"{number}: {label(text.name)}" if number <= _LISTED else None
        axes.scatter(point[0], point[1], 170, label=name, linewidths=0.8, zorder=3, **DISPUTED)
        box = {"boxstyle": "round,pad=0.12", "facecolor": "white", "linewidth": 0, "alpha": 0.85}
        axes.annotate(str(number), point, (6, 5), textcoords="offset points", bbox=box)


def _draw_loadings(axes: Axes, loadings: Sequence[Loading], component: int) -> None:
    ranked = sorted(((each.x, each.y)[component], each.feature) for each in loadings)
    values, names = zip(*dict.fromkeys(ranked[:4] + ranked[-4:]), strict=True)
    axes.barh(range(len(names)), values, 0.65, color=GREY)
    for row, (value, name) in enumerate(zip(values, names, strict=True)):
        side, shift = ("right", -0.03) if value > 0 else ("left", 0.03)
        axes.text(shift, row, label(name, 40), ha=side, va="center", size=7, in_layout=False)
    axes.set(xlim=(-1.2, 1.2), yticks=[], xlabel=f"Correlation with PC{component + 1}")
    axes.set_xticks([-1, -0.5, 0, 0.5, 1])
    axes.spines["left"].set_position("zero")


def _packed(result: KohonenMap) -> np.ndarray:
    """The texts of a cell in rows within it, so that none hides another."""
    sizes, placed, points = Counter(result.cells), Counter[tuple[int, int]](), []
    for cell in result.cells:
        across = int(np.ceil(np.sqrt(sizes[cell])))
        row, column = divmod(placed[cell], across)
        offset = column - (across - 1) / 2, (sizes[cell] - 1) // across / 2 - row
        points.append(np.add(cell, np.multiply(offset, 0.86 / across)))
        placed[cell] += 1
    return np.array(points)
