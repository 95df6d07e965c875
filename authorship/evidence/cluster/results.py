"""What `cluster` finds."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar

from authorship.evidence.explain.habits import Keyword
from authorship.evidence.maps.trees import Branch
from authorship.results import Result, layout_of, plain

if TYPE_CHECKING:
    pass


@dataclass(frozen=True)
class Placement:
    """Where one text belongs.

    `cause` is "firm" or "doubtful" in a group of several works, and "alone" in a group of one. A
    text with the `label` -1 is "short", "not-japanese", "verbatim" or "faint". `likelihood_ratio`
    is for the rest of its group against another writer, and `rival_ratio` the same for `rival`,
    the label of the next best group. Texts with one `work` are chapters or copies of it.
    """

    worded: ClassVar[tuple[str, ...]] = ("reason",)

    name: str
    label: int
    cause: str
    length: int
    work: int
    likelihood_ratio: float | None = None
    rival: int | None = None
    rival_ratio: float | None = None

    @property
    def reason(self) -> str:
        return layout_of("cluster").reason(self)


@dataclass(frozen=True)
class Group:
    """One hand. `author` is the known author whom it fits, if any, by the `likelihood_ratio`."""

    label: int
    texts: int
    works: int
    firm: int
    author: str | None = None
    likelihood_ratio: float | None = None


@dataclass(frozen=True, repr=False, eq=False)
class Clustering(Result):
    """Which texts go together.

    `labels` has each text's group, from 0 for the largest, or -1. `hands` is the number of groups,
    and `hands_range` the fewest and the most that the texts themselves suggest, even if the number
    was given. `marks` are characters that were not counted because they mark a source.
    The leaves of `tree` are the texts whose places in `texts` are `leaves`, one for each work.
    """

    topic: ClassVar[str] = "cluster"

    labels: list[int]
    hands: int
    hands_range: tuple[int, int]
    texts: tuple[Placement, ...]
    groups: tuple[Group, ...]
    marks: str
    settings: Mapping[str, Any]
    tree: tuple[Branch, ...] = field(repr=False)
    leaves: tuple[int, ...] = field(repr=False)
    find_habits: Callable[[], dict[int, tuple[Keyword, ...]]] = field(repr=False)
    labels_in_pandas: Any = field(default=None, repr=False)

    @cached_property
    def habits(self) -> dict[int, tuple[Keyword, ...]]:
        """The words that set each of the largest groups apart, found when first asked for."""
        return self.find_habits()

    def to_json(self) -> Any:
        return super().to_json() | {"habits": plain(self.habits)}
