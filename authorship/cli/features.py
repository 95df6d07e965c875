"""`features`: the frequency table, for other programs."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from authorship.cli.console import tell, write
from authorship.cli.options import Counting, Encoding, Jobs
from authorship.errors import unknown_name
from authorship.files import atomic_write
from authorship.messages import say

_ENDINGS = (".csv", ".tsv", ".npz")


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
    encoding: Encoding = None,
    jobs: Jobs = None,
) -> None:
    """Write a table with a row per text and a column per feature."""
    ending = Path(output).suffix.lower() if output else ".csv"
    if ending not in _ENDINGS:
        raise unknown_name("features.kind.ending", ending, _ENDINGS)

    from authorship.cases.corpus import as_corpus
    from authorship.features.recipe import Recipe
    from authorship.features.table import FeatureTable
    from authorship.report.matrices import encode_table

    recipe = Recipe.of(**counting.given())
    known = as_corpus(corpus, encoding, anonymous=True)
    table = FeatureTable.fit([document.text for document in known], recipe, jobs)
    pieces = encode_table(known, table, ending, counts=counts)
    if output:
        with atomic_write(output) as file:
            file.writelines(pieces)
        tell(say("features.wrote", texts=len(known), columns=table.vocabulary.width, path=output))
    else:
        for piece in pieces:
            write(piece)
