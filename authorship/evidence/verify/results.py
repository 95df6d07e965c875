"""The answers of `verify`, as data."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from authorship.attribution.intervals import Rate
from authorship.attribution.verdicts import CAUSES as ATTRIBUTION_CAUSES
from authorship.evidence.verify.ratios import DECISIVE, ErrorRates
from authorship.results import Result, Table, plain

# For each cause: the answer, and the reason in words.
CAUSES = {
    "like": (
        "yes",
        "Such a text is {ratio:.0f} times as likely from {best} as from another writer.",
    ),
    "unlike": (
        "no",
        "Such a text is {ratio:.0f} times as likely from another writer as from {best}.",
    ),
    "weak": ("cannot tell", f"Neither {{best}} nor another writer is {DECISIVE} times as likely."),
    "little-calibration": (
        "cannot tell",
        "Too few works could be held out to bear a firm answer. Add some, by {best} and others.",
    ),
    "no-alternative": (
        "cannot tell",
        "There is nobody to compare {best} with: the background is no match for such texts. "
        "Add texts of the same kind by other writers.",
    ),
    "copy": ("cannot tell", ATTRIBUTION_CAUSES["copy"][1]),
    **{
        cause: ("cannot tell", ATTRIBUTION_CAUSES[cause][1])
        for cause in ("short", "not-japanese", "little-known")
    },
}


@dataclass(frozen=True)
class Verification:
    """`likelihood_ratio` is for `author` against another writer, and lies within `bounds`.

    It is None, like the fields after it, where the text could not be weighed at all.
    """

    text: str
    author: str
    answer: str  # yes, no or cannot tell
    cause: str
    reason: str
    length: int
    copy_of: str | None
    likelihood_ratio: float | None = None
    bounds: tuple[float, float] | None = None
    score: float | None = None
    rates: ErrorRates | None = None


@dataclass(frozen=True)
class Spread:
    """The percentiles, 0 to 100, of the held-out scores at one length."""

    length: int
    own: tuple[float, ...]
    impostors: tuple[float, ...]


@dataclass(frozen=True, repr=False, eq=False)
class Verifications(Result, Sequence[Verification]):
    """A `Verification` for each text, in the order given."""

    answers: tuple[Verification, ...]
    author: str
    alternative: str | None  # corpus, background, or None if there was none
    impostors: int  # the other authors in the alternative
    settings: dict[str, Any]
    spreads: tuple[Spread, ...] = field(repr=False)

    def __len__(self) -> int:
        return len(self.answers)

    def __getitem__(self, index: Any) -> Any:
        return self.answers[index]

    def tables(self) -> list[Table]:
        columns = ["text", "answer", "likelihood ratio", "bounds"]
        rows = [
            (each.text, each.answer, _ratio(each.likelihood_ratio), _range(each.bounds))
            for each in self
        ]
        notes = ["", *(f"{each.text}: {each.reason}" for each in self)]
        return [Table(f"Did {self.author} write it?", columns, rows, notes), *self._error_rates()]

    def _error_rates(self) -> list[Table]:
        measured = sorted({each.rates for each in self if each.rates}, key=lambda r: r.length)
        columns = ["characters", "false accepts", "false rejects", "cannot tell: own", "impostors"]
        rows = [
            (r.length, _worded(r.false_accept), _worded(r.false_reject), *_undecided(r))
            for r in measured
        ]
        notes = [
            f"Authors of the {self.alternative} were put to the same question, with 95% intervals.",
            f"“Another writer” is someone like the {self.alternative}'s authors. "
            "The ratio is not the odds that the author wrote it.",
        ]
        return [Table("Errors on held-out works", columns, rows, notes)] if rows else []

    def data(self) -> Table:
        named = ["text", "author", "answer", "likelihood_ratio", "length", "copy_of", "reason"]
        errors = ["false_accept", "false_reject"]
        rows = [
            [getattr(each, name) for name in named]
            + list(each.bounds or (None, None))
            + [each.rates and getattr(each.rates, name).share for name in errors]
            for each in self
        ]
        return Table("Verifications", [*named, "lowest_ratio", "highest_ratio", *errors], rows)

    def to_json(self) -> Any:
        whose = {"alternative": self.alternative, "impostors": self.impostors}
        return [plain(each) | whose for each in self]


def worded_ratio(ratio: float, thousands: str = "") -> str:
    """52.3 → 52, and 0.2 → 1/5.0"""
    size = max(ratio, 1 / ratio)
    return f"{'1/' if ratio < 1 else ''}{size:{thousands}.{0 if size >= DECISIVE else 1}f}"


def _ratio(ratio: float | None) -> str | None:
    return None if ratio is None else worded_ratio(ratio)


def _range(bounds: tuple[float, float] | None) -> str | None:
    return " to ".join(map(worded_ratio, bounds)) if bounds else None


def _worded(rate: Rate) -> str:
    return f"{rate.share:.1%} ({rate.low:.0%}–{rate.high:.0%}) of {rate.works} works"


def _undecided(rates: ErrorRates) -> tuple[str, str]:
    return f"{rates.own_undecided.share:.0%}", f"{rates.impostor_undecided.share:.0%}"
