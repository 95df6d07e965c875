"""The answer for one text, and the rules that decide between naming someone and not."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from authorship.attribution.calibration import TrackRecord
from authorship.results import Result, Table, plain

SHORTEST_TEXT = 100  # characters
LEAST_JAPANESE = 0.25  # share of the letters; technical prose can be half Latin
LEAST_KNOWN = 1000  # characters, in at least two works
LEAST_PROBABILITY = 0.7

# For each cause: the verdict, and the reason in words.
CAUSES = {
    "fits": ("attributed", "It is closest to {best}, and closer than other writers' texts come."),
    "copy": (
        "attributed",
        "It is already among the known texts, as {copy_of}, so this says nothing about its style. "
        "Take it out of the corpus to test it.",
    ),
    "no-fit": (
        "none",
        "No candidate fits: even {best}, the closest, is no closer than a stranger.",
    ),
    "short": (
        "undecided",
        f"It is too short: {{length}} characters, where at least {SHORTEST_TEXT} are needed.",
    ),
    "not-japanese": ("undecided", "It is not Japanese, or too little of it is."),
    "little-known": (
        "undecided",
        f"Too little known text: to name {{best}} takes two separate works and {LEAST_KNOWN:,} "
        "characters.",
    ),
    "close": ("undecided", "{best} and {runner_up} are too close to tell apart."),
    "unfamiliar": (
        "undecided",
        "It is closest to {best}, but at this length a stranger could come as close.",
    ),
}


@dataclass(frozen=True, repr=False)
class Attribution(Result):
    """Who wrote one text.

    `probabilities` suppose that the author is among the candidates; `verdict` does not. `best` is
    the closest candidate whatever the verdict, and `author` is None unless it is "attributed".
    """

    text: str
    verdict: str
    author: str | None
    best: str
    runner_up: str
    probabilities: Mapping[str, float]
    cause: str
    reason: str
    length: int
    copy_of: str | None
    record: TrackRecord | None

    def tables(self) -> list[Table]:
        return Attributions([self]).tables()

    def data(self) -> Table:
        return Attributions([self]).data()


@dataclass(frozen=True, repr=False, eq=False)
class Attributions(Result, Sequence[Attribution]):
    """An `Attribution` for each text, in the order given."""

    answers: Sequence[Attribution]

    def __len__(self) -> int:
        return len(self.answers)

    def __getitem__(self, index: Any) -> Any:
        picked = self.answers[index]
        return picked if isinstance(picked, Attribution) else Attributions(picked)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def tables(self) -> list[Table]:
        columns = ("text", "verdict", "closest", "probability", "right on held-out works")
        named = [(each.text or f"text {number}", each) for number, each in enumerate(self, 1)]
        rows = [
            (name, each.verdict, each.best, each.probabilities[each.best], _worded(each.record))
            for name, each in named
        ]
        reasons = [f"{name}: {each.reason}" for name, each in named]
        caution = "The probability is among the candidates: it supposes that one of them wrote it."
        return [Table("Verdicts", columns, rows, [*reasons, caution])]

    def data(self) -> Table:
        authors = list(self[0].probabilities) if self else []
        named = ("text", "verdict", "author", "best", "runner_up", "length", "copy_of", "reason")
        tried = ("length", "works", "accuracy", "low", "high")
        rows = [
            [getattr(each, name) for name in named]
            + [getattr(each.record, name, None) for name in tried]
            + [each.probabilities[author] for author in authors]
            for each in self
        ]
        columns = [*named, *(f"held_out_{name}" for name in tried), *(f"p:{a}" for a in authors)]
        return Table("Verdicts", columns, rows)

    def to_json(self) -> Any:
        return plain(list(self))


@dataclass(frozen=True)
class Signs:
    """What a verdict is decided on."""

    length: int
    japanese: float
    probability: float  # of the closest candidate
    fits: bool  # the closest candidate, better than strangers do
    none_fits: bool
    well_known: bool
    copies_best: bool

    @property
    def cause(self) -> str:
        """The first rule that applies."""
        rules = {
            "not-japanese": self.japanese < LEAST_JAPANESE and self.length >= SHORTEST_TEXT // 10,
            "short": self.length < SHORTEST_TEXT,
            "copy": self.copies_best and self.fits,
            "little-known": not self.well_known,
            "no-fit": self.none_fits,
            "close": self.probability < LEAST_PROBABILITY,
            "unfamiliar": not self.fits,
        }
        return next((cause for cause, applies in rules.items() if applies), "fits")


def _worded(record: TrackRecord | None) -> str:
    if record is None:
        return "not measured"
    return (
        f"{record.accuracy:.0%} ({record.low:.0%}–{record.high:.0%}) "
        f"of {record.works} at {record.length:,} characters"
    )
