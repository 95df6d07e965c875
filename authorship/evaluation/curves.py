"""The result of `learning_curve`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar

from authorship.evaluation.grid import Combination
from authorship.messages import Message
from authorship.results import Result, plain

MULTI_CLASS, ONE_VS_REST = "multi-class", "one-vs-rest"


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
    accuracy: float | None  # None in one-vs-rest, where a text has no single answer
    chance: float
    form: str
    repeats: int

    @property
    def method(self) -> str:
        return str(Combination(self.features, self.classifier))


@dataclass(frozen=True, repr=False)
class Curves(Result, Sequence[Point]):
    """The points of each method's curve, from its smallest size to its largest."""

    topic: ClassVar[str] = "curve"

    points: tuple[Point, ...]
    notes: tuple[Message, ...] = ()
    settings: Mapping[str, Any] = field(default_factory=dict)

    @property
    def best(self) -> list[Point]:
        """The curve of the method that scores highest at the largest size."""
        end = max(self.points, key=lambda point: (point.size, point.macro_f1))
        return [point for point in self if point.method == end.method]

    def __len__(self) -> int:
        return len(self.points)

    def __getitem__(self, index: Any) -> Any:
        return self.points[index]

    def to_json(self) -> Any:
        return plain(self.points)
