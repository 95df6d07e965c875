"""`train`, `attribute`, `demo` and `background`: from known texts to verdicts."""

import shlex
from typing import Annotated

from typer import Option

from authorship.cli.console import tell, write
from authorship.cli.options import (
    CorpusPath,
    Encoding,
    Jobs,
    KnownPath,
    Method,
    NarrationOnly,
    Spelling,
    TextPaths,
)
from authorship.cli.output import Output
from authorship.results import printable

Destination = Annotated[str, Option("--output", "-o", metavar="FILE", help="The file to write.")]


def train(
    corpus: CorpusPath,
    output: Destination,
    method: Method,
    encoding: Encoding = None,
    jobs: Jobs = None,
) -> None:
    """Fit a model on known texts and save it, to attribute with later."""
    from authorship.attribution.sources import as_model

    model, _ = as_model(corpus, jobs, encoding=encoding, **method.keywords())
    model.save(output)
    tell(
        f"Saved a model of {len(model.authors)} authors and {len(model.known.names):,} texts to {output}."
    )


def attribute(
    known: KnownPath,
    texts: TextPaths,
    method: Method,
    output: Output,
    encoding: Encoding = None,
    jobs: Jobs = None,
) -> None:
    """Say who wrote each text: a candidate, none of them, or undecided."""
    from authorship.attribution.sources import as_model
    from authorship.reading.documents import read_disputed

    disputed = read_disputed(texts, encoding=encoding)
    model, _ = as_model(known, jobs, encoding=encoding, **method.keywords())
    output.show(model.attribute(disputed, n_jobs=jobs))


def demo(output: Output) -> None:
    """Attribute the sample's three disputed texts, offline."""
    from dataclasses import replace
    from pathlib import Path

    from authorship.attribution.sources import as_model
    from authorship.reading.bundled import corpora_folder
    from authorship.reading.documents import read_disputed

    known, disputed = (str(corpora_folder() / "sample" / part) for part in ("known", "disputed"))
    command = f"$ {shlex.join(['authorship', 'attribute', known, disputed])}\n"
    if output.form == "table":
        write(f"{printable(command)}\n".encode())
    else:
        tell(command)
    texts = [replace(text, name=Path(text.name).name) for text in read_disputed([disputed])]
    output.show(as_model(known)[0].attribute(texts))


def background(
    corpus: CorpusPath,
    output: Destination,
    spelling: Spelling = None,
    narration_only: NarrationOnly = False,
    encoding: Encoding = None,
    jobs: Jobs = None,
) -> None:
    """Learn how writers vary, from many who are not candidates. For --background."""
    from authorship import learn_background, read_corpus

    learnt = learn_background(
        read_corpus(corpus, encoding=encoding),
        spelling=spelling or "modern",
        narration_only=narration_only,
        n_jobs=jobs,
    )
    learnt.save(output)
    tell(
        f"Saved a background of {learnt.n_authors} authors and {learnt.n_works:,} works to {output}."
    )
