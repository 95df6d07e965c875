"""Named bars on either side of zero, for markers and keywords."""

from collections.abc import Sequence

from matplotlib.axes import Axes

from authorship.report.figures import COLOURS
from authorship.report.legends import labels

FOR, AGAINST = COLOURS[:2]


def draw_bars(axes: Axes, names: Sequence[str], values: Sequence[float], width: int) -> None:
    """From the top down. Names are shortened to `width` half-width cells."""
    axes.barh(range(len(values)), values, 0.7, color=[FOR if v > 0 else AGAINST for v in values])
    axes.set_yticks(range(len(names)), labels(names, width), size=8)
    axes.axvline(0, color="black", linewidth=0.6)
    axes.set_ylim(len(names) - 0.4, -0.6)
    axes.spines["left"].set_visible(False)
    axes.tick_params("y", length=0)
