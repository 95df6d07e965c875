"""The three kinds of map, as data."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from authorship.evidence.wording import Wording
from authorship.results import Cell, Result, Table

_CAUTION = "A map shows likeness, of topic and genre too. It is no verdict: use attribute for that."


@dataclass(frozen=True)
class MappedText:
    """A text, and the known text of another work that is closest to it by Cosine Delta."""

    name: str
    author: str | None  # None for a disputed text
    nearest: str | None
    nearest_author: str | None
    distance: float | None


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
    """Known texts, then disputed ones. `agreement`: the share nearest to their own author."""

    kind: str
    texts: tuple[MappedText, ...]
    agreement: float
    settings: dict[str, Any]

    @property
    def authors(self) -> list[str]:
        return sorted({text.author for text in self.texts if text.author is not None})

    def tables(self) -> list[Table]:
        everything = self.data()
        rows = [row for row in everything.rows if row[1] is None]
        notes = [
            f"{self.agreement:.0%} of the known texts are nearest to their own author.",
            _CAUTION,
        ]
        if not rows:
            return [Table(everything.title, everything.columns, everything.rows, notes)]
        columns = [everything.columns[0], *everything.columns[2:]]
        return [Table("Disputed texts", columns, [[row[0], *row[2:]] for row in rows], notes)]

    def data(self) -> Table:
        names, places = self._places()
        columns = ["text", "author", *names, "nearest", "its author", "distance"]
        rows = [
            (text.name, text.author, *place, text.nearest, text.nearest_author, text.distance)
            for text, place in zip(self.texts, places, strict=True)
        ]
        return Table("Texts on the map", columns, rows)

    def _places(self) -> tuple[Sequence[str], Sequence[Sequence[Cell]]]:
        raise NotImplementedError


@dataclass(frozen=True, repr=False)
class ComponentMap(StyleMap):
    """Each text's first two principal components, their shares of the variance, and loadings."""

    points: tuple[tuple[float, float], ...]
    explained: tuple[float, float]
    loadings: tuple[Loading, ...]

    def tables(self) -> list[Table]:
        rows = [(each.description.en, each.x, each.y) for each in self.loadings]
        note = "PC1 holds {:.1%} of the variance, and PC2 {:.1%}.".format(*self.explained)
        title = "Strongest loadings (correlation with each component)"
        return [*super().tables(), Table(title, ["feature", "PC1", "PC2"], rows, [note])]

    def _places(self) -> tuple[Sequence[str], Sequence[Sequence[Cell]]]:
        return ["PC1", "PC2"], self.points


@dataclass(frozen=True, repr=False)
class Dendrogram(StyleMap):
    """Ward's clustering. `order` lists the texts as the leaves lie from top to bottom."""

    merges: tuple[Merge, ...]
    order: tuple[int, ...]

    def _places(self) -> tuple[Sequence[str], Sequence[Sequence[Cell]]]:
        leaves = {text: leaf for leaf, text in enumerate(self.order, 1)}
        return ["leaf"], [[leaves[text]] for text in range(len(self.texts))]


@dataclass(frozen=True, repr=False)
class KohonenMap(StyleMap):
    """Each text's column and row, and `ridges[column][row]`: its distance from those around."""

    cells: tuple[tuple[int, int], ...]
    ridges: tuple[tuple[float, ...], ...]

    def _places(self) -> tuple[Sequence[str], Sequence[Sequence[Cell]]]:
        return ["column", "row"], self.cells
