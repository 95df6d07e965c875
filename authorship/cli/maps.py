"""`map`: how the texts resemble each other."""

from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from authorship.cli.options import (
    CorpusPath,
    Counting,
    Encoding,
    Jobs,
    Seed,
)
from authorship.cli.output import PlottedOutput

if TYPE_CHECKING:
    pass


def map(
    corpus: CorpusPath,
    counting: Counting,
    output: PlottedOutput,
    texts: Annotated[
        list[str] | None, Argument(metavar="[TEXT]...", help="Disputed texts to mark.")
    ] = None,
    kind: Annotated[str, Option(metavar="pca|dendrogram|kohonen", help="The map to draw.")] = "pca",
    seed: Seed = None,
    encoding: Encoding = None,
    jobs: Jobs = None,
) -> None:
    """Place the texts on a map: PCA, dendrogram or Kohonen. --plot draws it."""
    import authorship
    from authorship.reading.documents import read_disputed

    documents = read_disputed(texts or [], encoding=encoding)
    known = authorship.read_corpus(corpus, encoding=encoding)
    options = counting.keywords() | {"random_state": seed or 0, "n_jobs": jobs}
    output.show(authorship.style_map(known, documents, kind=kind, **options))
