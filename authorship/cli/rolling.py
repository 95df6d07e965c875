"""`rolling`: who wrote which part."""

from typing import TYPE_CHECKING

from authorship.cli.options import (
    Encoding,
    Jobs,
    KnownPath,
    Method,
    TextPath,
)
from authorship.cli.output import PlottedOutput

if TYPE_CHECKING:
    pass


def rolling(
    known: KnownPath,
    text: TextPath,
    method: Method,
    output: PlottedOutput,
    encoding: Encoding = None,
    jobs: Jobs = None,
) -> None:
    """Say who wrote which part of a text."""
    import authorship
    from authorship.reading.texts import read_one

    options = method.keywords() | {"encoding": encoding, "n_jobs": jobs}
    output.show(authorship.rolling(known, read_one(text, encoding), **options))
