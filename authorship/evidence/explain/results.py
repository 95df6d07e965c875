"""An explanation, as data."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from authorship.attribution.verdicts import Attribution
from authorship.evidence.explain.markers import Marker
from authorship.evidence.explain.tree_views import Branch, Importance
from authorship.results import Result, Table


@dataclass(frozen=True)
class Case:
    """The markers that raise one candidate's score most, and those that lower it most."""

    author: str
    score: float
    supporting: tuple[Marker, ...]
    opposing: tuple[Marker, ...]


@dataclass(frozen=True)
class Sentence:
    """`evidence` is what it adds to the best candidate's score, less the runner-up's."""

    start: int
    end: int
    evidence: float


@dataclass(frozen=True, repr=False)
class Explanation(Result):
    """`sentences` cover `text`, which is as written. `importances` and `tree` may be empty."""

    attribution: Attribution
    best: Case
    runner_up: Case
    text: str
    sentences: tuple[Sentence, ...]
    importances: tuple[Importance, ...]
    tree: tuple[Branch, ...]
    settings: dict[str, Any]

    def tables(self) -> list[Table]:
        tables = self.attribution.tables()
        for title, markers in self._lists():
            columns = ["marker", "effect", "text", self.best.author, self.runner_up.author, "in"]
            rows = [(m.description.en, *self._numbers(m), " ".join(m.words)) for m in markers]
            tables.append(Table(title, columns, rows, [] if rows else ["Nothing."]))
        return [
            *tables,
            Table("How to read these", [], [], _NOTES),
            *self._quotations(),
            *self._trees(),
        ]

    def data(self) -> Table:
        columns = ["candidate", "feature", "description", "count", "effect", "rate"]
        rates = [f"rate:{case.author}" for case in (self.best, self.runner_up)]
        rows: list[tuple] = [
            (
                case.author,
                m.feature,
                m.description.en,
                m.count,
                *self._numbers(m),
                str(m.quotations[0]),
            )
            for case in (self.best, self.runner_up)
            for m in case.supporting + case.opposing
        ]
        return Table("Markers", [*columns, *rates, "quotation"], rows)

    def _lists(self) -> Iterator[tuple[str, Sequence[Marker]]]:
        for case in self.best, self.runner_up:
            yield f"For {case.author}", case.supporting
            yield f"Against {case.author}", case.opposing

    def _numbers(self, marker: Marker) -> list[Any]:
        rates = (marker.known_rates[case.author] for case in (self.best, self.runner_up))
        return [marker.effect, marker.rate, *rates]

    def _quotations(self) -> Iterator[Table]:
        for case in self.best, self.runner_up:
            lines = []
            for marker in case.supporting:
                lines.append(marker.description.en)
                quoted = marker.quotations[:1] + marker.known_quotations[:1]
                lines += [f"  {quotation}  ({quotation.source})" for quotation in quoted]
            if lines:
                yield Table(f"Lines that speak for {case.author}", [], [], lines)

    def _trees(self) -> Iterator[Table]:
        if self.importances:
            rows = [(each.description.en, each.share) for each in self.importances]
            yield Table("Importances, over all authors", ["feature", "share"], rows)
        if self.tree:
            title = "The tree, on relative frequencies (* marks this text's path)"
            yield Table(title, [], [], list(map(str, self.tree)))


_NOTES = (
    "effect: what the marker, with the features that overlap it, adds to the candidate's score.",
    "text and the two names: occurrences per 1,000 characters, here and in the known works.",
    "on its own: with another script on both sides, as は in 猫は走る.",
    "The verdict rests on many small effects. Listed are those that the text has more of than "
    "usual, and that the known rates bear out; what the text lacks is not listed.",
)
