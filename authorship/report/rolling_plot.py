"""The figure of who wrote which part."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch
from rich.cells import cell_len

from authorship.evidence.rolling.rolling import Segment, Segmentation
from authorship.report.figures import colour, hatch
from authorship.report.legends import add_legend, label

_UNNAMED: dict[str, tuple[str, dict]] = {
    "none": ("none of these", {"facecolor": "#CCCCCC", "edgecolor": "white"}),
    "undecided": ("undecided", {"facecolor": "#F2F2F2", "edgecolor": "#BBBBBB", "hatch": "////"}),
}


def draw_segmentation(result: Segmentation, figure: Figure) -> None:
    """The parts as a band, over the curves of the candidates who are closest in any part."""
    figure.set_size_inches(7.2, 3.5)
    band, axes = figure.subplots(2, sharex=True, height_ratios=[1, 8])
    fitting = [segment for segment in result.segments if segment.verdict != "none"]
    closest = list(dict.fromkeys(s.best for s in sorted(fitting, key=lambda s: not s.author)))
    middles = [(step.start + step.end) / 2 for step in result.steps]
    curves = np.reshape([step.log_odds for step in result.steps], (-1, len(result.authors)))
    curves = _smoothed(curves / np.log(10))
    keys = {}
    for index, author in enumerate(closest):
        curve = curves[:, result.authors.index(author)]
        [keys[author]] = axes.plot(middles, curve, color=colour(index), linewidth=1.3, zorder=3)
    if rest := [index for index, author in enumerate(result.authors) if author not in closest]:
        name = result.authors[rest[0]] if len(rest) == 1 else "best of the rest"
        [keys[name]] = axes.plot(
            middles, curves[:, rest].max(axis=1), color="#AAAAAA", linewidth=0.9
        )
    for segment in result.segments:
        _draw_segment(band, segment, closest, result.segments[-1].end)
        if segment.start:
            axes.axvline(segment.start, color="black", linewidth=0.6, linestyle=":")
    unnamed = {s.verdict for s in result.segments if s.author is None}
    patches = {_UNNAMED[v][0]: Patch(**_UNNAMED[v][1]) for v in sorted(unnamed)}
    band.set_axis_off()
    band.set_title(label(result.text, 70), loc="left")
    axes.axhline(0, color="black", linewidth=0.6)
    axes.set(xlim=(0, max(1, result.segments[-1].end)), xlabel="Characters")
    axes.set_ylabel("log₁₀ likelihood ratio\n(this candidate : anyone else)")
    add_legend(figure, [*keys.values(), *patches.values()], [*map(label, keys), *patches])


def _smoothed(curves: np.ndarray) -> np.ndarray:
    """A novel has more steps than a figure has room for."""
    from scipy.ndimage import uniform_filter1d

    return uniform_filter1d(curves, 1 + len(curves) // 120, axis=0)


def _draw_segment(band: Axes, segment: Segment, closest: list[str], length: int) -> None:
    index = closest.index(segment.author) if segment.author else 0
    named = {"facecolor": colour(index), "hatch": hatch(index), "edgecolor": "white"}
    name, style = (label(segment.author), named) if segment.author else _UNNAMED[segment.verdict]
    band.axvspan(segment.start, segment.end, linewidth=0.5, **style)
    if (segment.end - segment.start) / max(1, length) > 0.011 * cell_len(name) + 0.01:
        middle, ink = (segment.start + segment.end) / 2, "white" if segment.author else "black"
        band.text(middle, 0.47, name, ha="center", va="center", color=ink)
