"""The figure of robustness: a row for each repeat and a column for each text."""

from collections.abc import Sequence

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from authorship.evidence.robustness.checks import AGREEMENTS, KINDS, Check, CheckedText, Robustness
from authorship.messages import say
from authorship.report.figures import COLOURS
from authorship.report.legends import add_legend, file_labels, labels
from authorship.report.tables.robustness import check_name

_ROW = 0.19  # inches
_MOST_TEXTS = 60
_MOST_WORKS = 30  # more works than this share one row
_FILLS = {"same": "#DCEAF4", "shifted": "#F6D78B", "contrary": COLOURS[1]}


def draw(result: Robustness, figure: Figure) -> None:
    """A repeat that agrees with the verdict is pale, and the others stand out."""
    if not (texts := result.repeated[:_MOST_TEXTS]):
        figure.set_size_inches(6.2, 0.8)
        figure.text(0.5, 0.5, say("robustness.no-repeats"), ha="center")
        return
    rows = _rows(texts[0])
    heights = [number + 0.5 * KINDS.index(row[0].kind) for number, row in enumerate(rows)]
    figure.set_size_inches(max(6.2, 3 + 1.05 * len(texts)), 1 + _ROW * len(rows))
    axes, short_names = figure.subplots(), _short_names(texts)
    for column, text in enumerate(texts):
        for height, checks in zip(heights, _rows(text), strict=True):
            _draw_cell(axes, column, height, checks, short_names)
    axes.set_xticks(range(len(texts)), _column_names(texts, short_names), size=8)
    axes.set_yticks(heights, labels(list(map(_row_name, rows)), 44), size=8)
    axes.tick_params(length=0, labeltop=True, labelbottom=False)
    axes.spines[:].set_visible(False)
    axes.margins(0.005)
    axes.invert_yaxis()
    meanings = [say(f"robustness.agreement.{each}") for each in _FILLS]
    add_legend(figure, [Patch(color=fill) for fill in _FILLS.values()], meanings)


def _short_names(texts: Sequence[CheckedText]) -> dict[str, str]:
    """A label for each candidate who comes first in any verdict or repeat."""
    authors = [text.attribution.best for text in texts]
    authors += [check.best for text in texts for check in text.dissent]
    return dict(zip(authors, labels(list(map(str, authors)), 16), strict=True))


def _rows(text: CheckedText) -> list[list[Check]]:
    works = text.of_kind("works")
    if len(works) <= _MOST_WORKS:
        return [[check] for check in text.checks]
    return [*([check] for check in text.checks if check.kind != "works"), works]


def _row_name(checks: Sequence[Check]) -> str:
    if len(checks) == 1:
        return check_name(checks[0])
    return say("robustness.each-work", count=len(checks))


def _column_names(texts: Sequence[CheckedText], short_names: dict[str, str]) -> list[str]:
    answers = [text.attribution for text in texts]
    verdicts = [
        say(f"verdict.word.{a.verdict}") if a.author is None else short_names[a.author]
        for a in answers
    ]
    names = file_labels([answer.text for answer in answers], 16)
    return list(map("\n".join, zip(names, verdicts, strict=True)))


def _draw_cell(
    axes: Axes, x: int, y: float, checks: Sequence[Check], short_names: dict[str, str]
) -> None:
    """Several repeats in one cell show as the worst of them, and how many went that way."""
    worst = max(checks, key=lambda check: AGREEMENTS.index(check.agreement))
    axes.barh(y, 0.96, 0.9, x - 0.48, color=_FILLS[worst.agreement])
    if worst.agreement == "same":
        return
    is_contrary = worst.agreement == "contrary"
    words = short_names[worst.best] if is_contrary else say(f"verdict.word.{worst.verdict}")
    if len(checks) > 1:
        count = sum(check.agreement == worst.agreement for check in checks)
        words = say("robustness.share", same=count, total=len(checks))
    ink = "white" if is_contrary else "black"
    axes.text(x, y, words, ha="center", va="center", size=7, color=ink)
