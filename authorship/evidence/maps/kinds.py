"""The kinds of map, as data."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar

import numpy as np

from authorship.errors import InputError
from authorship.evidence.maps.spaces import MOST_PAIRED
from authorship.evidence.maps.trees import Branch, newick
from authorship.evidence.wording import Wording
from authorship.files import StrPath, atomic_write
from authorship.messages import Message
from authorship.results import Result, layout_of


@dataclass(frozen=True)
class MappedText:
    """A text, and the known text of another work that is closest to it."""

    name: str
    author: str | None  # None if the text is disputed, or has no author
    nearest: str | None
    nearest_author: str | None
    distance: float | None
    disputed: bool
    group: str | None  # its value in the column that colours the map


@dataclass(frozen=True)
class Loading:
    """A column's correlation with each of the two components, over the known texts."""

    feature: str
    description: Wording
    x: float
    y: float


@dataclass(frozen=True)
class Merge:
    """Two clusters join. Cluster `i` is text `i`, or else merge `i - len(texts)`."""

    left: int
    right: int
    height: float
    size: int


@dataclass(frozen=True, repr=False)
class StyleMap(Result):
    """Known texts, then disputed ones.

    `agreement` is the share of the texts whose nearest text is by their own author.
    `distances` has one minus the cosine of each pair of texts, if there are at most 5,000.
    """

    topic: ClassVar[str] = "map"

    kind: str
    texts: tuple[MappedText, ...]
    agreement: float | None
    settings: dict[str, Any]
    notes: tuple[Message, ...]
    distances: np.ndarray | None = field(repr=False, compare=False)

    @property
    def authors(self) -> list[str]:
        return sorted({text.author for text in self.texts if text.author is not None})

    @property
    def closest(self) -> MappedText | None:
        """The text that lies nearest to one of another work."""
        paired = (text for text in self.texts if text.distance is not None)
        return min(paired, key=lambda text: text.distance or 0, default=None)

    @property
    def unique_names(self) -> list[str]:
        """The texts' names for other programs. Texts with one name get their place too: 序 #3."""
        counts = Counter(text.name for text in self.texts)
        numbered = enumerate((text.name for text in self.texts), 1)
        return [name if counts[name] == 1 else f"{name} #{place}" for place, name in numbered]

    def save_distances(self, path: StrPath) -> None:
        """Write `distances` as CSV, with the texts' names as the header and the first column."""
        check_paired(len(self.texts))
        with atomic_write(path) as file:
            file.writelines(line.encode() for line in layout_of(self.topic).distance_lines(self))


@dataclass(frozen=True, repr=False)
class ScalingMap(StyleMap):
    """Each text's place on two axes, and each axis's share of the variance."""

    points: tuple[tuple[float, float], ...]
    explained: tuple[float, float]


@dataclass(frozen=True, repr=False)
class ComponentMap(ScalingMap):
    """The first two principal components, and the features that correlate most with them."""

    loadings: tuple[Loading, ...]


@dataclass(frozen=True, repr=False)
class TreeMap(StyleMap):
    """A tree of the texts. `order` lists them as the leaves lie from top to bottom."""

    order: tuple[int, ...]

    @property
    def tree(self) -> Sequence[Branch]:
        raise NotImplementedError

    def to_newick(self) -> str:
        """The tree in the form that FigTree, R's ape and most other tree programs read."""
        return newick(self.tree, self.unique_names)

    def save_newick(self, path: StrPath) -> None:
        """Write `to_newick()` in UTF-8."""
        with atomic_write(path) as file:
            file.write(self.to_newick().encode())


@dataclass(frozen=True, repr=False)
class Dendrogram(TreeMap):
    """Ward's clustering."""

    merges: tuple[Merge, ...]

    @property
    def tree(self) -> Sequence[Branch]:
        return [Branch((each.left, each.right), each.height, each.size) for each in self.merges]


@dataclass(frozen=True, repr=False)
class ConsensusTree(TreeMap):
    """The branches that Ward's clustering gives in more than half of the bootstrap samples."""

    branches: tuple[Branch, ...]

    @property
    def tree(self) -> Sequence[Branch]:
        return self.branches


@dataclass(frozen=True, repr=False)
class KohonenMap(StyleMap):
    """Each text's column and row, and `ridges[column][row]`: its distance from those around."""

    cells: tuple[tuple[int, int], ...]
    ridges: tuple[tuple[float, ...], ...]


def check_paired(n_texts: int, limit: int = MOST_PAIRED) -> None:
    """Refuse more texts than can each be compared with every other."""
    if n_texts > limit:
        raise InputError("map.error.too-many", count=n_texts, limit=limit)
