"""`cluster`: how many hands wrote these texts, and which go together?"""

from dataclasses import dataclass
from typing import Annotated, Any

from typer import Option

from authorship.cli.options import Encoding, Jobs, NarrationOnly, Spelling, TextPaths
from authorship.cli.output import PlottedOutput


@dataclass(frozen=True)
class _Grouping:
    known: Annotated[
        str | None, Option(metavar="CORPUS", help="Known authors, to put names to the groups.")
    ] = None
    hands: Annotated[
        int | None, Option(metavar="N", help="The number of groups. Default: estimated.")
    ] = None
    background: Annotated[
        str | None,
        Option(
            metavar="literature|present|FILE",
            help="A shipped background, or one from `authorship background`. "
            "Default: chosen from the texts.",
        ),
    ] = None
    spelling: Spelling = None
    narration_only: NarrationOnly = False


def cluster(
    texts: TextPaths,
    grouping: _Grouping,
    output: PlottedOutput,
    encoding: Encoding = None,
    jobs: Jobs = None,
) -> None:
    """Group unsigned texts by the hand that wrote them."""
    import authorship
    from authorship.reading.documents import read_disputed

    options: Any = vars(grouping) | {"encoding": encoding, "n_jobs": jobs}
    output.show(authorship.cluster(read_disputed(texts, encoding=encoding), **options))
