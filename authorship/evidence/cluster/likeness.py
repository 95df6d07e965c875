"""How alike unsigned works are, once what they all share is set aside."""

from dataclasses import dataclass
from functools import cached_property
from statistics import NormalDist

import numpy as np
from scipy.cluster.hierarchy import fcluster, leaves_list, linkage
from scipy.spatial.distance import squareform

from authorship.attribution.default.embedded import Embedded
from authorship.attribution.default.ridge import Products

_TYPED_SHARE, _TYPED_REACH = 0.6, 0.03  # of the typed cosine's difference, and the most of it
_GENRE = 0.005  # the cosine that two writers gain by writing in one genre
_RELIABLE = 0.7  # the share of a work's squared length that any other work could have too
_MOST_PARTIALLED = 1000  # works; the cost is cubic
_TOP_BRANCHES = 5
# One writer's n works seldom clump by more deviations than the first, plus the second over √n.
_CLUMPED, _CLUMPED_BY_CHANCE = 0.9, 1.8
_USUAL = 0.001  # the cosine of two writers of one kind, which the calibration expects
_EVEN_BELOW = 0.01  # a common cosine well below this is taken to be the same for every work


@dataclass(frozen=True, eq=False)
class Likeness:
    """`common` has each work's loading on what all the works share, in each of the two spaces.

    A background makes unrelated texts of its own kind of prose come out near zero. In another kind
    they all resemble each other, by the product of their loadings, and that is subtracted.
    """

    works: Embedded
    common: np.ndarray  # (2, works)

    @classmethod
    def of(cls, works: Embedded) -> "Likeness":
        """As the background has it, with nothing subtracted."""
        return cls(works, np.zeros((2, len(works.texts)), np.float32))

    def __len__(self) -> int:
        return len(self.works.texts)

    @property
    def is_typed(self) -> bool:
        return self.works.grams[1] is not self.works.grams[0]

    def without_common(self) -> "Likeness":
        """What is common is measured between the top branches, which are seldom one hand's."""
        branches = self.branches(_TOP_BRANCHES)
        loadings = [_loadings(self._cosines(space), branches) for space in (0, 1)]
        return Likeness(self.works, np.array(loadings, np.float32) * self._norms)

    @cached_property
    def similarities(self) -> np.ndarray:
        """The wording decides, the typing tips the balance, and a shared genre counts for less."""
        genres = self.works.kinds.genres.astype(np.float32)
        values = self._blend - _GENRE * (genres @ genres.T - (genres.mean(axis=0) ** 2).sum())
        return _partialled(values) if len(self) <= _MOST_PARTIALLED else values

    @cached_property
    def tree(self) -> np.ndarray:
        return average_linkage(self.similarities)

    @cached_property
    def places(self) -> np.ndarray:
        """Each work's place among the tree's leaves."""
        return np.argsort(leaves_list(self.tree))

    def branches(self, count: int) -> np.ndarray:
        return cut(self.tree, count)

    def is_clumped(self) -> bool:
        return bool(self._clumping() >= _CLUMPED + _CLUMPED_BY_CHANCE / np.sqrt(len(self)))

    def _clumping(self) -> float:
        """By how many deviations works are nearer to their two nearest than chance would be."""
        if len(self) < 4:
            return 0.0
        rows = np.arange(len(self))[:: 1 + len(self) // _MOST_PARTIALLED]
        values = self.similarities[np.ix_(rows, rows)]
        middle, spread = _middle_and_spread(values)
        np.fill_diagonal(values, -1)
        nearest = np.sort(values, axis=1)[:, -2:].mean()
        # Blom's (1958) estimate of the two highest of so many normal draws
        by_chance = [
            NormalDist().inv_cdf((len(rows) - n - 0.375) / (len(rows) - 0.75)) for n in (1, 2)
        ]
        return float((nearest - middle) / spread - np.mean(by_chance))

    def products(self, rows: np.ndarray) -> list[Products]:
        """For a regression on these works, in each space."""
        spaces = zip(self.works.products(rows), self.common[:, rows], strict=True)
        return [each._replace(works=each.works - np.outer(own, own)) for each, own in spaces]

    @cached_property
    def _blend(self) -> np.ndarray:
        wording = self._cosines(0)
        if not self.is_typed:
            return wording
        typing = np.clip(self._cosines(1) - wording, -_TYPED_REACH, _TYPED_REACH)
        return wording + _TYPED_SHARE * typing

    @cached_property
    def _norms(self) -> np.ndarray:
        spaces = self.works.spaces if self.is_typed else [self.works.wording] * 2
        return np.sqrt([np.maximum(1 - (each.projections**2).sum(axis=1), 0.01) for each in spaces])

    def _cosines(self, space: int) -> np.ndarray:
        common, norms = self.common[space], self._norms[space]
        return (self.works.grams[space] - np.outer(common, common)) / norms / norms[:, None]


def average_linkage(similarities: np.ndarray) -> np.ndarray:
    """SciPy's linkage matrix. Its heights are 2 less the similarity, so none is negative."""
    return linkage(np.maximum(2 - squareform(similarities, checks=False), 0), "average")


def cut(tree: np.ndarray, count: int) -> np.ndarray:
    """Each leaf's branch, when the tree is cut into `count`, or into its leaves if fewer."""
    steps = tree.copy()
    steps[:, 2] = np.arange(len(tree))  # merges at one height would be undone together
    return fcluster(steps, len(tree) - count + 0.5, "distance") - 1


def _loadings(cosines: np.ndarray, branches: np.ndarray) -> np.ndarray:
    is_apart = branches[:, None] != branches
    own = cosines.mean(axis=1, where=is_apart) - _USUAL
    if (common := cosines.mean(where=is_apart) - _USUAL) <= 0:
        return np.zeros(len(branches))
    return (common + (own - common) * common / (common + _EVEN_BELOW)) / np.sqrt(common)


def _partialled(cosines: np.ndarray) -> np.ndarray:
    """Partial correlations: what two works share that the other works do not explain."""
    np.fill_diagonal(cosines, _RELIABLE)
    values, axes = np.linalg.eigh(cosines.astype(np.float64))
    inverse = axes / (values + max(0, 0.05 - values[0])) @ axes.T
    return -_RELIABLE * inverse / np.sqrt(np.outer(np.diag(inverse), np.diag(inverse)))


def _middle_and_spread(similarities: np.ndarray) -> tuple[float, float]:
    """The spread is that of the lower half, where pairs by one hand are few."""
    pairs = squareform(similarities, checks=False)
    middle = np.median(pairs)
    return middle, np.sqrt(np.mean((pairs[pairs <= middle] - middle) ** 2)) + 1e-9
