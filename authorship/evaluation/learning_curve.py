"""Learning curves: how the scores grow with the number of known works."""

from collections.abc import Iterable, Sequence
from dataclasses import astuple, dataclass, fields
from typing import Any

import numpy as np

from authorship.cases.corpus import Corpus, as_corpus
from authorship.errors import OptionError
from authorship.evaluation.contest import run_contest
from authorship.evaluation.design import Design, check_count
from authorship.evaluation.grid import DEFAULT, Grid, Listed, Method
from authorship.evaluation.material import Material
from authorship.evaluation.scores import Tally
from authorship.files import StrPath
from authorship.parallel import cluster
from authorship.results import Result, Table, plain

MULTI_CLASS, AGAINST_REST = "multi-class", "one-vs-rest"
_MOST_REPEATS = 10_000
_USUAL_SIZES = 6


@dataclass(frozen=True)
class Point:
    """One method's scores with `size` known works per author, pooled over `repeats` draws."""

    features: str
    classifier: str
    size: int
    macro_f1: float
    low: float
    high: float
    paper_f: float
    accuracy: float | None  # None against the rest, where a text has no single answer
    chance: float
    form: str
    repeats: int


@dataclass(frozen=True, repr=False)
class Curves(Result, Sequence[Point]):
    """The points of each method's curve."""

    points: tuple[Point, ...]
    notes: tuple[str, ...] = ()

    def __len__(self) -> int:
        return len(self.points)

    def __getitem__(self, index: Any) -> Any:
        return self.points[index]

    def tables(self) -> list[Table]:
        first, table = self.points[0], self.data()
        notes = [
            "size: known works per author. low, high: 95% interval of macro_f1, over works.",
            f"Guessing scores about {first.chance:.3f}.",
        ]
        title = f"Learning curves, {first.form}, {first.repeats:,} draws"
        shown = table.columns.index("accuracy") + (first.accuracy is not None)
        rows = [row[:shown] for row in table.rows]
        return [Table(title, table.columns[:shown], rows, [*notes, *self.notes])]

    def data(self) -> Table:
        columns = [field.name for field in fields(Point)]
        return Table("Learning curves", columns, [astuple(point) for point in self.points])

    def to_json(self) -> Any:
        return plain(self.points)


def learning_curve(
    corpus: Corpus | StrPath,
    features: Listed = None,
    classifiers: Listed = None,
    *,
    sizes: Iterable[int] | None = None,
    repeats: int = 20,
    one_vs_rest: bool = False,
    length: int | None = None,
    n_jobs: int | None = None,
    scheduler: str | None = None,
    **options: Any,
) -> Curves:
    """Draw `size` works per author, train on them and test the rest; `repeats` times each size.

    With `one_vs_rest`, each author has a classifier that tells them from all the others, and a
    text may be claimed by several or by none. `compare` describes the other parameters.
    """
    check_count("number of repeats", repeats, 1, _MOST_REPEATS)
    usual = DEFAULT if features is None else "logistic"
    grid = Grid.of(features, usual if classifiers is None else classifiers, **options)
    design = Design.of(corpus := as_corpus(corpus))
    sizes = _checked_sizes(sizes, design)
    series = [design.draws(size, repeats, grid.setup.seed) for size in sizes]
    with cluster(scheduler):
        material = Material.of(corpus, grid.recipe, length, n_jobs)
        tallies = run_contest(material, grid, series, against_rest=one_vs_rest, n_jobs=n_jobs)
    points = [
        _point(method, size, each, repeats, one_vs_rest)
        for method, curve in tallies.items()
        for size, each in zip(sizes, curve, strict=True)
    ]
    return Curves(tuple(points), (*material.caveats(), *design.caveats(series[0])))


def _point(method: Method, size: int, tally: Tally, repeats: int, one_vs_rest: bool) -> Point:
    form = {"form": AGAINST_REST, "accuracy": None} if one_vs_rest else {"form": MULTI_CLASS}
    values: Any = method._asdict() | vars(tally.scores()) | form
    return Point(**values, size=size, chance=tally.chance(), repeats=repeats)


def _checked_sizes(sizes: Iterable[int] | None, design: Design) -> list[int]:
    if sizes is None:
        largest = max(1, min(map(len, design.own_works())) - 1)
        sizes = np.geomspace(1, largest, _USUAL_SIZES).round().astype(int).tolist()
    listed = list(sizes) if isinstance(sizes, Iterable) else [sizes]
    if not listed:
        raise OptionError("There are no training sizes. Give some, such as 3,5,9.")
    for size in listed:
        design.check_size(size)
    return sorted(set(map(int, listed)))
