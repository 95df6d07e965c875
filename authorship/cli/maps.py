"""`map`: how the texts resemble each other."""

from dataclasses import dataclass
from typing import Annotated, Any

from authorship.cli.options import BackgroundName, Counting, Jobs, Seed
from authorship.cli.output import PlottedOutput
from authorship.cli.parameters import Argument, Option
from authorship.cli.reading_options import TextReading
from authorship.errors import OptionError

_TREES = ("dendrogram", "consensus")


@dataclass(frozen=True)
class _Drawing:
    kind: Annotated[
        str, Option(metavar="NAME", help="pca, mds, dendrogram, consensus or kohonen.")
    ] = "pca"
    colour: Annotated[
        str | None,
        Option("--colour", "--color", metavar="COLUMN", help="Colour by this column of a table."),
    ] = None
    resamples: Annotated[
        int, Option(metavar="N", help="Bootstrap samples for a consensus tree.")
    ] = 100
    background: BackgroundName = None


def map(
    corpus: Annotated[
        str, Argument(metavar="CORPUS", help="A folder, a zip or a table, with or without authors.")
    ],
    drawing: _Drawing,
    counting: Counting,
    output: PlottedOutput,
    texts: Annotated[
        list[str] | None, Argument(metavar="[TEXT]...", help="Disputed texts to mark.")
    ] = None,
    distances: Annotated[
        str | None, Option(metavar="FILE.csv", help="Also write the matrix of distances.")
    ] = None,
    newick: Annotated[
        str | None, Option(metavar="FILE", help="Also write the tree in Newick form.")
    ] = None,
    seed: Seed = None,
    *,
    reading: TextReading,
    jobs: Jobs = None,
) -> None:
    """Place the texts on a map or in a tree. --plot draws it."""
    from authorship import style_map
    from authorship.evidence.maps.kinds import check_paired

    if newick and drawing.kind not in _TREES:
        raise OptionError("map.error.no-tree")
    disputed = reading.texts(texts)
    known = reading.corpus(corpus, anonymous=True)
    if distances:
        check_paired(len(known) + len(disputed))
    options: Any = vars(drawing) | counting.keywords() | {"random_state": seed or 0, "n_jobs": jobs}
    result: Any = style_map(known, disputed, **options)
    if distances:
        result.save_distances(distances)
    if newick:
        result.save_newick(newick)
    output.show(result)
