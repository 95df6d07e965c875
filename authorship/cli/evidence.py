"""`explain`, `rolling`, `verify` and `map`: the evidence behind and beside a verdict."""

from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from authorship.cli.options import (
    CorpusPath,
    Counting,
    Encoding,
    Fitting,
    Jobs,
    KnownPath,
    Method,
    Seed,
    TextPath,
    TextPaths,
)
from authorship.cli.output import PlottedOutput
from authorship.errors import InputError

if TYPE_CHECKING:
    from authorship.reading.corpus import Document


def explain(
    known: KnownPath,
    method: Method,
    output: PlottedOutput,
    text: Annotated[
        str | None, Argument(metavar="[TEXT]", help="A file, or - for standard input.")
    ] = None,
    top: Annotated[int, Option(metavar="N", min=1, help="Markers or keywords in a list.")] = 10,
    encoding: Encoding = None,
    jobs: Jobs = None,
) -> None:
    """Say why this author; without TEXT, each author's habits."""
    import authorship

    document = None if text is None else _one_text(text, encoding)
    options = method.keywords() | {"encoding": encoding, "n_jobs": jobs}
    output.show(authorship.explain(known, document, top=top, **options))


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

    options = method.keywords() | {"encoding": encoding, "n_jobs": jobs}
    output.show(authorship.rolling(known, _one_text(text, encoding), **options))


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


def _one_text(path: str, encoding: str | None) -> "Document":
    from authorship.reading.documents import read_disputed

    documents = read_disputed(path, encoding=encoding)
    if len(documents) > 1:
        raise InputError(f"{path} holds {len(documents)} texts. Give one of them.")
    return documents[0]
