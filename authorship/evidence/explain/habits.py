"""Each author's habits: Craig's Zeta keywords, and association rules."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np

from authorship.cases.alignment import Quotation
from authorship.cases.corpus import Corpus
from authorship.errors import InputError
from authorship.evidence.explain.concordance import Concordance
from authorship.evidence.explain.rules import Rule, find_rules
from authorship.evidence.wording import Wording, describe
from authorship.features.counting import count, name_items
from authorship.features.prose import Prose, lengths_of, prepare
from authorship.features.recipe import Recipe
from authorship.progress import track
from authorship.results import Result, Table
from authorship.splits import numbered

HABIT_FEATURES = ("word-1", "comma")
_PASSAGE = (100, 1_000)  # characters: a quarter of the usual work, within these bounds
_PASSAGES_PER_WORK = 20  # so that one long novel does not speak for its author
_CANDIDATES = 50  # keywords that rules are made from


@dataclass(frozen=True)
class Keyword:
    """Zeta is the share of the author's passages that hold the item, less the others' share."""

    feature: str
    item: str
    description: Wording
    zeta: float
    own_share: float
    other_share: float
    works: int  # of the author's, in which the item is commoner (rarer, if avoided) than in others'
    quotation: Quotation | None


@dataclass(frozen=True)
class AuthorHabits:
    author: str
    works: int
    passages: int
    preferred: tuple[Keyword, ...]
    avoided: tuple[Keyword, ...]
    rules: tuple[Rule, ...]


@dataclass(frozen=True, repr=False)
class Habits(Result):
    """What sets each author apart, in passages of `passage_length` characters."""

    authors: tuple[AuthorHabits, ...]
    passage_length: int
    features: tuple[str, ...]

    def tables(self) -> list[Table]:
        note = (
            f"own, others: the share of passages of {self.passage_length:,} characters that hold "
            "the habit. zeta: their difference. works: how many of the author's works bear it out."
        )
        tables = [table for own in self.authors for table in _author_tables(own)]
        return [*tables, Table("How to read these", [], [], [note, _RULES_NOTE])]

    def data(self) -> Table:
        columns = ["author", "kind", "habit", "works", "zeta", "own", "others"]
        rows: list[tuple] = []
        for own in self.authors:
            for kind, words in (("preferred", own.preferred), ("avoided", own.avoided)):
                numbers = ((k.feature, k.works, k.zeta, k.own_share, k.other_share) for k in words)
                rows += [(own.author, kind, *each, None, None, None) for each in numbers]
            for rule in own.rules:
                head = own.author, "rule", " & ".join(rule.habits), rule.works, None, None, None
                rows.append((*head, rule.support, rule.confidence, rule.lift))
        return Table("Habits", [*columns, "support", "confidence", "lift"], rows)


_RULES_NOTE = (
    "support: the share of all passages that hold the habits and are the author's. confidence: "
    "the share of those with the habits that are the author's. lift: confidence over chance. "
    "All describe these texts; none is measured on held-out works."
)


def _author_tables(own: AuthorHabits) -> Iterator[Table]:
    keywords = [
        (k.description.en, k.zeta, k.own_share, k.other_share, k.works, str(k.quotation or ""))
        for k in own.preferred + own.avoided
    ]
    notes = ["With one work, a habit cannot be told from a topic."] if own.works == 1 else []
    columns = ["habit", "zeta", "own", "others", "works", "example"]
    yield Table(f"{own.author}: keywords, from {own.works} works", columns, keywords, notes)
    rules = [(str(r), r.support, r.confidence, r.lift, r.works) for r in own.rules]
    columns = ["a passage that holds", "support", "confidence", "lift", "works"]
    yield Table(f"{own.author}: rules", columns, rules, [] if rules else ["None holds."])


def find_habits(corpus: Corpus, recipe: Recipe, top: int, n_jobs: int | None) -> Habits:
    """At most `top` keywords for each author, and half as many avoided items and rules."""
    passages = _Passages(corpus, prepare(corpus.texts, recipe, n_jobs), recipe)
    names = sorted(set(corpus.authors))
    found = (passages.habits(name, top) for name in track(names, "Finding habits", len(names)))
    return Habits(tuple(found), passages.length, recipe.sets)


class _Passages:
    """Equal passages of the known works, and which items each holds."""

    def __init__(self, corpus: Corpus, proses: list[Prose], recipe: Recipe) -> None:
        from scipy.sparse import csc_array, hstack

        self.recipe, self.concordance = recipe, Concordance(corpus, recipe, proses)
        self.length, self.sources, starts = _cut(corpus, proses)
        self.authors = np.array(corpus.authors, object)[self.sources]
        self.works = numbered(list(zip(corpus.authors, corpus.works, strict=True)))[self.sources]
        places = zip(self.sources, starts, strict=True)
        self.excerpts = [proses[source].excerpt(at, at + self.length) for source, at in places]
        counts = list(count(self.excerpts, recipe.sets, recipe.pos_depth))
        self.sets = np.repeat(recipe.sets, [len(each.items) for each in counts])
        self.items = np.concatenate([each.items for each in counts])
        self.present = hstack(
            [csc_array((c.values > 0, c.rows, c.bounds), (c.n_rows, len(c.items))) for c in counts],
            format="csc",
        )

    def habits(self, author: str, top: int) -> AuthorHabits:
        own = self.authors == author
        n_works, half = len(set(self.works[own])), (top + 1) // 2
        least_works = min(n_works, max(2, (n_works + 1) // 2))
        zeta = (own / own.sum() - ~own / (~own).sum()) @ self.present
        ranked = np.argsort(-zeta, kind="stable")
        liked = self._holding(ranked[zeta[ranked] > 1e-9], own, least_works, max(top, _CANDIDATES))
        shunned = self._holding(ranked[zeta[ranked] < -1e-9][::-1], own, least_works, half)
        preferred = [self._keyword(column, own, n < top) for n, column in enumerate(liked)]
        avoided = tuple(self._keyword(column, own, False) for column in shunned)
        masks = {
            k.feature: self._mask(c) for k, c in zip(preferred, liked[:_CANDIDATES], strict=False)
        }
        rules = tuple(islice(find_rules(masks, own, self.works, least_works), half))
        return AuthorHabits(author, n_works, int(own.sum()), tuple(preferred[:top]), avoided, rules)

    def _holding(self, columns: np.ndarray, own: np.ndarray, works: int, most: int) -> list[int]:
        """The first of these columns that enough of the author's works bear out."""
        tried = columns[: 20 * most]
        return list(islice((c for c in tried if self._works(self._mask(c), own) >= works), most))

    def _mask(self, column: int) -> np.ndarray:
        mask = np.zeros(len(self.works), bool)
        mask[self.present.indices[slice(*self.present.indptr[column : column + 2])]] = True
        return mask

    def _works(self, mask: np.ndarray, own: np.ndarray) -> int:
        sizes = np.bincount(self.works[own])
        shares = np.bincount(self.works[own], mask[own])[sizes > 0] / sizes[sizes > 0]
        others = mask[~own].mean()
        return int(((shares - others) * (mask[own].mean() - others) > 0).sum())

    def _keyword(self, column: int, own: np.ndarray, quoted: bool) -> Keyword:
        mask, name = self._mask(column), str(self.sets[column])
        first = int(np.argmax(mask * (1 + own)))  # the author's own passage, if any holds it
        [item] = name_items(
            self.items[[column]], [self.excerpts[first]], name, self.recipe.pos_depth
        )
        source = int(self.sources[first])
        shares = float(mask[own].mean()), float(mask[~own].mean())
        quotation = self.concordance.quote(source, name, self.items[column]) if quoted else None
        numbers = shares[0] - shares[1], *shares, self._works(mask, own)
        return Keyword(f"{name}:{item}", item, describe(name, item), *numbers, quotation)


def _cut(corpus: Corpus, proses: list[Prose]) -> tuple[int, np.ndarray, np.ndarray]:
    """The passages' length, and each one's document and start, spread evenly through each work."""
    lengths = lengths_of(proses)
    authors = np.array(corpus.authors, object)
    longest = {author: lengths[authors == author].max() for author in sorted(set(authors))}
    for author in (author for author, length in longest.items() if not length):
        raise InputError(f"The texts of {author} hold nothing to count. Add some, or remove them.")
    length = int(min(np.clip(np.median(lengths) // 4, *_PASSAGE), *longest.values()))
    sources = np.repeat(np.arange(len(proses)), lengths // length)
    starts = (np.arange(len(sources)) - np.searchsorted(sources, sources)) * length
    works = numbered(list(zip(corpus.authors, corpus.works, strict=True)))[sources]
    kept = np.concatenate([_evenly(np.flatnonzero(works == work)) for work in np.unique(works)])
    return length, sources[kept], starts[kept]


def _evenly(rows: np.ndarray) -> np.ndarray:
    return rows[np.linspace(0, len(rows) - 1, min(len(rows), _PASSAGES_PER_WORK)).astype(int)]
