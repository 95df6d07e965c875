"""From a result to its figure."""

from importlib import import_module
from importlib.util import find_spec

from matplotlib.figure import Figure

from authorship.errors import OptionError, check_language
from authorship.files import StrPath
from authorship.messages import current_language, speaking
from authorship.report.figures import StyledFigure, house_style, save_figure
from authorship.results import Result


def plot(result: Result, path: StrPath | None = None, *, lang: str | None = None) -> Figure:
    """Draw a result.

    Parameters
    ----------
    result : Result
        What `attribute`, `evaluate`, `rolling`, `style_map` or the like returned.
    path : str or Path, optional
        Also save the figure here, in the format of the name's ending: .png, .svg or .pdf.
    lang : {"en", "ja"}, optional
        The language of the labels. By default, English.

    Returns
    -------
    matplotlib.figure.Figure

    Examples
    --------
    >>> places = authorship.style_map(authorship.read_corpus("corpora/sample/known"))
    >>> figure = authorship.plot(places, "map.svg", lang="ja")
    """
    language = lang or current_language()
    check_language(language)
    topic = getattr(result, "topic", "")
    drawing = f"{__package__}.drawings.{topic}"
    if not topic or not find_spec(drawing):
        raise OptionError("usage.no-figure", kind=type(result).__name__)
    with house_style(), speaking(language):
        figure = StyledFigure()
        import_module(drawing).draw(result, figure)
    if path is not None:
        save_figure(figure, path)
    return figure
