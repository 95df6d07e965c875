"""`verify`: did this one person write it?"""

from typing import Annotated, Any

from authorship.cli.options import Fitting, Jobs, TextPaths, Together
from authorship.cli.output import PlottedOutput
from authorship.cli.parameters import Argument, Option
from authorship.cli.reading_options import TextReading
from authorship.errors import InputError


def verify(
    known: Annotated[
        str, Argument(metavar="KNOWN", help="The person's texts: a file, a folder or a corpus.")
    ],
    texts: TextPaths,
    *,
    author: Annotated[
        str | None,
        Option(metavar="NAME", help="The person in question, if KNOWN has several authors."),
    ] = None,
    together: Together = False,
    method: Fitting,
    output: PlottedOutput,
    reading: TextReading,
    jobs: Jobs = None,
) -> None:
    """Say whether this one person wrote each text."""
    import authorship
    from authorship.attribution.opening import is_model

    if is_model(known):
        raise InputError("verify.of-model", path=known)
    disputed, corpus = reading.texts(texts), reading.corpus(known, anonymous=True)
    options: dict[str, Any] = method.keywords() | {"together": together, "n_jobs": jobs}
    output.show(authorship.verify(corpus, disputed, author, **options))
