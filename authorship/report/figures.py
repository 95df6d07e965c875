"""What every figure shares: the style, a Japanese font, the palette, and saving."""

from contextlib import AbstractContextManager
from io import BytesIO
from typing import Any

import matplotlib
import matplotlib.style
from matplotlib.figure import Figure
from matplotlib.rcsetup import cycler

from authorship.files import StrPath, atomic_write
from authorship.report.formats import picture_format

with matplotlib.rc_context():  # the import registers the font, but also makes it the default
    import matplotlib_fontja  # noqa: F401

# Okabe and Ito's colours, which colour-blind readers tell apart, less their pale yellow.
COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000")
GREY = "#777777"
_MARKERS = "os^DvPX<>p*"
_HATCHES = ("", "///", "...", "xxx", "\\\\\\", "---", "|||", "ooo")
_STYLE: dict[Any, Any] = {
    "font.family": ["IPAexGothic", "DejaVu Sans"],
    "font.size": 9,
    "text.parse_math": False,  # $ in a name is a dollar sign
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "axes.titlesize": 10,
    "axes.prop_cycle": cycler(color=COLOURS),
    "grid.color": "#E4E4E4",
    "legend.frameon": False,
    "figure.constrained_layout.use": True,
    "savefig.dpi": 200,
    "pdf.fonttype": 42,  # publishers refuse Type 3
    "svg.hashsalt": "authorship",
}
_UNDATED: dict[str, Any] = {"png": {}, "svg": {"Date": None}, "pdf": {"CreationDate": None}}


def house_style() -> AbstractContextManager[None]:
    """Our settings within the block, and the user's own again after it."""
    return matplotlib.style.context(["default", _STYLE])


class StyledFigure(Figure):
    """Keeps its style wherever it is drawn later, and shows in a notebook without pyplot."""

    def draw(self, renderer: Any) -> None:
        with house_style():
            super().draw(renderer)

    def _repr_png_(self) -> bytes:
        return picture(self, "png")


def colour(index: int) -> str:
    """The colour of series `index`. They repeat after seven, so add `marker` or `hatch`."""
    return COLOURS[index % len(COLOURS)]


def marker(index: int) -> str:
    """With `colour`, tells 77 series of points apart."""
    return _MARKERS[index % len(_MARKERS)]


def hatch(index: int) -> str:
    """With `colour`, tells 56 areas apart. The first seven are plain."""
    return _HATCHES[index // len(COLOURS) % len(_HATCHES)]


def picture(figure: Figure, form: str) -> bytes:
    """The figure as png, svg or pdf. The same figure gives the same bytes."""
    file = BytesIO()
    with house_style():
        figure.savefig(file, format=form, metadata=_UNDATED[form])
    return file.getvalue()


def save_figure(figure: Figure, path: StrPath) -> None:
    """Write the figure in the format that the name's ending says."""
    data = picture(figure, picture_format(path))
    with atomic_write(path) as file:
        file.write(data)
