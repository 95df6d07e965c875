"""`evaluate`, `compare` and `curve`: how well methods do on works of known authorship."""

from dataclasses import dataclass
from typing import Annotated, Any

from authorship.classifiers.names import CLASSIFIERS
from authorship.cli.options import CorpusPath, Fitting, Jobs, Method
from authorship.cli.output import PlottedOutput
from authorship.cli.parameters import Argument, Option
from authorship.cli.reading_options import Reading
from authorship.errors import OptionError

Classifiers = Annotated[
    str | None,
    Option(
        "--classifiers",
        "--classifier",
        metavar="X,Y",
        help=f"From: default (the default method), {', '.join(CLASSIFIERS)}.",
    ),
]


@dataclass(frozen=True)
class _Testing:
    length: Annotated[
        int | None, Option(metavar="N", min=1, help="Test on excerpts of N characters.")
    ] = None
    scheduler: Annotated[
        str | None, Option(metavar="ADDRESS", help="Work on this Dask cluster.")
    ] = None


def evaluate(
    corpus: CorpusPath,
    method: Method,
    testing: _Testing,
    output: PlottedOutput,
    folds: Annotated[int, Option(metavar="N", min=2, help="Folds of whole works.")] = 5,
    *,
    reading: Reading,
    jobs: Jobs = None,
) -> None:
    """Score one method on held-out works."""
    from authorship import evaluate

    options = method.keywords() | vars(testing)
    output.show(evaluate(reading.corpus(corpus), folds=folds, n_jobs=jobs, **options))


def compare(
    corpora: Annotated[
        list[str], Argument(metavar="CORPUS...", help="Several add a test across corpora.")
    ],
    fitting: Fitting,
    testing: _Testing,
    output: PlottedOutput,
    classifiers: Classifiers = None,
    *,
    reading: Reading,
    jobs: Jobs = None,
) -> None:
    """Rank every feature set with every classifier.

    All meet the same splits, and each difference is tested. In --features, a+b joins two sets.
    """
    from authorship import compare

    options = fitting.keywords(each=True) | vars(testing)
    named = {path: reading.corpus(path) for path in corpora}
    output.show(compare(named, classifiers=classifiers, n_jobs=jobs, **options))


def curve(
    corpus: CorpusPath,
    fitting: Fitting,
    testing: _Testing,
    output: PlottedOutput,
    classifiers: Classifiers = None,
    sizes: Annotated[
        str | None, Option(metavar="3,19", help="Known works per author. Default: from 1 up.")
    ] = None,
    repeats: Annotated[int, Option(metavar="N", min=1, help="Random draws of each size.")] = 20,
    one_vs_rest: Annotated[
        bool, Option("--one-vs-rest", help="Tell each author from all the others, yes or no.")
    ] = False,
    *,
    reading: Reading,
    jobs: Jobs = None,
) -> None:
    """Show how scores grow with the number of known works.

    Each feature set meets each classifier. In --features, a+b joins two sets.
    """
    from authorship import learning_curve

    protocol: Any = {"sizes": _sizes(sizes), "repeats": repeats, "one_vs_rest": one_vs_rest}
    options = fitting.keywords(each=True) | vars(testing) | protocol
    output.show(
        learning_curve(reading.corpus(corpus), classifiers=classifiers, n_jobs=jobs, **options)
    )


def _sizes(listed: str | None) -> list[int] | None:
    try:
        return None if listed is None else [int(size) for size in listed.split(",")]
    except ValueError as error:
        raise OptionError("curve.error.sizes", given=listed) from error
