"""`rolling`: who wrote which part."""

from authorship.cli.options import Jobs, KnownPath, Method, TextPath
from authorship.cli.output import PlottedOutput
from authorship.cli.reading_options import TextReading


def rolling(
    known: KnownPath,
    text: TextPath,
    method: Method,
    output: PlottedOutput,
    reading: TextReading,
    jobs: Jobs = None,
) -> None:
    """Say who wrote which part of a text."""
    import authorship

    document = reading.text(text)
    output.show(
        authorship.rolling(reading.known(known), document, n_jobs=jobs, **method.keywords())
    )
