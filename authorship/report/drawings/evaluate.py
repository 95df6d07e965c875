"""The figure of an evaluation: a confusion matrix, or a summary where authors are too many."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from authorship.evaluation.evaluation import Evaluation
from authorship.messages import say
from authorship.report.figures import GREY, colour
from authorship.report.legends import labels

_MOST_IN_MATRIX = 40  # authors whose names can still be read on a page
_PAIRS = 15


def draw(result: Evaluation, figure: Figure) -> None:
    (_draw_matrix if len(result.authors) <= _MOST_IN_MATRIX else _draw_summary)(result, figure)
    scores = {"score": result.macro_f1, "low": result.low, "high": result.high}
    figure.suptitle(say("evaluate.headline", **scores), size=10)


def _draw_matrix(result: Evaluation, figure: Figure) -> None:
    """Each cell is shaded by its share of the true author's texts."""
    counts, names = np.array(result.confusion), labels(list(map(str, result.authors)), 20)
    side = min(7.7, 2.6 + max(1.6, 0.24 * len(names)))
    figure.set_size_inches(side + 0.8, side)
    axes, shares = figure.subplots(), counts / np.maximum(1, counts.sum(axis=1, keepdims=True))
    image = axes.imshow(shares, cmap="Blues", vmin=0, vmax=1)
    figure.colorbar(image, shrink=0.6, label=say("evaluate.axis.share"))
    axes.set_xticks(range(len(names)), names, rotation=60, ha="right", rotation_mode="anchor")
    axes.set_yticks(range(len(names)), names)
    axes.tick_params(labelsize=9 if len(names) <= 20 else 7.5, length=0)
    axes.spines[:].set(visible=True, color=GREY)
    axes.set(xlabel=say("evaluate.axis.closest"), ylabel=say("evaluate.axis.author"))
    for row, column in np.argwhere(counts):
        ink = "white" if shares[row, column] > 0.6 else "black"
        axes.text(column, row, counts[row, column], ha="center", va="center", color=ink, size=7)


def _draw_summary(result: Evaluation, figure: Figure) -> None:
    """How the authors' F1 scores are spread and, below, the pairs most often confused."""
    heights = [2.6, 0.7 + 0.2 * len(result.confused[:_PAIRS])][: 1 + bool(result.mistakes)]
    figure.set_size_inches(6.5, sum(heights))
    panels = figure.subfigures(len(heights), height_ratios=heights, squeeze=False)[:, 0]
    axes, scores = panels[0].subplots(), np.array([each.f1 for each in result.hardest])
    axes.hist(scores, 20, range=(0, 1), color=colour(0), edgecolor="white")
    axes.set(xlabel=say("evaluate.axis.f1"), ylabel=say("evaluate.axis.authors"))
    if result.mistakes:
        _draw_pairs(panels[1].subplots(), result)


def _draw_pairs(axes: Axes, result: Evaluation) -> None:
    pairs = result.confused[:_PAIRS]
    names = dict(zip(result.authors, labels(list(map(str, result.authors)), 20), strict=True))
    axes.barh(range(len(pairs)), [pair.texts for pair in pairs], 0.7, color=colour(1))
    axes.set_yticks(range(len(pairs)), [f"{names[p.author]} → {names[p.best]}" for p in pairs])
    axes.set(xlabel=say("evaluate.axis.texts"), ylim=(len(pairs) - 0.4, -0.6))
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
