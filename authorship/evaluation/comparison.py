"""The result of `compare`."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from authorship.evaluation.grid import Combination
from authorship.messages import Message
from authorship.results import Result


@dataclass(frozen=True)
class Entry:
    """One method's pooled scores, and how many others it significantly beats or loses to."""

    features: str
    classifier: str
    macro_f1: float
    low: float
    high: float
    paper_f: float
    accuracy: float
    wins: int
    ties: int
    losses: int

    @property
    def method(self) -> str:
        return str(Combination(self.features, self.classifier))


@dataclass(frozen=True)
class Difference:
    """Two methods' gap in macro-F1. `p_adjusted` allows for the number of pairs tested."""

    better: str
    worse: str
    gap: float
    p: float
    p_adjusted: float
    significant: bool


@dataclass(frozen=True)
class Ranking:
    """The methods on one corpus, best first, and the 5×2 test of every pair."""

    corpus: str
    entries: tuple[Entry, ...]
    chance: float
    tests: tuple[Difference, ...]
    notes: tuple[Message, ...]


@dataclass(frozen=True, repr=False)
class Comparison(Result):
    """A ranking per corpus and, if there are several, Wilcoxon's test of each pair across them."""

    topic: ClassVar[str] = "compare"

    rankings: tuple[Ranking, ...]
    wilcoxon: tuple[Difference, ...]
    settings: Mapping[str, Any]
