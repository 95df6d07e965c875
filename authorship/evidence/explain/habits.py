"""Each author's habits: Craig's Zeta keywords, and association rules."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from typing import ClassVar

import numpy as np

from authorship.cases.alignment import Quotation
from authorship.cases.prepared import PreparedCorpus
from authorship.evidence.explain.passage_table import PassageTable
from authorship.evidence.explain.rules import Rule, find_rules
from authorship.evidence.wording import Wording, describe
from authorship.messages import say
from authorship.progress import track
from authorship.results import Result
from authorship.splits import numbered

HABIT_FEATURES = ("word-1", "comma")
_RULE_PARTS = 50  # rules are made from this many of the best keywords
_TRIED = 1000  # items of the highest Zeta, and of the lowest, that are tested work by work
_ROUNDING = 1e-9


@dataclass(frozen=True)
class Keyword:
    """Zeta is the share of the author's passages that hold the item, less the others' share."""

    feature: str
    item: str
    description: Wording
    zeta: float
    own_share: float
    other_share: float
    works: int  # how many of the author's works bear it out, each against the other authors
    quotation: Quotation | None


@dataclass(frozen=True)
class AuthorHabits:
    """One author's keywords, the most telling first, and rules."""

    author: str
    works: int
    passages: int
    preferred: tuple[Keyword, ...]
    avoided: tuple[Keyword, ...]
    rules: tuple[Rule, ...]


@dataclass(frozen=True, repr=False)
class Habits(Result):
    """What sets each author apart, in passages of `passage_length` characters.

    With `by_work` there were no authors to compare, and each work stands in for one.
    With `messages_joined`, short messages were joined into a few texts that stand in for works.
    """

    topic: ClassVar[str] = "habits"

    authors: tuple[AuthorHabits, ...]
    passage_length: int
    features: tuple[str, ...]
    by_work: bool = False
    messages_joined: bool = False

    @property
    def clearest(self) -> AuthorHabits | None:
        """The author whose first keyword has the highest Zeta."""
        with_keywords = (own for own in self.authors if own.preferred)
        return max(with_keywords, key=lambda own: own.preferred[0].zeta, default=None)


def find_habits(
    corpus: PreparedCorpus,
    top: int,
    features: Sequence[str] = HABIT_FEATURES,
    n_jobs: int | None = None,
) -> Habits:
    """At most `top` keywords for each author, and half as many avoided items and rules.

    The corpus needs two authors or more. It may have been prepared for any features, and
    relabelled with any groups.
    """
    table = PassageTable(corpus, features, n_jobs)
    authors = track(range(len(corpus.authors)), say("habits.finding"), len(corpus.authors))
    found = tuple(_Contrast(table, author).habits(top) for author in authors)
    return Habits(found, table.length, tuple(features))


class _Contrast:
    """One author's passages against everyone else's."""

    def __init__(self, table: PassageTable, author: int) -> None:
        self.table, self.name = table, table.corpus.authors[author]
        self.is_own = table.author_of == author
        self.own = table.by_passage[np.flatnonzero(self.is_own)]
        self.work_of = numbered(table.work_of[self.is_own])
        self.n_works = int(self.work_of.max()) + 1
        self.least_works = min(self.n_works, max(2, (self.n_works + 1) // 2))
        holders = self.own.sum(axis=0)
        self.own_shares = holders / self.is_own.sum()
        self.other_shares = (table.holders - holders) / (~self.is_own).sum()
        self.zeta = self.own_shares - self.other_shares

    def habits(self, top: int) -> AuthorHabits:
        half = (top + 1) // 2
        preferred, avoided = self._keywords(1), self._keywords(-1)
        return AuthorHabits(
            author=self.name,
            works=self.n_works,
            passages=len(self.work_of),
            preferred=tuple(self._keyword(*each) for each in islice(preferred.items(), top)),
            avoided=tuple(self._keyword(*each) for each in islice(avoided.items(), half)),
            rules=self._rules(list(preferred)[:_RULE_PARTS], half),
        )

    def _keywords(self, sign: int) -> dict[int, int]:
        """The items preferred (sign 1) or avoided (-1) in enough works, and in how many."""
        telling = np.flatnonzero(sign * self.zeta > _ROUNDING)
        columns = telling[np.argsort(-sign * self.zeta[telling], kind="stable")[:_TRIED]]
        holders = np.zeros((self.n_works, len(columns)))
        np.add.at(holders, self.work_of, self.own[:, columns].toarray())
        shares = holders / np.bincount(self.work_of)[:, None]
        works = (sign * (shares - self.other_shares[columns]) > 0).sum(axis=0)
        enough = works >= self.least_works
        return dict(zip(columns[enough].tolist(), works[enough].tolist(), strict=True))

    def _keyword(self, column: int, works: int) -> Keyword:
        feature_set, item = self.table.name(column)
        own_holders = np.flatnonzero(self.table.holding(column) & self.is_own)
        is_preferred = self.zeta[column] > 0
        return Keyword(
            feature=f"{feature_set}:{item}",
            item=item,
            description=describe(feature_set, item),
            zeta=float(self.zeta[column]),
            own_share=float(self.own_shares[column]),
            other_share=float(self.other_shares[column]),
            works=works,
            quotation=self.table.quote(own_holders[0], column) if is_preferred else None,
        )

    def _rules(self, columns: Sequence[int], most: int) -> tuple[Rule, ...]:
        holding = {":".join(self.table.name(each)): self.table.holding(each) for each in columns}
        rules = find_rules(holding, self.is_own, self.table.work_of, self.least_works)
        return tuple(islice(rules, most))
