"""`features`: the frequency table, for other programs."""

from pathlib import Path
from typing import Annotated

from typer import Option

from authorship.cli.console import tell, write
from authorship.cli.options import CorpusPath, Counting, Encoding, Jobs
from authorship.errors import unknown_name
from authorship.files import atomic_write

_ENDINGS = (".csv", ".tsv", ".npz")


def features(
    corpus: CorpusPath,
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
        raise unknown_name("ending for --output", ending, _ENDINGS)

    from authorship import read_corpus
    from authorship.features.recipe import Recipe
    from authorship.features.table import FeatureTable
    from authorship.report.matrices import encode_table

    recipe = Recipe(**counting.keywords())
    known = read_corpus(corpus, encoding=encoding)
    table = FeatureTable.of(known, recipe, counts=counts, n_jobs=jobs)
    if output:
        with atomic_write(output) as file:
            file.writelines(encode_table(table, ending))
        tell(f"Wrote {len(known):,} texts by {len(table.columns):,} features to {output}.")
    else:
        for piece in encode_table(table, ending):
            write(piece)
