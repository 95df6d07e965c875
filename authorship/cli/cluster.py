"""`cluster`: how many hands wrote these texts, and which go together?"""

from dataclasses import dataclass
from typing import Annotated, Any

from authorship.cli.options import Jobs, NarrationOnly, Spelling, TextPaths
from authorship.cli.output import PlottedOutput
from authorship.cli.parameters import Option
from authorship.cli.reading_options import TextReading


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
    reading: TextReading,
    jobs: Jobs = None,
) -> None:
    """Group unsigned texts by the hand that wrote them."""
    import authorship

    unsigned = reading.texts(texts)
    known = None if grouping.known is None else reading.corpus(grouping.known)
    options: Any = vars(grouping) | {"known": known, "n_jobs": jobs}
    output.show(authorship.cluster(unsigned, **options))
