"""Figures of verification and of robustness."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from authorship.evidence.stability import KINDS, Robustness
from authorship.evidence.verification_results import Spread, Verification, Verifications
from authorship.report.figures import COLOURS
from authorship.report.legends import add_legend, file_label, label
from authorship.report.map_plots import DISPUTED

_FOR, _AGAINST = COLOURS[:2]
_ROW = 0.19  # inches
_MOST_TEXTS = 60
_AGREEMENTS = {
    "same": ("#DCEAF4", "", "the same verdict"),
    "shifted": ("#F6D78B", "~", "another verdict, nobody else first"),
    "contrary": (_AGAINST, "X", "someone else first"),
}


def draw_verifications(result: Verifications, figure: Figure) -> None:
    """Each text's score among the held-out scores of authors and impostors at its length."""
    answers, spreads = result.answers[:_MOST_TEXTS], {s.length: s for s in result.spreads}
    figure.set_size_inches(7.2, 0.9 + 0.45 * max(1, len(answers)))
    axes = figure.subplots()
    for row, answer in enumerate(answers):
        if answer.rates and answer.score is not None:
            _draw_spread(axes, row, spreads[answer.rates.length])
            axes.scatter(answer.score, row, 170, zorder=3, linewidths=0.8, **DISPUTED)
    axes.set_yticks(range(len(answers)), list(map(_answer_label, answers)))
    axes.set(ylim=(len(answers) - 0.5, -0.5), title=f"Did {label(result.author)} write it?")
    axes.set_xlabel("Score (held-out works: median, middle half, and 1st to 99th percentile)")
    keys = [Patch(color=_AGAINST), Patch(color=_FOR), axes.scatter([], [], 120, **DISPUTED)]
    add_legend(figure, keys, ["impostors", "authors' own works", "the text"])


def _answer_label(answer: Verification) -> str:
    return f"{label(answer.text, 28)}\n{answer.answer}"


def _draw_spread(axes: Axes, row: int, spread: Spread) -> None:
    for scores, ink, y in (spread.impostors, _AGAINST, row - 0.14), (spread.own, _FOR, row + 0.14):
        axes.hlines(
            [y, y], [scores[1], scores[25]], [scores[99], scores[75]], ink, linewidth=[1, 6]
        )
        axes.plot(scores[50], y, "|", color="white", markersize=6)


def draw_robustness(result: Robustness, figure: Figure) -> None:
    """A row for each check and a column for each text: whatever is not pale disagrees."""
    texts = result.texts[:_MOST_TEXTS]
    checks = texts[0].checks if texts else ()
    gaps = np.arange(len(checks)) + [0.5 * list(KINDS).index(check.kind) for check in checks]
    figure.set_size_inches(max(6.2, 3 + 0.9 * len(texts)), 2 + _ROW * len(checks))
    axes = figure.subplots()
    for column, text in enumerate(texts):
        for y, check in zip(gaps, text.checks, strict=True):
            ink, sign, _ = _AGREEMENTS[check.agreement]
            axes.barh(y, 0.96, 0.9, column - 0.48, color=ink)
            words = label(check.best, 14) if sign == "X" else check.verdict * bool(sign)
            shade = "white" if sign == "X" else "black"
            axes.text(column, y, words, ha="center", va="center", size=7, color=shade)
    answers = [text.attribution for text in texts]
    heads = [f"{file_label(a.text, 16)}\n{label(a.author or a.verdict, 16)}" for a in answers]
    axes.set_xticks(range(len(texts)), heads, size=8)
    axes.set_yticks(gaps, [label(check.label, 40) for check in checks], size=8)
    axes.tick_params(length=0, labeltop=True, labelbottom=False)
    axes.spines[:].set_visible(False)
    axes.margins(0.005)
    axes.invert_yaxis()
    keys = _AGREEMENTS.values()
    add_legend(figure, [Patch(color=key[0]) for key in keys], [key[2] for key in keys])
