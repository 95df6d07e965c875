"""`check`: looking a corpus over."""

from authorship.cli.options import CorpusPath, Encoding
from authorship.cli.output import ReportedOutput


def check(corpus: CorpusPath, output: ReportedOutput, encoding: Encoding = None) -> None:
    """Say what was read, and what in the corpus could mislead."""
    from authorship import check_corpus, read_corpus

    output.show(check_corpus(read_corpus(corpus, encoding=encoding)))
