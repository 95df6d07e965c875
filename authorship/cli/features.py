"""`features`: the frequency table, for other programs."""

from collections.abc import Callable
from concurrent.futures import wait
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from authorship.cli.console import tell, write
from authorship.cli.options import Counting, Jobs
from authorship.cli.parameters import Argument, Option
from authorship.cli.reading_options import Reading
from authorship.errors import unknown_name
from authorship.files import atomic_write
from authorship.messages import say

if TYPE_CHECKING:
    from authorship.cases.corpus import Corpus
    from authorship.features.table import FeatureTable


_ENDINGS = (".csv", ".tsv", ".npz")
_LONG_READ = 0.15  # seconds; a corpus that takes longer to read is worth starting workers for


def features(
    corpus: Annotated[
        str,
        Argument(metavar="CORPUS", help="A file, folder, zip or table; it need name no authors."),
    ],
    counting: Counting,
    output: Annotated[
        str | None,
        Option("--output", "-o", metavar="FILE", help=".csv, .tsv or .npz. Default: print CSV."),
    ] = None,
    counts: Annotated[bool, Option("--counts", help="Raw counts, not frequencies.")] = False,
    *,
    reading: Reading,
    jobs: Jobs = None,
) -> None:
    """Write a table with a row per text and a column per feature."""
    ending = Path(output).suffix.lower() if output else ".csv"
    if ending not in _ENDINGS:
        raise unknown_name("features.kind.ending", ending, _ENDINGS)

    from authorship.report.matrices import encode_table

    known, table = _count(lambda: reading.corpus(corpus, anonymous=True), counting, jobs)
    pieces = encode_table(known, table, ending, counts=counts)
    if output:
        with atomic_write(output) as file:
            file.writelines(pieces)
        tell(say("features.wrote", texts=len(known), columns=table.vocabulary.width, path=output))
    else:
        for piece in pieces:
            write(piece)


def _count(
    read: Callable[[], "Corpus"], counting: Counting, jobs: int | None
) -> tuple["Corpus", "FeatureTable"]:
    """The workers start while the corpus is read, and its works are found while they count."""
    from authorship.features.recipe import Recipe
    from authorship.features.table import FeatureTable, start_workers
    from authorship.threads import meanwhile

    recipe, reading = Recipe.of(**counting.given()), meanwhile(read)
    if recipe.needs_words and wait([reading], _LONG_READ).not_done:
        start_workers(recipe, jobs)
    corpus = reading.result()
    works = meanwhile(lambda: corpus.work_of)
    table = FeatureTable.fit([document.text for document in corpus], recipe, jobs)
    works.result()
    return corpus, table
