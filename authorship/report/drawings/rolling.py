"""The parts of a text as a band, over the curves of the candidates who are closest in any."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch
from rich.cells import cell_len

from authorship.evidence.rolling.results import Segment, Segmentation
from authorship.messages import say
from authorship.report.drawings.ratio_axis import mark_ratios
from authorship.report.figures import COLOURS, colour, hatch
from authorship.report.legends import add_legend, label, labels

_UNNAMED: dict[str, dict[str, Any]] = {
    "none": {"facecolor": "#CCCCCC", "edgecolor": "white"},
    "undecided": {"facecolor": "#F2F2F2", "edgecolor": "#BBBBBB", "hatch": "////"},
}
_SET_ASIDE: dict[str, Any] = {"facecolor": "#FBF1CF", "linewidth": 0, "zorder": 2.5}
_LINES = ("-", "--", "-.", ":")
_MOST_POINTS = 120  # a curve of more steps is smoothed
Key = tuple[Any, str]  # of the legend: what is drawn, and its name


def draw(result: Segmentation, figure: Figure) -> None:
    figure.set_size_inches(7.2, 3.5)
    band, axes = figure.subplots(2, sharex=True, height_ratios=[1, 8])
    fitting = [s for s in result.segments if s.verdict != "none" and s.attribution.has_evidence]
    closest = list(dict.fromkeys(s.best for s in sorted(fitting, key=lambda s: s.author is None)))
    names = dict(zip(closest, labels(list(map(str, closest))), strict=True))
    _lay_out(axes, result)
    keys = [*_draw_curves(axes, result, names), *_draw_band(band, result, names)]
    if result.set_aside:
        spans = [(each.start, each.end - each.start) for each in result.set_aside]
        axes.broken_barh(spans, (0, 1), transform=axes.get_xaxis_transform(), **_SET_ASIDE)
        keys.append((Patch(**_SET_ASIDE), say("rolling.figure.aside")))
    add_legend(figure, *zip(*keys, strict=True))


def _lay_out(axes: Axes, result: Segmentation) -> None:
    low, high = result.segments[0].attribution.bounds
    axes.set(xlim=(0, max(1, result.segments[-1].end)), xlabel=say("rolling.figure.position"))
    axes.set(yscale="log", ylim=(low / 1.5, high * 1.5), ylabel=say("verify.figure.axis"))
    mark_ratios(axes.yaxis)
    axes.axhline(1, color="black", linewidth=0.6)
    for segment in result.segments[1:]:
        axes.axvline(segment.start, color="black", linewidth=0.6, linestyle=":")


def _draw_curves(axes: Axes, result: Segmentation, names: dict[str, str]) -> list[Key]:
    if not any(segment.attribution.has_evidence for segment in result.segments):
        return []
    middles = [(step.start + step.end) / 2 for step in result.steps]
    curves = np.exp(_smoothed(np.array([step.log_ratios for step in result.steps])))
    keys: list[Key] = []
    for index, (author, name) in enumerate(names.items()):
        dashes = _LINES[index // len(COLOURS) % len(_LINES)]
        curve = curves[:, result.authors.index(author)]
        [line] = axes.plot(middles, curve, dashes, color=colour(index), linewidth=1.3, zorder=2.2)
        keys.append((line, name))
    if rest := [index for index, author in enumerate(result.authors) if author not in names]:
        name = say("rolling.figure.rest") if len(rest) > 1 else label(str(result.authors[rest[0]]))
        [line] = axes.plot(middles, curves[:, rest].max(axis=1), color="#AAAAAA", linewidth=0.9)
        keys.append((line, name))
    return keys


def _smoothed(curves: np.ndarray) -> np.ndarray:
    from scipy.ndimage import uniform_filter1d

    return uniform_filter1d(curves, 1 + len(curves) // _MOST_POINTS, axis=0)


def _draw_band(band: Axes, result: Segmentation, names: dict[str, str]) -> list[Key]:
    band.set_axis_off()
    band.set_title(label(result.text, 70), loc="left")
    for segment in result.segments:
        name, style = _appearance(segment, names)
        band.axvspan(segment.start, segment.end, linewidth=0.5, **style)
        share = (segment.end - segment.start) / max(1, result.segments[-1].end)
        if share > 0.011 * cell_len(name) + 0.01:  # the name fits
            middle = (segment.start + segment.end) / 2
            ink = "black" if segment.author is None else "white"
            band.text(middle, 0.47, name, ha="center", va="center", color=ink)
    unnamed = sorted({segment.verdict for segment in result.segments if segment.author is None})
    return [(Patch(**_UNNAMED[verdict]), say(f"verdict.{verdict}")) for verdict in unnamed]


def _appearance(segment: Segment, names: dict[str, str]) -> tuple[str, dict[str, Any]]:
    if segment.author is None:
        return say(f"verdict.{segment.verdict}"), _UNNAMED[segment.verdict]
    index = list(names).index(segment.author)
    style = {"facecolor": colour(index), "hatch": hatch(index), "edgecolor": "white"}
    return names[segment.author], style
