"""The figure of learning curves: a panel per feature set, and a line per classifier."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from authorship.evaluation.curves import Curves, Point
from authorship.evaluation.grid import DEFAULT
from authorship.messages import say
from authorship.report.drawings.compare import CHANCE
from authorship.report.figures import colour, marker
from authorship.report.legends import add_legend, labels
from authorship.report.method_names import classifier_name, features_name

_MOST_PANELS_ACROSS = 3


def draw(result: Curves, figure: Figure) -> None:
    """The default method, which has its own features, is in every panel."""
    sets = list(dict.fromkeys(p.features for p in result if p.features != DEFAULT))
    classifiers, first = list(dict.fromkeys(point.classifier for point in result)), result[0]
    titles = labels(list(map(features_name, sets)), 38 if len(sets) > 1 else 52) or [""]
    panels = _panels(figure, len(titles))
    for axes, features, title in zip(panels, sets or [DEFAULT], titles, strict=True):
        shown = [point for point in result if point.features in (features, DEFAULT)]
        for index, classifier in enumerate(classifiers):
            _draw_curve(axes, [point for point in shown if point.classifier == classifier], index)
        axes.axhline(first.chance, **CHANCE)
        axes.set_title(title, size=9)
    form = say(f"curve.form.{first.form}")
    figure.suptitle(say("curve.protocol", form=form, repeats=first.repeats), size=10)
    names = labels(list(map(classifier_name, classifiers)))
    add_legend(figure, panels[0].lines, [*names, say("study.guessing")])


def _panels(figure: Figure, count: int) -> list[Axes]:
    across = 2 if count == 4 else min(count, _MOST_PANELS_ACROSS)
    down = -(-count // across)
    figure.set_size_inches(max(3.8, 0.4 + 2.7 * across), 0.4 + (2.5 if count > 1 else 3) * down)
    panels = [figure.add_subplot(down, across, number + 1) for number in range(count)]
    for axes in panels:
        axes.set(xlabel=say("curve.axis.size"), ylim=(0, 1))
        axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
        axes.grid(axis="y")
    for axes in panels[::across]:
        axes.set_ylabel(say("study.macro-f1"))
    return panels


def _draw_curve(axes: Axes, points: Sequence[Point], index: int) -> None:
    sizes, scores, low, high = np.array([(p.size, p.macro_f1, p.low, p.high) for p in points]).T
    ink = colour(index)
    axes.plot(sizes, scores, color=ink, marker=marker(index), ms=3.5, lw=1.2, clip_on=False)
    if len(points) > 1:
        axes.fill_between(sizes, low, high, color=ink, alpha=0.12, linewidth=0)
    else:
        axes.vlines(sizes, low, high, color=ink, alpha=0.5)
