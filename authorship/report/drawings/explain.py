"""An explanation's figure: each marker's effect, and the evidence summed along the text."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from authorship.evidence.explain.explanation import Case, Explanation
from authorship.messages import say
from authorship.report.drawings.bars import draw_bars
from authorship.report.figures import GREY
from authorship.report.legends import labels

_ROW = 0.19  # inches


def draw(result: Explanation, figure: Figure) -> None:
    cases = result.best, result.runner_up
    best, runner_up = labels([str(case.author) for case in cases], 24)
    rows = max(4, *(len(case.supporting + case.opposing) for case in cases))
    figure.set_size_inches(8.4, 2.7 + _ROW * rows)
    upper, lower = figure.subfigures(2, height_ratios=[0.9 + _ROW * rows, 1.8], squeeze=False).flat
    left, right = upper.subplots(1, 2, sharex=True)
    _draw_case(left, result.best, say("explain.figure.best", author=best))
    _draw_case(right, result.runner_up, say("explain.figure.runner-up", author=runner_up))
    _draw_lead(lower.subplots(), result, say("explain.figure.lead", best=best, runner_up=runner_up))


def _draw_case(axes: Axes, case: Case, title: str) -> None:
    markers = case.supporting + case.opposing[::-1]
    draw_bars(axes, [str(m.description) for m in markers], [m.effect for m in markers], 42)
    axes.set_title(title, loc="right")
    axes.set_xlabel(say("explain.figure.effect"))
    axes.locator_params("x", nbins=3)


def _draw_lead(axes: Axes, result: Explanation, title: str) -> None:
    ends = [0, *(sentence.end for sentence in result.sentences)]
    lead = np.cumsum([0, *(sentence.evidence for sentence in result.sentences)])
    axes.plot(ends, lead, color="black", linewidth=1.2)
    axes.axhline(0, color=GREY, linewidth=0.6)
    if passages := [(each.start, each.end - each.start) for each in result.set_aside]:
        whole_height, name = axes.get_xaxis_transform(), say("explain.aside.title")
        axes.broken_barh(
            passages, (0, 1), transform=whole_height, color="#E0E2E5", label=name, zorder=0
        )
        axes.legend(fontsize=8)
    axes.margins(x=0)
    axes.set(title=title, xlabel=say("explain.figure.place"), ylabel=say("explain.figure.score"))
