"""The default method once fitted. It needs only NumPy."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import NamedTuple

import numpy as np

from authorship.attribution.calibration.kinds import Kinds, measure_kinds
from authorship.attribution.contributions import Contributions, unpacked_rates
from authorship.attribution.default.blending import Blending
from authorship.attribution.default.lexicon import Lexicon, Rows
from authorship.attribution.default.ngrams import as_items, in_batches
from authorship.attribution.default.weights import Weights
from authorship.attribution.default.work_table import Postings
from authorship.attribution.passages import parts
from authorship.cases.prepared import PreparedText
from authorship.features.counting import occurrences
from authorship.features.prose import Prose
from authorship.records import Record, array, constants, field, require
from authorship.threads import in_threads


class Scores(NamedTuple):
    """Of shape (texts, authors): the scores of the texts' wording, and of the texts as typed."""

    wording: np.ndarray
    typed: np.ndarray
    kinds: Kinds

    def pick(self, rows: np.ndarray | slice) -> "Scores":
        return Scores(self.wording[rows], self.typed[rows], self.kinds.pick(rows))

    def pooled(self, pieces: Sequence[float] | np.ndarray) -> "Scores":
        """The same, for texts that were each put together from so many separate ones."""
        return self._replace(kinds=self.kinds._replace(pieces=np.asarray(pieces, float)))


@dataclass(frozen=True, eq=False)
class DefaultScorer:
    """`wording` gives a score for each author and then the text's genre; `typed`, a score alone.

    `rates` are how often each author uses each column of `typed`. A text longer than `longest` is
    scored in parts, and their scores averaged, because nothing longer was ever tried.
    """

    lexicon: Lexicon
    wording: Weights
    typed: Weights
    rates: Postings
    longest: int
    blending: Blending
    factors: np.ndarray  # on each author's blend

    @property
    def n_authors(self) -> int:
        return self.typed.n_outputs

    @property
    def n_genres(self) -> int:
        return self.wording.n_outputs - self.n_authors

    def measure(self, texts: Sequence[str]) -> Scores:
        cut = [parts(text, self.longest) if len(text) > self.longest else [text] for text in texts]
        pieces = in_batches([piece for own in cut for piece in own])
        widths = [self.n_authors, self.n_authors, self.n_genres]
        no_rows = np.zeros((0, sum(widths) + len(self.lexicon.counting.views)))
        outputs = np.vstack([no_rows, *in_threads(self._outputs, pieces)])
        if len(outputs) > len(texts):
            sizes = np.array(list(map(len, cut)))
            outputs = np.add.reduceat(outputs, np.cumsum(sizes) - sizes) / sizes[:, None]
        typed, wording, genres, unlisted = np.split(outputs, np.cumsum(widths), axis=1)
        return Scores(wording, typed, measure_kinds(texts, unlisted, genres))

    def measure_prepared(self, texts: Sequence[PreparedText]) -> Scores:
        scores = self.measure([text.prose.text for text in texts])
        return scores.pooled([text.pieces for text in texts])

    def blend(self, scores: Scores) -> np.ndarray:
        """The scores that choose among candidates."""
        limits = self.blending.limits(scores.kinds)
        return self.factors * self.blending.blend(scores.wording, scores.typed, limits)

    def scores(self, proses: Sequence[Prose]) -> np.ndarray:
        """Shape (texts, authors)."""
        return self.blend(self.measure([prose.text for prose in proses]))

    def evidence(self, prose: Prose) -> list[Contributions]:
        """The effects add up to the scores."""
        sets = [
            (f"{kind}-{order}", view, *np.unique(keys, return_counts=True))
            for view, (kind, orders) in enumerate(self.lexicon.counting.all_views)
            for order in orders
            for keys in occurrences(prose, f"{kind}-{order}", 0)[:1]
        ]
        items = np.concatenate([as_items(keys, view) for _, view, keys, _ in sets])
        effects, columns = self._effects(prose.text, items), self.lexicon.columns_of(items)
        rates = self.rates.table(np.maximum(columns, 0), self.n_authors) * (columns >= 0)[:, None]
        found, first = [], 0
        for name, _, keys, counts in sets:
            rows = first + np.flatnonzero(effects[first : first + len(keys)].any(axis=1))
            own = keys[rows - first], counts[rows - first]
            found.append(Contributions(name, *own, effects[rows], unpacked_rates(rates[rows])))
            first += len(keys)
        return found

    def to_record(self) -> Record:
        parts = ("lexicon", "wording", "typed", "rates")
        recorded = {name: getattr(self, name).to_record() for name in parts}
        return vars(self) | recorded | {"blending": asdict(self.blending)}

    @classmethod
    def from_record(cls, record: Record, n_authors: int) -> "DefaultScorer":
        lexicon = Lexicon.from_record(field(record, "lexicon", dict))
        require(len(lexicon.items), "items")
        wording = Weights.from_record(field(record, "wording", dict), len(lexicon.items))
        typed = Weights.from_record(field(record, "typed", dict), len(lexicon))
        require(wording.n_outputs >= typed.n_outputs == n_authors, "weights")
        rates = Postings.from_record(
            field(record, "rates", dict), len(lexicon), n_authors, np.uint16
        )
        longest = field(record, "longest", int)
        blending = constants(record, "blending", Blending)
        require(100 <= longest < 1e9, "default")
        factors = array(record, "factors", np.float64, n_authors)
        require(((factors > 0) & (factors < 100)).all(), "factors")
        return cls(lexicon, wording, typed, rates, longest, blending, factors)

    def _outputs(self, batch: Sequence[str]) -> np.ndarray:
        """A row for each text, with the parts that `measure` takes apart."""
        wording, typed, unlisted = self.lexicon.vectors(self.lexicon.count_batch(batch))
        return np.hstack([self.typed.outputs(typed), self.wording.outputs(wording), unlisted])

    def _effects(self, text: str, items: np.ndarray) -> np.ndarray:
        """Each author's blend is some mixture of the two scores, so their effects mix the same."""
        pieces, columns = parts(text, self.longest), self.lexicon.columns_of(items)
        batches = list(map(self.lexicon.vectors, self.lexicon.count(pieces)))
        wording, typed = (
            _summed(rows, columns)[:, None] / len(pieces) * weights.of_columns(columns)
            for weights, rows in (
                (self.wording, [each.wording for each in batches]),
                (self.typed, [each.typed for each in batches]),
            )
        )
        wording = wording[:, : self.n_authors]
        gaps = np.abs(typed.sum(axis=0) - wording.sum(axis=0))
        [limit] = self.blending.limits(self.measure([text]).kinds)
        shares = self.blending.share * np.minimum(1, limit / np.maximum(gaps, 1e-12))
        return self.factors * (wording + shares * (typed - wording))


def _summed(batches: Sequence[Rows], columns: np.ndarray) -> np.ndarray:
    """The sum of all the vectors in each of these columns; 0 for the column -1."""
    size = columns.max(initial=0) + 1
    sums = [np.bincount(rows.columns, rows.values, size)[columns] for rows in batches]
    return np.sum(sums, axis=0) * (columns >= 0)
