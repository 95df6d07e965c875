"""Figures of a text's markers, and of each author's habits."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from authorship.evidence.explain.habits import Habits
from authorship.evidence.explain.results import Case, Explanation
from authorship.report.figures import COLOURS, GREY
from authorship.report.legends import label

_FOR, _AGAINST = COLOURS[:2]
_ROW = 0.19  # inches
_MOST_PANELS = 48


def draw_explanation(result: Explanation, figure: Figure) -> None:
    cases = result.best, result.runner_up
    rows = max(4, *(len(case.supporting + case.opposing) for case in cases))
    figure.set_size_inches(8.4, 2.7 + _ROW * rows)
    upper, lower = figure.subfigures(2, height_ratios=[0.9 + _ROW * rows, 1.8], squeeze=False).flat
    panels = upper.subplots(1, 2, sharex=True)
    for axes, case, role in zip(panels, cases, ("Closest", "Runner-up"), strict=True):
        _draw_case(axes, case, role)
    axes = lower.subplots()
    ends = [0, *(sentence.end for sentence in result.sentences)]
    axes.plot(
        ends, np.cumsum([0, *(s.evidence for s in result.sentences)]), color="black", linewidth=1.2
    )
    axes.axhline(0, color=GREY, linewidth=0.6)
    axes.margins(x=0)
    title = f"Running evidence: up for {label(cases[0].author)}, down for {label(cases[1].author)}"
    axes.set(title=title, xlabel="Characters", ylabel="Lead in score")


def _draw_case(axes: Axes, case: Case, role: str) -> None:
    markers = case.supporting + case.opposing[::-1]
    _draw_bars(axes, [m.description.ja for m in markers], [m.effect for m in markers])
    axes.set(title=f"{role}: {label(case.author)}", xlabel="Effect on the score")
    axes.locator_params("x", nbins=4)


def _draw_bars(axes: Axes, names: Sequence[str], values: Sequence[float]) -> None:
    axes.barh(range(len(values)), values, 0.7, color=[_FOR if v > 0 else _AGAINST for v in values])
    axes.set_yticks(range(len(names)), [label(name, 44) for name in names], size=8)
    axes.axvline(0, color="black", linewidth=0.6)
    axes.set_ylim(len(names) - 0.4, -0.6)
    axes.spines["left"].set_visible(False)
    axes.tick_params("y", length=0)


def draw_habits(result: Habits, figure: Figure) -> None:
    authors = result.authors[:_MOST_PANELS]
    across = min(len(authors), 4 if len(authors) <= 16 else 6)
    down, rows = -(-len(authors) // across), max(len(a.preferred + a.avoided) for a in authors)
    figure.set_size_inches(2.3 * across, 0.3 + down * (0.6 + 0.15 * max(4, rows)))
    for number, own in enumerate(authors, 1):
        axes, keywords = figure.add_subplot(down, across, number), own.preferred + own.avoided[::-1]
        names = [k.item + "、" * k.feature.startswith("comma:") for k in keywords]
        _draw_bars(axes, names, [keyword.zeta for keyword in keywords])
        axes.set(title=label(own.author, 20), xlim=(-1, 1))
    shown = f" (the first {len(authors)} authors)" * (len(authors) < len(result.authors))
    figure.supxlabel(f"Zeta: avoided to the left, preferred to the right{shown}", size=9)
