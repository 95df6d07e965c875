"""`explain`: why this author."""

from typing import Annotated

from typer import Argument, Option

from authorship.cli.options import Encoding, Jobs, KnownPath, Method
from authorship.cli.output import PlottedOutput


def explain(
    known: KnownPath,
    method: Method,
    output: PlottedOutput,
    text: Annotated[
        str | None, Argument(metavar="[TEXT]", help="A file, or - for standard input.")
    ] = None,
    top: Annotated[int, Option(metavar="N", min=1, help="Markers or keywords in a list.")] = 10,
    encoding: Encoding = None,
    jobs: Jobs = None,
) -> None:
    """Say why this author; without TEXT, each author's habits."""
    import authorship
    from authorship.reading.texts import read_one

    document = None if text is None else read_one(text, encoding)
    options = method.keywords()
    output.show(
        authorship.explain(known, document, top=top, encoding=encoding, n_jobs=jobs, **options)
    )
