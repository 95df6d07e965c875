"""`train`, `attribute`, `demo` and `background`: from known texts to verdicts."""

import shlex
from typing import Annotated, Any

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
from authorship.cli.output import Output, PlottedOutput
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
    model = _model(corpus, method.keywords(), jobs, encoding)
    model.save(output)
    size = f"{len(model.authors)} authors and {len(model.known.names):,} texts"
    tell(f"Saved a model of {size} to {output}.")


def attribute(
    known: KnownPath,
    texts: TextPaths,
    method: Method,
    output: PlottedOutput,
    robustness: Annotated[
        bool, Option("--robustness", help="Repeat with other methods, masks and fewer works.")
    ] = False,
    encoding: Encoding = None,
    jobs: Jobs = None,
) -> None:
    """Say who wrote each text: a candidate, none of them, or undecided."""
    import authorship
    from authorship.reading.documents import read_disputed

    disputed, options = read_disputed(texts, encoding=encoding), method.keywords()
    if output.report:
        options |= {"robustness": robustness, "encoding": encoding}
        output.show(authorship.gather_dossier(known, disputed, n_jobs=jobs, **options))
    elif robustness:
        output.show(
            authorship.robustness(known, disputed, n_jobs=jobs, encoding=encoding, **options)
        )
    else:
        model = _model(known, options, jobs, encoding)
        output.show(model.attribute(disputed, n_jobs=jobs))


def demo(output: Output) -> None:
    """Attribute the sample's three disputed texts, offline."""
    from dataclasses import replace
    from pathlib import Path

    from authorship.reading.bundled import corpora_folder
    from authorship.reading.documents import read_disputed

    known, disputed = (str(corpora_folder() / "sample" / part) for part in ("known", "disputed"))
    command = f"$ {shlex.join(['authorship', 'attribute', known, disputed])}\n"
    if output.form == "table":
        write(f"{printable(command)}\n".encode())
    else:
        tell(command)
    texts = [replace(text, name=Path(text.name).name) for text in read_disputed([disputed])]
    output.show(_model(known, {}, None, None).attribute(texts))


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
    size = f"{learnt.n_authors} authors and {learnt.n_works:,} works"
    tell(f"Saved a background of {size} to {output}.")


def _model(known: str, options: dict[str, Any], jobs: int | None, encoding: str | None) -> Any:
    from authorship.attribution.opening import open_model
    from authorship.attribution.settings import Settings

    return open_model(known, Settings.from_arguments(options), jobs, encoding)[0]
