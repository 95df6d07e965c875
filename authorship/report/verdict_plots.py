"""Figures of verdicts: attribution, verification and robustness."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from authorship.attribution.verdicts import Attributions
from authorship.evidence.dossier import Dossier
from authorship.evidence.robustness.robustness import KINDS, MOST_SIGNS, Check, Robustness
from authorship.evidence.verify.results import Spread, Verification, Verifications
from authorship.report.figures import COLOURS
from authorship.report.legends import add_legend, file_label, label
from authorship.report.map_plots import DISPUTED

_FOR, _AGAINST = COLOURS[:2]
_ROW = 0.19  # inches
_MOST_TEXTS, _MOST_CANDIDATES = 60, 12
_AGREEMENTS = {
    "same": ("#DCEAF4", "the same verdict"),
    "shifted": ("#F6D78B", "another verdict, nobody else first"),
    "contrary": (_AGAINST, "someone else first"),
}


def draw_attributions(result: Attributions, figure: Figure) -> None:
    """A row for each text and a column for each likely candidate. Rows with no name are grey."""
    answers = list(result[:_MOST_TEXTS])
    close = {name for each in answers for name in (each.best, each.runner_up)}
    authors = list(answers[0].probabilities) if answers else []
    authors = [name for name in authors if name in close or len(authors) <= _MOST_CANDIDATES]
    figure.set_size_inches(3.6 + 0.55 * len(authors), 1.5 + 0.26 * len(answers))
    axes = figure.subplots()
    for row, answer in enumerate(answers):
        shades = colormaps["Blues" if answer.author is not None else "Greys"]
        for column, share in enumerate(answer.probabilities[name] for name in authors):
            axes.barh(row, 0.96, 0.9, column - 0.48, color=shades(0.05 + 0.7 * share))
            ink = "white" if share > 0.7 else "black"
            axes.text(column, row, f"{share:.2f}", ha="center", va="center", size=7.5, color=ink)
    slanted: dict[str, Any] = {"rotation": 45, "ha": "right", "rotation_mode": "anchor"}
    axes.set_xticks(range(len(authors)), [label(name, 20) for name in authors], **slanted)
    axes.set_yticks(range(len(answers)), [file_label(each.text, 28) for each in answers])
    verdicts = axes.secondary_yaxis("right")
    verdicts.set_ticks(range(len(answers)), [each.verdict for each in answers])
    for each in axes, verdicts:
        each.tick_params(length=0)
        each.spines[:].set_visible(False)
    shown = f", first {len(answers)} texts" if len(answers) < len(result) else ""
    axes.set_title(f"Probability among the candidates{shown}")
    axes.margins(0.005)
    axes.invert_yaxis()


def draw_dossier(result: Dossier, figure: Figure) -> None:
    if result.robustness:
        draw_robustness(result.robustness, figure)
    else:
        draw_attributions(result.attributions, figure)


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
    works = [row for row, check in enumerate(checks) if check.kind == "works"]
    shared = works if len(works) > MOST_SIGNS else []
    listed = checks[: len(checks) - len(shared) + bool(shared)]
    names = [label(check.label, 40) for check in listed]
    if shared:
        names[-1] = f"without each of {len(shared):,} works"
    gaps = np.arange(len(listed)) + [0.5 * list(KINDS).index(check.kind) for check in listed]
    figure.set_size_inches(max(6.2, 3 + 0.9 * len(texts)), 1 + _ROW * len(listed))
    axes = figure.subplots()
    for column, text in enumerate(texts):
        for row, y in enumerate(gaps):
            _draw_cell(axes, column, y, text.checks[row : None if row in shared else row + 1])
    answers = [text.attribution for text in texts]
    heads = [f"{file_label(a.text, 16)}\n{label(a.author or a.verdict, 16)}" for a in answers]
    axes.set_xticks(range(len(texts)), heads, size=8)
    axes.set_yticks(gaps, names, size=8)
    axes.tick_params(length=0, labeltop=True, labelbottom=False)
    axes.spines[:].set_visible(False)
    axes.margins(0.005)
    axes.invert_yaxis()
    keys = _AGREEMENTS.values()
    add_legend(figure, [Patch(color=key[0]) for key in keys], [key[1] for key in keys])


def _draw_cell(axes: Axes, column: int, y: float, checks: Sequence[Check]) -> None:
    """Several checks in one cell show as the worst of them, and how many went that way."""
    worst = max(checks, key=lambda check: list(_AGREEMENTS).index(check.agreement))
    count = sum(check.agreement == worst.agreement for check in checks)
    axes.barh(y, 0.96, 0.9, column - 0.48, color=_AGREEMENTS[worst.agreement][0])
    if worst.agreement != "same":
        rival = worst.agreement == "contrary"
        words = label(worst.best, 14) if rival else worst.verdict
        words = f"{count} of {len(checks)}" if len(checks) > 1 else words
        ink = "white" if rival else "black"
        axes.text(column, y, words, ha="center", va="center", size=7, color=ink)
