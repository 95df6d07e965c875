"""`train`, `attribute`, `demo` and `background`: from known texts to verdicts."""

from typing import TYPE_CHECKING, Annotated, Any

from authorship.cli.console import tell, write
from authorship.cli.options import (
    CorpusPath,
    Jobs,
    KnownPath,
    Method,
    NarrationOnly,
    Spelling,
    TextPaths,
    Together,
)
from authorship.cli.output import Output, PlottedOutput
from authorship.cli.parameters import Option
from authorship.cli.reading_options import Reading, TextReading
from authorship.messages import say
from authorship.report.command_line import command_line
from authorship.results import printable

if TYPE_CHECKING:
    from authorship.attribution.model import Model
    from authorship.attribution.opening import Known

Destination = Annotated[str, Option("--output", "-o", metavar="FILE", help="The file to write.")]


def train(
    corpus: CorpusPath, output: Destination, method: Method, reading: Reading, jobs: Jobs = None
) -> None:
    """Fit a model on known texts and save it, to attribute with later."""
    model = _model(reading.known(corpus), method.keywords(), jobs)
    model.save(output)
    sizes = {"authors": len(model.authors), "texts": len(model.known.names)}
    used = say(f"background.{model.settings['background']}")
    tell(say("attribution.saved-model", path=output, background=used, **sizes))


def attribute(
    known: KnownPath,
    texts: TextPaths,
    *,
    together: Together = False,
    robustness: Annotated[
        bool, Option("--robustness", help="Repeat with other methods, masks and fewer works.")
    ] = False,
    top: Annotated[
        int | None,
        Option(metavar="N", min=1, help="Give only the N closest candidates' probabilities."),
    ] = None,
    method: Method,
    output: PlottedOutput,
    reading: TextReading,
    jobs: Jobs = None,
) -> None:
    """Say who wrote each text: a candidate, none of them, or undecided."""
    import authorship

    disputed, source, options = reading.texts(texts), reading.known(known), method.keywords()
    asked: dict[str, Any] = {"together": together, "n_jobs": jobs}
    result: Any
    if output.report:
        result = authorship.gather_dossier(
            source, disputed, robustness=robustness, **asked, **options
        )
    elif robustness:
        result = authorship.robustness(source, disputed, **asked, **options)
    else:
        result = _model(source, options, jobs).attribute(disputed, **asked)
    output.show(result.with_top(top) if top else result)


def demo(output: Output) -> None:
    """Attribute the sample's three disputed texts, offline."""
    from authorship import read_texts
    from authorship.reading.bundled import corpora_folder

    known, disputed = (corpora_folder() / "sample" / part for part in ("known", "disputed"))
    command = f"$ {command_line(['attribute', known, disputed])}\n"
    if output.form == "table":
        write(f"{printable(command)}\n".encode())
    else:
        tell(command)
    output.show(_model(known, {}, None).attribute(read_texts(disputed)))


def background(
    corpus: CorpusPath,
    output: Destination,
    *,
    spelling: Spelling = None,
    narration_only: NarrationOnly = False,
    reading: Reading,
    jobs: Jobs = None,
) -> None:
    """Learn how writers vary, from many who are not candidates. For --background."""
    from authorship import learn_background

    options: dict[str, Any] = {"spelling": spelling or "modern", "narration_only": narration_only}
    learnt = learn_background(reading.corpus(corpus), n_jobs=jobs, **options)
    learnt.save(output)
    sizes = {"authors": learnt.n_authors, "works": learnt.n_works}
    tell(say("attribution.saved-background", path=output, **sizes))


def _model(known: "Known", options: dict[str, Any], jobs: int | None) -> "Model":
    from authorship.attribution.opening import open_model
    from authorship.attribution.settings import Settings

    return open_model(known, Settings.from_arguments(options), jobs)[0]
