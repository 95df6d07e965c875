"""The result of a comparison."""

from dataclasses import astuple, dataclass, fields

import numpy as np

from authorship.evaluation.grid import Method
from authorship.results import Result, Table

_FEWEST_CORPORA = 6  # for Wilcoxon's test to reach 5%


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
        return str(Method(self.features, self.classifier))


@dataclass(frozen=True)
class Difference:
    """Two methods' mean gap in macro-F1. `p_adjusted` allows for the number of pairs tested."""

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
    notes: tuple[str, ...]


@dataclass(frozen=True, repr=False)
class Comparison(Result):
    """A ranking per corpus and, if there are several, Wilcoxon's test of each pair across them."""

    rankings: tuple[Ranking, ...]
    wilcoxon: tuple[Difference, ...]

    def tables(self) -> list[Table]:
        tables = [table for ranking in self.rankings for table in _ranking_tables(ranking)]
        return [*self._overall_tables(), *tables] if self.wilcoxon else tables

    def data(self) -> Table:
        rows = [(r.corpus, *astuple(each), r.chance) for r in self.rankings for each in r.entries]
        return Table("Comparison", ["corpus", *_columns(Entry), "chance"], rows)

    def _overall_tables(self) -> list[Table]:
        by_method: dict[str, list[Entry]] = {}
        for entry in (entry for ranking in self.rankings for entry in ranking.entries):
            by_method.setdefault(entry.method, []).append(entry)
        rows = sorted((_summed(each) for each in by_method.values()), key=lambda row: -row[1])
        columns = ["method", "mean macro_f1", "wins", "ties", "losses"]
        too_few = f"With fewer than {_FEWEST_CORPORA} corpora this test cannot reach 5%."
        notes = [too_few] if len(self.rankings) < _FEWEST_CORPORA else []
        return [
            Table(f"Over {len(self.rankings)} corpora", columns, rows),
            _best_against_others("Wilcoxon's test across corpora", self.wilcoxon, notes),
        ]


def _summed(entries: list[Entry]) -> tuple[str, float, int, int, int]:
    wins, ties, losses = np.sum([(e.wins, e.ties, e.losses) for e in entries], axis=0).tolist()
    return entries[0].method, float(np.mean([e.macro_f1 for e in entries])), wins, ties, losses


def _ranking_tables(ranking: Ranking) -> list[Table]:
    notes = [
        "Each fit knows half the works. low, high: 95% interval of macro_f1, over works.",
        f"Guessing scores {ranking.chance:.3f}. A win or loss is significant at 5%; a tie is not.",
        *ranking.notes,
    ]
    rows = list(map(astuple, ranking.entries))
    table = Table(f"Methods on {ranking.corpus}, best first", _columns(Entry), rows, notes)
    if not ranking.tests:
        return [table]
    return [table, _best_against_others("5×2 cross-validation F test", ranking.tests, [])]


def _best_against_others(test: str, pairs: tuple[Difference, ...], notes: list[str]) -> Table:
    best = pairs[0].better
    rows = [astuple(pair)[1:] for pair in pairs if pair.better == best]
    corrected = f"p_adjusted: for false discoveries among all pairs of methods ({len(pairs):,})."
    columns = ["against", *_columns(Difference)[2:]]
    return Table(f"{test}: is {best} really ahead?", columns, rows, [corrected, *notes])


def _columns(kind: type) -> list[str]:
    return [field.name for field in fields(kind)]
