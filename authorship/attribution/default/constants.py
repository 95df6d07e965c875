"""Every choice and constant of the default method. Models and backgrounds save those they used."""

from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from authorship.attribution.default.blending import Blending
from authorship.features.names import HIGHEST_ORDER, parse_feature_set
from authorship.records import Record, field, require

# The kinds of features/units.py that a view may count. None needs MeCab.
CHARACTER_KINDS = ("char", "kana", "outline", "run", "clause-length")
MOST_VIEWS = 8
_USUAL_BLENDING = Blending()


class View(NamedTuple):
    """The n-grams of these `orders` of one `kind` of unit, counted together."""

    kind: str
    orders: tuple[int, ...]


VIEWS = (View("char", (1, 2)), View("kana", (2, 3)), View("run", (1,)))
MINOR_VIEWS = (View("clause-length", (1, 2)),)


@dataclass(frozen=True)
class Counting:
    """How a text becomes counts, and how far a count can grow.

    A text is counted as *typed*, and for its *wording*, which its source hardly marks. The wording
    has only kana, kanji and the `signs`, and each character only up to its ceiling. If `signs` is
    None, the wording is the text as typed.

    Each of the `views` has the same weight in every text. The `minor_views` share the first view's.
    They have few items, so on their own they would weigh heavily in a text with hardly any. And
    they are no part of the wording, since an editor's commas change them throughout.
    """

    views: tuple[View, ...] = VIEWS
    signs: str | None = "、。「」！？…―"
    # A count levels off at `ceiling`, plus `ceiling_per_expected` times the background's count.
    ceiling: float = 2.0
    ceiling_per_expected: float = 3.0
    minor_views: tuple[View, ...] = MINOR_VIEWS

    @property
    def all_views(self) -> tuple[View, ...]:
        """In the order of the numbers that their items carry."""
        return self.views + self.minor_views

    @property
    def feature_sets(self) -> tuple[str, ...]:
        return tuple(f"{kind}-{order}" for kind, orders in self.all_views for order in orders)

    def to_record(self) -> Record:
        return asdict(self)

    @classmethod
    def from_record(cls, record: Record) -> "Counting":
        views, minor = (tuple(map(_view, field(record, n, list))) for n in ("views", "minor_views"))
        signs = None if record.get("signs") is None else field(record, "signs", str)
        ceilings = [field(record, name, float) for name in ("ceiling", "ceiling_per_expected")]
        require(0 < len(views) <= MOST_VIEWS - len(minor), "views")
        require(all(0 < ceiling < 1e6 for ceiling in ceilings), "counting")
        return cls(views, signs, ceilings[0], ceilings[1], minor)


@dataclass(frozen=True)
class Learning:
    """How a background is learnt."""

    counting: Counting = Counting()
    longest_work: int = 20_000  # characters
    columns: int = 52_000
    directions: int = 100
    rarity_power: float = 0.8
    fisher_power: float = 0.5
    minor_weight: float = 2.6  # for a minor view's items, in place of the weight of their rarity
    author_weight: float = 0.3  # how much of each author's mean the directions take in
    noise: float = 0.05  # a direction with less variance than this is hardly discounted
    absences: int = 24  # of the commonest characters, each of which a source might lack


@dataclass(frozen=True)
class Fitting:
    """How the known works become a model."""

    longest_work: int = 20_000  # characters; a work's style is no clearer from more
    most_rows: int = 1500  # beyond this many works, several of an author's share a row
    # Columns as typed, besides the background's: so many, or more while the weights stay few.
    own_columns: int = 120_000
    own_weights: int = 4_000_000
    penalty: float = 0.02
    impostor_penalty: float = 0.12
    same_person: float = 0.25  # an impostor with this cosine to a candidate may be the candidate
    likeness: float = 0.25  # the usual correlation of two works by one author
    balancing: float = 0.85  # 1 would give an author's texts one score however few works are known
    # A character is a mark if its n-grams add more to the agreement among an author's works than
    # `mark_times` their usual share, plus `mark_excess`.
    mark_excess: float = 0.0006
    mark_times: float = 1.3
    stock_share: float = 0.35  # of an author's works, that a stock string must be in
    stock_surprisal: float = 18.0  # in nats; と思います。 has less
    stock_longest: int = 2000  # characters; a longer work is searched only at its ends
    blending: Blending = _USUAL_BLENDING
    equalising: float = 0.3  # the power with which a varied writer's low scores are made up for


def _view(pair: Any) -> View:
    require(isinstance(pair, list) and len(pair) == 2 and pair[0] in CHARACTER_KINDS, "views")
    orders = pair[1] if isinstance(pair[1], list) else []
    require(orders and all(type(n) is int and 0 < n <= HIGHEST_ORDER for n in orders), "views")
    for order in orders:
        parse_feature_set(f"{pair[0]}-{order}")
    return View(pair[0], tuple(orders))
