"""`fetch` and `check`: getting a corpus, and looking it over."""

from typing import Annotated

from typer import Argument, Option

from authorship.cli.console import tell
from authorship.cli.options import CorpusPath, Encoding
from authorship.cli.output import ReportedOutput


def fetch(
    name: Annotated[
        str, Argument(metavar="NAME", help="novels, background, or a manifest's path.")
    ],
    folder: Annotated[str, Argument(metavar="DIR", help="The folder to download into.")],
    mirror: Annotated[str | None, Option(metavar="URL", help="Another server to ask.")] = None,
) -> None:
    """Download a corpus, verifying each file. A broken run resumes."""
    from authorship.reading import downloads

    files = downloads.fetch(name, folder, mirror=mirror)
    tell(f"{len(files):,} files are in {folder}, each with the right checksum.")


def check(corpus: CorpusPath, output: ReportedOutput, encoding: Encoding = None) -> None:
    """Say what was read, and what in the corpus could mislead."""
    from authorship import check_corpus, read_corpus

    output.show(check_corpus(read_corpus(corpus, encoding=encoding)))
