"""`verify`: did this one person write it?"""

from typing import TYPE_CHECKING, Annotated

from typer import Option

from authorship.cli.options import (
    CorpusPath,
    Encoding,
    Fitting,
    Jobs,
    TextPaths,
)
from authorship.cli.output import PlottedOutput

if TYPE_CHECKING:
    pass


def verify(
    corpus: CorpusPath,
    texts: TextPaths,
    author: Annotated[str, Option(metavar="NAME", help="The author in question.")],
    method: Fitting,
    output: PlottedOutput,
    encoding: Encoding = None,
    jobs: Jobs = None,
) -> None:
    """Say whether this one person wrote each text."""
    import authorship
    from authorship.reading.documents import read_disputed

    documents = read_disputed(texts, encoding=encoding)
    known = authorship.read_corpus(corpus, encoding=encoding)
    output.show(authorship.verify(known, documents, author, n_jobs=jobs, **method.keywords()))
