"""The figure of habits: a panel of keywords for each author."""

from matplotlib.figure import Figure

from authorship.evidence.explain.habits import Habits, Keyword
from authorship.messages import say
from authorship.report.drawings.bars import draw_bars
from authorship.report.legends import file_labels, labels

_MOST_PANELS, _ACROSS = 24, 4


def draw(result: Habits, figure: Figure) -> None:
    authors = result.authors[:_MOST_PANELS]
    across = min(len(authors), _ACROSS)
    down, rows = -(-len(authors) // across), max(len(a.preferred + a.avoided) for a in authors)
    figure.set_size_inches(max(5, 2.1 * across), 0.3 + down * (0.6 + 0.15 * max(4, rows)))
    titles = (file_labels if result.by_work else labels)([str(own.author) for own in authors], 20)
    for number, (own, title) in enumerate(zip(authors, titles, strict=True), 1):
        axes, keywords = figure.add_subplot(down, across, number), own.preferred + own.avoided[::-1]
        draw_bars(axes, list(map(_short_name, keywords)), [each.zeta for each in keywords], 20)
        axes.set(title=title, xlim=(-1, 1))
    first = say("habits.first-panels", count=len(authors)) if authors != result.authors else ""
    figure.supxlabel(say("habits.axis") + first, size=9)


def _short_name(keyword: Keyword) -> str:
    """word-1:猫 → 猫, and comma:と → と、"""
    return keyword.item + ("、" if keyword.feature.startswith("comma:") else "")
