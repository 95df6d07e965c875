"""The figure of a comparison: for each corpus, each method's score and interval, best first."""

from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from authorship.evaluation.comparison import Comparison, Ranking
from authorship.messages import say
from authorship.report.figures import GREY, colour, marker
from authorship.report.legends import add_legend, file_labels, labels
from authorship.report.method_names import method_name

CHANCE: dict[str, Any] = {"color": GREY, "linestyle": ":", "linewidth": 1}
_WIDTH = 3.8  # inches, which fits a phone or a column of print
_UNDER_NAMES = {"facecolor": "white", "linewidth": 0, "pad": 0.5}


def draw(result: Comparison, figure: Figure) -> None:
    count, methods = len(result.rankings), len(result.rankings[0].entries)
    figure.set_size_inches(_WIDTH, count * (0.8 + 0.32 * methods))
    panels = figure.subplots(count, squeeze=False)[:, 0]
    titles = file_labels([ranking.corpus for ranking in result.rankings], 48)
    for axes, ranking, title in zip(panels, result.rankings, titles, strict=True):
        _draw_ranking(axes, ranking)
        axes.set_title(title)
    keys = [Line2D([], [], color=colour(kind), marker=marker(kind)) for kind in (0, 1)]
    texts = [say("compare.key.unbeaten"), say("compare.key.beaten"), say("study.guessing")]
    add_legend(figure, [*keys, Line2D([], [], **CHANCE)], texts)


def _draw_ranking(axes: Axes, ranking: Ranking) -> None:
    for row, entry in enumerate(ranking.entries):
        kind = int(entry.losses > 0)
        axes.hlines(row, entry.low, entry.high, color=colour(kind))
        axes.plot(entry.macro_f1, row, color=colour(kind), marker=marker(kind), ms=5, clip_on=False)
    axes.axvline(ranking.chance, **CHANCE)
    for row, name in enumerate(labels([method_name(e.method) for e in ranking.entries], 64)):
        axes.text(0.01, row - 0.25, name, size=7.5, bbox=_UNDER_NAMES, in_layout=False)
    axes.set(xlim=(0, 1), ylim=(len(ranking.entries) - 0.6, -0.8), yticks=[])
    axes.set_xlabel(say("compare.axis.score"))
    axes.spines["left"].set_visible(False)
    axes.grid()
