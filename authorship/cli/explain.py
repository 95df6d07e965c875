"""`explain`: why this author."""

from typing import Annotated

from authorship.cli.options import Jobs, KnownPath, Method
from authorship.cli.output import PlottedOutput
from authorship.cli.parameters import Argument, Option
from authorship.cli.reading_options import TextReading


def explain(
    known: KnownPath,
    method: Method,
    output: PlottedOutput,
    text: Annotated[
        str | None, Argument(metavar="[TEXT]", help="A file, or - for standard input.")
    ] = None,
    top: Annotated[int, Option(metavar="N", min=1, help="Markers or keywords in a list.")] = 10,
    *,
    reading: TextReading,
    jobs: Jobs = None,
) -> None:
    """Say why this author; without TEXT, each author's habits."""
    import authorship

    document = None if text is None else reading.text(text)
    source = reading.known(known, anonymous=text is None)
    output.show(authorship.explain(source, document, top=top, n_jobs=jobs, **method.keywords()))
