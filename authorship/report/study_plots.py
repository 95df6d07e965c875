"""Figures of an evaluation, a comparison and learning curves."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator

from authorship.report.figures import GREY, colour, marker
from authorship.report.legends import add_legend, label

if TYPE_CHECKING:
    from authorship.evaluation.learning_curve import Curves, Point
    from authorship.evaluation.outcomes import Evaluation
    from authorship.evaluation.rankings import Comparison, Ranking

_CHANCE: dict[str, Any] = {"color": GREY, "linestyle": ":", "linewidth": 1}
_MOST_PANELS_ACROSS = 3
_MOST_NUMBERED = 60  # authors in a confusion matrix whose cells still fit a number


def draw_evaluation(result: "Evaluation", figure: Figure) -> None:
    """The confusion matrix, shaded by each true author's share."""
    counts, names = np.array(result.confusion), [label(name, 20) for name in result.authors]
    side = min(14, 2.6 + max(1.6, 0.24 * len(names)))
    figure.set_size_inches(side + 0.8, side)
    axes, shares = figure.subplots(), counts / np.maximum(1, counts.sum(axis=1, keepdims=True))
    image = axes.imshow(shares, cmap="Blues", vmin=0, vmax=1)
    figure.colorbar(image, shrink=0.6, label="share of the true author's texts")
    size = min(9, 700 / len(names))
    axes.set_xticks(range(len(names)), names, rotation=45, ha="right", rotation_mode="anchor")
    axes.set_yticks(range(len(names)), names)
    axes.tick_params(labelsize=size, length=0)
    axes.spines[:].set(visible=True, color=GREY)
    title = f"macro-F1 {result.macro_f1:.3f} (95% interval {result.low:.3f}–{result.high:.3f})"
    axes.set(xlabel="closest candidate", ylabel="true author", title=title)
    for row, column in np.argwhere(counts * (len(names) <= _MOST_NUMBERED)):
        ink = "white" if shares[row, column] > 0.6 else "black"
        axes.text(column, row, counts[row, column], ha="center", va="center", color=ink, size=7.5)


def draw_comparison(result: "Comparison", figure: Figure) -> None:
    """A panel per corpus, with each method's score and interval, best first."""
    count, methods = len(result.rankings), len(result.rankings[0].entries)
    figure.set_size_inches(6.5, count * (0.9 + 0.22 * methods))
    panels = figure.subplots(count, squeeze=False)[:, 0]
    for axes, ranking in zip(panels, result.rankings, strict=True):
        _draw_ranking(axes, ranking)
    keys = [
        Line2D([], [], color=colour(0), marker="o"),
        Line2D([], [], color=colour(1), marker="s"),
        Line2D([], [], **_CHANCE),
    ]
    add_legend(figure, keys, ["not significantly beaten", "beaten by another method", "guessing"])


def draw_curves(result: "Curves", figure: Figure) -> None:
    """A panel per feature set and a line per classifier. The default method is in every panel."""
    sets = list(dict.fromkeys(p.features for p in result if p.classifier != "default"))
    classifiers = list(dict.fromkeys(point.classifier for point in result))
    for axes, features in zip(_panels(figure, len(sets) or 1), sets or ["default"], strict=True):
        shown = [point for point in result if point.features in (features, "default")]
        for index, classifier in enumerate(classifiers):
            _draw_curve(axes, [point for point in shown if point.classifier == classifier], index)
        axes.axhline(shown[0].chance, **_CHANCE)
        axes.set_title(label(features, 48))
    figure.suptitle(f"{result[0].form}, {result[0].repeats:,} draws, 95% intervals", size=9)
    add_legend(figure, figure.axes[0].lines, [*map(label, classifiers), "guessing"])


def _draw_ranking(axes: Axes, ranking: "Ranking") -> None:
    for row, entry in enumerate(ranking.entries):
        kind = int(entry.losses > 0)
        axes.hlines(row, entry.low, entry.high, color=colour(kind))
        axes.plot(entry.macro_f1, row, color=colour(kind), marker=marker(kind), ms=5, clip_on=False)
    axes.axvline(ranking.chance, **_CHANCE)
    axes.set_yticks(range(len(ranking.entries)), [label(e.method, 48) for e in ranking.entries])
    axes.set(xlim=(0, 1), ylim=(len(ranking.entries) - 0.4, -0.6))
    axes.set_title(label(Path(ranking.corpus).name, 60))
    axes.set_xlabel("macro-F1, with its 95% interval")
    axes.grid()


def _panels(figure: Figure, count: int) -> list[Axes]:
    across = 2 if count == 4 else min(count, _MOST_PANELS_ACROSS)
    down = -(-count // across)
    figure.set_size_inches(max(4.8, 0.4 + 2.8 * across), 0.4 + (2.5 if count > 1 else 3) * down)
    panels = [figure.add_subplot(down, across, number + 1) for number in range(count)]
    for axes in panels:
        axes.set(xlabel="known works per author", ylim=(0, 1))
        axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
        axes.grid(axis="y")
    for axes in panels[::across]:
        axes.set_ylabel("macro-F1")
    return panels


def _draw_curve(axes: Axes, points: Sequence["Point"], index: int) -> None:
    sizes, scores, low, high = np.array([(p.size, p.macro_f1, p.low, p.high) for p in points]).T
    ink = colour(index)
    axes.plot(sizes, scores, color=ink, marker=marker(index), ms=3.5, lw=1.2, clip_on=False)
    if len(points) > 1:
        axes.fill_between(sizes, low, high, color=ink, alpha=0.12, linewidth=0)
    else:
        axes.vlines(sizes, low, high, color=ink, alpha=0.5)
