"""The parts of a text, as data."""

from dataclasses import dataclass, field
from typing import Any, ClassVar

from authorship.attribution.verdicts import Attribution, Passage
from authorship.results import Result


@dataclass(frozen=True)
class Segment:
    """Characters `start` to `end` of the text as written, and the verdict on them."""

    worded: ClassVar[tuple[str, ...]] = (
        *("author", "verdict", "best", "probability", "likelihood_ratio", "cause", "reason"),
    )

    start: int
    end: int
    opening: str
    attribution: Attribution = field(repr=False)

    @property
    def author(self) -> str | None:
        return self.attribution.author

    @property
    def verdict(self) -> str:
        return self.attribution.verdict

    @property
    def best(self) -> str:
        return self.attribution.best

    @property
    def probability(self) -> float:
        """That of `best`, among the candidates."""
        return self.attribution.probabilities[self.best]

    @property
    def likelihood_ratio(self) -> float | None:
        return self.attribution.likelihood_ratio

    @property
    def cause(self) -> str:
        return self.attribution.cause

    @property
    def reason(self) -> str:
        return self.attribution.reason


@dataclass(frozen=True)
class Step:
    """A few sentences, and each candidate's log likelihood ratio in the window around them."""

    start: int
    end: int
    log_ratios: tuple[float, ...]


@dataclass(frozen=True, repr=False)
class Segmentation(Result):
    """`segments` cover the text without gap or overlap, and so do `steps`.

    `length` is the characters that were counted, as in an `Attribution`.
    """

    topic: ClassVar[str] = "rolling"

    text: str
    segments: tuple[Segment, ...]
    authors: tuple[str, ...]
    length: int
    window: int
    copy_of: str | None
    set_aside: tuple[Passage, ...]
    settings: dict[str, Any]
    steps: tuple[Step, ...] = field(repr=False)
