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


def draw(result: Comparison, figure: Figure) -> None:
    count, methods = len(result.rankings), len(result.rankings[0].entries)
    figure.set_size_inches(7.2, count * (0.9 + 0.22 * methods))
    panels = figure.subplots(count, squeeze=False)[:, 0]
    titles = file_labels([ranking.corpus for ranking in result.rankings], 40)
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
    names = labels([method_name(entry.method) for entry in ranking.entries], 64)
    axes.set_yticks(range(len(names)), names, size=8)
    axes.set(xlim=(0, 1), ylim=(len(names) - 0.4, -0.6), xlabel=say("compare.axis.score"))
    axes.grid()
