"""From a result to its page."""

from base64 import b64encode
from collections.abc import Iterable, Mapping
from functools import partial
from hashlib import sha256
from importlib.resources import files
from os import PathLike
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from authorship.errors import OptionError
from authorship.evidence.provenance import hash_inputs, versions
from authorship.evidence.verify.ratios import DECISIVE
from authorship.evidence.wording import describe_column
from authorship.files import StrPath, atomic_write
from authorship.messages import speaking
from authorship.report.page.fonts import font_for
from authorship.report.page.grids import cell, make_grid, probability
from authorship.report.page.languages import Language
from authorship.report.page.shading import shade
from authorship.results import Result, printable

# For each kind of result, its template.
TEMPLATES = {
    "Attribution": "verdicts",
    "Attributions": "verdicts",
    "Comparison": "compare",
    "ComponentMap": "map",
    "CorpusCheck": "check",
    "Curves": "curve",
    "Dendrogram": "map",
    "Dossier": "attribute",
    "Evaluation": "evaluate",
    "Explanation": "explain",
    "Habits": "habits",
    "KohonenMap": "map",
    "Robustness": "verdicts",
    "Segmentation": "rolling",
    "Verifications": "verify",
}
_LARGEST_DRAWING = 1_500_000  # bytes of SVG; a figure of more detail goes in as pixels


def write_report(
    result: Result,
    path: StrPath,
    lang: str = "en",
    *,
    inputs: StrPath | Iterable[StrPath] = (),
    command: str | None = None,
    settings: Mapping[str, Any] | None = None,
) -> None:
    """Write the result as one HTML file that needs no network, script or installed font.

    `lang` is "en" or "ja". The rest tell a reader how to repeat the run: the files and folders
    in `inputs` are hashed, and `settings` are listed with those that the result itself records.
    """
    kind = type(result).__name__
    environment = _environment(Language(lang, result.topic))
    name = f"{result.topic}.html"
    if name not in environment.list_templates():  # TRANSITION: TEMPLATES goes
        if kind not in TEMPLATES:
            raise OptionError(f"A {kind} has no report. These have one: {', '.join(TEMPLATES)}.")
        name = f"{TEMPLATES[kind]}.html"
    with speaking(lang):
        body = environment.get_template(name).make_module(
            {
                "result": result,
                "command": command,
                "settings": {**(settings or {}), **getattr(result, "settings", {})},
                "versions": versions(),
                "hashes": hash_inputs([inputs] if isinstance(inputs, str | PathLike) else inputs),
            }
        )
        page = _framed(environment, body)
    with atomic_write(path) as file:
        file.write(page.encode())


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
    environment.globals.update(shade=shade, decisive=DECISIVE)
    environment.filters.update(
        probability=probability, described=lambda name: cell(say, "feature", describe_column(name))
    )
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


def _picture(result: Result) -> str:
    from authorship.report.figures import picture
    from authorship.report.plot import plot

    figure = plot(result)
    if len(drawing := picture(figure, "svg")) <= _LARGEST_DRAWING:
        return _data_address("image/svg+xml", drawing)
    return _data_address("image/png", picture(figure, "png"))


def _data_address(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{b64encode(data).decode()}"
