"""From a result to its page."""

from base64 import b64encode
from collections.abc import Iterable, Mapping
from functools import cache, partial
from hashlib import sha256
from importlib.resources import files
from os import PathLike
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined, Template
from markupsafe import Markup

from authorship.attribution.calibration.calibrator import DECISIVE
from authorship.errors import OptionError
from authorship.evidence.provenance import hash_inputs, versions
from authorship.files import StrPath, atomic_write, check_writable
from authorship.messages import current_language, speaking
from authorship.report import method_names, reasons
from authorship.report.page.fonts import font_for
from authorship.report.page.grids import cell, make_grid, probability
from authorship.report.page.languages import Language
from authorship.report.page.settings import setting_rows
from authorship.report.page.shading import shade
from authorship.results import Result, layout_of, printable

_LARGEST_DRAWING = 1_500_000  # bytes of SVG; a figure of more detail goes in as pixels
_PIXELS_PER_INCH = 90  # so that a label of 8 points is 10 pixels high


def write_report(
    result: Result,
    path: StrPath,
    lang: str | None = None,
    *,
    inputs: StrPath | Iterable[StrPath] = (),
    command: str | None = None,
    settings: Mapping[str, Any] | None = None,
) -> None:
    """Write a result as one HTML file that needs no network, script or installed font.

    Parameters
    ----------
    result : Result
        What `gather_dossier`, `verify`, `evaluate`, `check_corpus` or the like returned.
    path : str or Path
        The file to write.
    lang : {"en", "ja"}, optional
        The language of the page and its figures. By default, English.
    inputs : path or list of paths, optional
        Files and folders whose SHA-256 hashes the page lists.
    command : str, optional
        A command that repeats the run. It is printed as given.
    settings : dict, optional
        Settings to list with those that the result itself records.

    Examples
    --------
    >>> known = "corpora/sample/known"
    >>> findings = authorship.check_corpus(authorship.read_corpus(known))
    >>> authorship.write_report(findings, "check.html", lang="ja", inputs=known)
    """
    check_writable(path)
    page = report_page(result, lang, inputs=inputs, command=command, settings=settings)
    with atomic_write(path) as file:
        file.write(page.encode())


def report_page(
    result: Result,
    lang: str | None = None,
    *,
    inputs: StrPath | Iterable[StrPath] = (),
    command: str | None = None,
    settings: Mapping[str, Any] | None = None,
) -> str:
    """The HTML that `write_report` writes."""
    language = Language(lang or current_language(), getattr(result, "topic", ""))
    environment = _environment(language)
    with speaking(language.code):
        template = _template(environment, result)
        run = {
            "command": command,
            "settings": {**(settings or {}), **getattr(result, "settings", {})},
            "versions": versions(),
            "hashes": hash_inputs([inputs] if isinstance(inputs, str | PathLike) else inputs),
        }
        return _framed(environment, template.make_module({"result": result, **run}))


def _template(environment: Environment, result: Result) -> Template:
    name = f"{getattr(result, 'topic', '')}.html"
    if name not in environment.list_templates():
        raise OptionError("usage.no-report", kind=type(result).__name__)
    return environment.get_template(name)


@cache
def _environment(say: Language) -> Environment:
    environment = Environment(
        loader=PackageLoader(str(__package__)),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        extensions=["jinja2.ext.do"],
    )
    environment.globals.update(
        say=say, grid=partial(make_grid, say), cell=partial(cell, say), picture=_picture
    )
    environment.globals.update(
        layout=lambda result: layout_of(result.topic),
        names=method_names,
        reasons=reasons,
        setting_rows=partial(setting_rows, say),
    )
    environment.globals.update(shade=shade, decisive=DECISIVE)
    environment.filters.update(probability=probability)
    return environment


def _framed(environment: Environment, body: Any) -> str:
    """The whole document. Its policy allows nothing but its own style sheet, font and figures."""
    content = printable(str(body))
    font = _data_address("font/woff", font_for(Markup(content).unescape()))
    style = files(__package__).joinpath("page.css").read_text("utf-8").replace("FONT_ADDRESS", font)
    return environment.get_template("frame.html").render(
        title=printable(body.title),
        content=Markup(content),
        style=Markup(style),
        style_hash=b64encode(sha256(style.encode()).digest()).decode(),
    )


def _picture(result: Result) -> dict[str, Any]:
    """The result's figure: its address, and the width at which its labels can be read."""
    from authorship.report.figures import picture
    from authorship.report.plot import plot

    figure = plot(result)
    kind, data = "image/svg+xml", picture(figure, "svg")
    if len(data) > _LARGEST_DRAWING:
        kind, data = "image/png", picture(figure, "png")
    width = round(figure.get_figwidth() * _PIXELS_PER_INCH)
    return {"address": _data_address(kind, data), "width": width}


def _data_address(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{b64encode(data).decode()}"
