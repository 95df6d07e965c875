"""The figure of each kind of map."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from authorship.evidence.maps.kinds import ComponentMap, KohonenMap, ScalingMap, StyleMap, TreeMap
from authorship.messages import say
from authorship.report.legends import add_legend, file_labels, labels
from authorship.report.map_plots import DISPUTED, draw_grid, draw_loadings, draw_points, packed
from authorship.report.text_colours import Colouring, Style, colour_by_column, colour_by_group
from authorship.report.tree_plot import Leaf, draw_tree
from authorship.splits import rows_by

_MOST_NUMBERED = 60  # texts that are numbered on the map and named in its legend

Keys = list[tuple[Any, str]]  # the handles of a legend, and their texts


def draw(result: StyleMap, figure: Figure) -> None:
    column, known = result.settings["colour"], [text for text in result.texts if not text.disputed]
    if column:
        colouring = colour_by_column([text.group for text in known])
    else:
        colouring = colour_by_group([text.author for text in known])
    keys = [(style.handle(), name) for style, name in colouring.legend]
    if (colouring.legend or column) and any(not (t.group if column else t.author) for t in known):
        keys.append((Style().handle(), say("map.key.blank" if column else "map.key.no-author")))
    if isinstance(result, TreeMap):
        axis = None if result.kind == "consensus" else say("map.axis.ward")
        axes = draw_tree(figure, result.tree, _leaves(result, colouring), axis)
        keys = keys if column else []  # the leaves name their authors
    else:
        axes, points, size = _plane(result, figure)
        draw_points(axes, points[: len(known)], colouring.styles, size)
        keys += _number_texts(axes, result, points, known_too=not (keys or column))
    colouring.add_scale(figure, axes, column or "")
    if keys:
        add_legend(figure, *zip(*keys, strict=True))


def _leaves(result: StyleMap, colouring: Colouring) -> list[Leaf]:
    authors = dict(zip(result.authors, labels(list(map(str, result.authors)), 20), strict=True))
    titles, leaves = _titles(result), []
    for text, title, style in zip(result.texts, titles, colouring.styles, strict=False):
        author = None if text.author is None else authors[text.author]
        leaves.append(Leaf(f"{author}: {title}" if author else title, style, author))
    return leaves + [Leaf(title, disputed=True) for title in titles[len(leaves) :]]


def _titles(result: StyleMap) -> list[str]:
    """A label for each text, which tells it from the others of its author."""
    titles, names = dict[int, str](), result.unique_names
    for rows in rows_by(text.author for text in result.texts).values():
        titles |= dict(zip(rows, file_labels([names[row] for row in rows], 28), strict=True))
    return [titles[row] for row in range(len(names))]


def _plane(result: StyleMap, figure: Figure) -> tuple[Axes, np.ndarray, float]:
    """The axes, each text's place on them, and the size of a point."""
    if isinstance(result, KohonenMap):
        figure.set_size_inches(7.2, 6.3)
        return draw_grid(figure, result), *packed(result)
    assert isinstance(result, ScalingMap)
    figure.set_size_inches(7.2, 7.4 if isinstance(result, ComponentMap) else 5.6)
    axes = _with_loadings(result, figure) if isinstance(result, ComponentMap) else figure.subplots()
    axes.axhline(0, color="#DDDDDD", linewidth=0.8, zorder=0)
    axes.axvline(0, color="#DDDDDD", linewidth=0.8, zorder=0)
    x, y = (say(f"map.axis.{result.kind}", n=n, share=s) for n, s in enumerate(result.explained, 1))
    axes.set(xlabel=x, ylabel=y)
    if result.kind == "mds":  # equal scales, so that distances can be read off the figure
        axes.set_aspect("equal", "datalim")
    return axes, np.array(result.points), 24 if len(result.texts) <= 1000 else 8


def _with_loadings(result: ComponentMap, figure: Figure) -> Axes:
    upper, lower = figure.subfigures(2, height_ratios=[5, 2.2], squeeze=False).flat
    for number, panel in enumerate(lower.subplots(1, 2)):
        draw_loadings(panel, result.loadings, number)
    return upper.subplots()


def _number_texts(axes: Axes, result: StyleMap, points: np.ndarray, known_too: bool) -> Keys:
    """Star and number the disputed texts. A few texts that have no colours are numbered too."""
    disputed = [row for row, text in enumerate(result.texts) if text.disputed]
    star = axes.scatter(
        points[disputed, 0], points[disputed, 1], 170, linewidths=0.8, zorder=3, **DISPUTED
    )
    rows = range(len(points)) if known_too and len(points) <= _MOST_NUMBERED else disputed
    keys, titles = [], _titles(result)
    for number, row in enumerate(rows[:_MOST_NUMBERED], 1):
        (x, y), shift = points[row], 5 if row in disputed else 2
        axes.annotate(str(number), (x, y), (shift, shift), textcoords="offset points", size=7.5)
        keys.append((star if row in disputed else Style().handle(), f"{number}: {titles[row]}"))
    return keys
