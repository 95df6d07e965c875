"""`check`: looking the texts over."""

from typing import Annotated

from typer import Argument

from authorship.cli.options import CorpusPath, Encoding, Jobs
from authorship.cli.output import ReportedOutput


def check(
    corpus: CorpusPath,
    output: ReportedOutput,
    texts: Annotated[
        list[str] | None,
        Argument(metavar="[TEXT...]", help="Disputed texts, to check against the known ones."),
    ] = None,
    encoding: Encoding = None,
    jobs: Jobs = None,
) -> None:
    """Say what was read, and what in the texts could mislead."""
    from authorship import check_corpus
    from authorship.reading.documents import read_disputed

    disputed = read_disputed(texts, encoding=encoding, skip_damaged=True) if texts else ()
    output.show(check_corpus(corpus, disputed, encoding=encoding, n_jobs=jobs))
