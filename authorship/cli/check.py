"""`check`: looking the texts over."""

from typing import Annotated

from authorship.cli.options import CorpusPath, Jobs
from authorship.cli.output import ReportedOutput
from authorship.cli.parameters import Argument
from authorship.cli.reading_options import TextReading


def check(
    corpus: CorpusPath,
    output: ReportedOutput,
    texts: Annotated[
        list[str] | None,
        Argument(metavar="[TEXT...]", help="Disputed texts, to check against the known ones."),
    ] = None,
    *,
    reading: TextReading,
    jobs: Jobs = None,
) -> None:
    """Say what was read, and what in the texts could mislead."""
    from authorship import check_corpus

    disputed = reading.texts(texts, skip_damaged=True)
    known = reading.corpus(corpus, anonymous=True, skip_damaged=True)
    output.show(check_corpus(known, disputed, n_jobs=jobs))
