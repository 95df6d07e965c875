"""Verdicts as a grid: a row for each text, and a column for each likely candidate."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from authorship.attribution.verdicts import Attribution, Attributions
from authorship.messages import say
from authorship.report.legends import file_labels, labels
from authorship.report.reasons import brief_cause, ratio_of, text_names

_MOST_TEXTS, _MOST_CANDIDATES = 60, 12
_LEAST_SHOWN = 0.005  # a lower probability would read 0.00
_SLANTED: dict[str, Any] = {"rotation": 45, "ha": "right", "rotation_mode": "anchor"}


def draw(result: Attribution | Attributions, figure: Figure) -> None:
    """A row is blue if its text was attributed, grey if not, and empty if it has no evidence."""
    every = [result] if isinstance(result, Attribution) else result
    answers = list(every[:_MOST_TEXTS])
    authors = _likeliest(answers)
    figure.set_size_inches(4.8 + 0.55 * len(authors), 1.5 + 0.26 * len(answers))
    axes = figure.subplots()
    for row, answer in enumerate(answers):
        if answer.has_evidence:
            _draw_row(axes, row, answer, authors)
    axes.set_xticks(range(len(authors)), labels(list(map(str, authors)), 20), **_SLANTED)
    axes.set_yticks(range(len(answers)), file_labels(text_names(answers), 28))
    axes.set(xlim=(-0.5, max(1, len(authors)) - 0.5), ylim=(max(1, len(answers)) - 0.5, -0.5))
    axes.set_title(first_of(say("verdict.figure.title"), len(answers), len(every)))
    label_outcomes(axes, list(map(_outcome, answers)))
    axes.spines[:].set_visible(False)
    axes.tick_params(length=0)


def first_of(title: str, shown: int, count: int) -> str:
    """The title, and how many texts are shown if that is not all."""
    if shown == count:
        return title
    return say("verdict.figure.first", title=title, shown=shown, count=count)


def label_outcomes(axes: Axes, outcomes: Sequence[str]) -> None:
    """Write each row's outcome on its right."""
    right = axes.secondary_yaxis("right")
    right.set_ticks(range(len(outcomes)), outcomes)
    right.tick_params(length=0)
    right.spines[:].set_visible(False)


def _likeliest(answers: Sequence[Attribution]) -> list[str]:
    """Every text's closest candidate, and others as far as there is room."""
    weighed, totals = [each for each in answers if each.has_evidence], Counter[str]()
    for each in weighed:
        totals.update(each.probabilities)
    shown = {each.best for each in weighed}
    others = [author for author, _ in totals.most_common() if author not in shown]
    shown.update(others[: max(0, _MOST_CANDIDATES - len(shown))])
    return [author for author in totals if author in shown]


def _draw_row(axes: Axes, row: int, answer: Attribution, authors: Sequence[str]) -> None:
    shades = colormaps["Greys" if answer.author is None else "Blues"]
    axes.barh(row, len(authors) - 0.04, 0.9, -0.48, color=shades(0.05))
    for column, author in enumerate(authors):
        if (share := answer.probabilities.get(author, 0)) >= _LEAST_SHOWN:
            axes.barh(row, 0.96, 0.9, column - 0.48, color=shades(0.05 + 0.7 * share))
            worded = ">0.99" if share > 0.99 else f"{share:.2f}"
            ink = "white" if share > 0.7 else "black"
            axes.text(column, row, worded, ha="center", va="center", size=7.5, color=ink)


def _outcome(answer: Attribution) -> str:
    verdict = say(f"verdict.word.{answer.verdict}")
    if (ratio := ratio_of(answer)) is None:
        return say("page.coded", words=verdict, code=brief_cause(answer))
    return say("verdict.figure.outcome", verdict=verdict, ratio=ratio)
