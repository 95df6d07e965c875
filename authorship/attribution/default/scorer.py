"""The default method once fitted. It needs only NumPy."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from authorship.attribution.calibration.kinds import Kinds, measure_kinds
from authorship.attribution.contributions import Contributions, unpacked_rates
from authorship.attribution.default.lexicon import Lexicon, Rows
from authorship.attribution.default.ngrams import as_items, in_batches
from authorship.attribution.default.weights import Postings, Weights
from authorship.attribution.passages import parts
from authorship.features.batches import in_threads
from authorship.features.counting import occurrences
from authorship.features.prose import Prose
from authorship.records import Record, field, require


@dataclass(frozen=True, eq=False)
class Linear:
    """Scores that are linear in a text's vector."""

    lexicon: Lexicon
    weights: Weights

    def vectors(self, batch: Sequence[str]) -> Rows:
        return self.lexicon.vectors(self.lexicon.count_batch(batch))

    def effects(self, pieces: Sequence[str], items: np.ndarray) -> np.ndarray:
        """Shape (items, outputs): what each adds to the mean of the pieces' outputs."""
        vector = np.zeros(len(self.lexicon) + 1)  # the last is for items without a column
        for rows in map(self.lexicon.vectors, self.lexicon.count(pieces)):
            vector += np.bincount(rows.columns, rows.values / len(pieces), len(vector))
        columns = self.lexicon.columns_of(items)
        return vector[columns, None] * self.weights.of_columns(np.maximum(columns, 0))

    def to_record(self) -> Record:
        return {"lexicon": self.lexicon.to_record(), "weights": self.weights.to_record()}

    @classmethod
    def from_record(cls, record: Record) -> "Linear":
        lexicon = Lexicon.from_record(field(record, "lexicon", dict))
        require(len(lexicon), "items")
        return cls(lexicon, Weights.from_record(field(record, "weights", dict), len(lexicon)))


class Scores(NamedTuple):
    """Of shape (texts, authors): the scores of the texts' wording, and of the texts as typed."""

    wording: np.ndarray
    typed: np.ndarray
    kinds: Kinds

    def pick(self, rows: np.ndarray | slice) -> "Scores":
        return Scores(self.wording[rows], self.typed[rows], self.kinds.pick(rows))


@dataclass(frozen=True, eq=False)
class DefaultScorer:
    """`wording` gives a score for each author and then the text's genre; `typed`, a score alone.

    `rates` are how often each author uses each column of `typed`. A text longer than `longest` is
    scored in parts, and their scores averaged, because nothing longer was ever tried.
    """

    wording: Linear
    typed: Linear
    rates: Postings
    longest: int
    typed_share: float
    typed_reach: float

    @property
    def n_authors(self) -> int:
        return self.typed.weights.n_outputs

    def measure(self, texts: Sequence[str]) -> Scores:
        cut = [parts(text, self.longest) if len(text) > self.longest else [text] for text in texts]
        pieces = in_batches([piece for own in cut for piece in own])
        width = self.n_authors + self.wording.weights.n_outputs + 1
        outputs = np.vstack([np.zeros((0, width)), *in_threads(self._outputs, pieces)])
        if len(outputs) > len(texts):
            sizes = np.array(list(map(len, cut)))
            outputs = np.add.reduceat(outputs, np.cumsum(sizes) - sizes) / sizes[:, None]
        typed, wording, genres = np.split(
            outputs[:, :-1], [self.n_authors, 2 * self.n_authors], axis=1
        )
        return Scores(wording, typed, measure_kinds(texts, outputs[:, -1], genres))

    def blend(self, wording: np.ndarray, typed: np.ndarray) -> np.ndarray:
        """The scores that choose among candidates. Typing can tip a balance, and no more."""
        reach = self.typed_reach
        return wording + self.typed_share * np.clip(typed - wording, -reach, reach)

    def scores(self, proses: Sequence[Prose]) -> np.ndarray:
        """Shape (texts, authors)."""
        return self.blend(*self.measure([prose.text for prose in proses])[:2])

    def evidence(self, prose: Prose) -> list[Contributions]:
        """The effects add up to the scores."""
        sets = [
            (f"{kind}-{order}", view, *np.unique(keys, return_counts=True))
            for view, (kind, orders) in enumerate(self.typed.lexicon.counting.views)
            for order in orders
            for keys in occurrences(prose, f"{kind}-{order}", 0)[:1]
        ]
        items = np.concatenate([as_items(keys, view) for _, view, keys, _ in sets])
        effects, columns = self._effects(prose.text, items), self.typed.lexicon.columns_of(items)
        rates = self.rates.table(np.maximum(columns, 0), self.n_authors) * (columns >= 0)[:, None]
        found, first = [], 0
        for name, _, keys, counts in sets:
            rows = first + np.flatnonzero(effects[first : first + len(keys)].any(axis=1))
            own = keys[rows - first], counts[rows - first]
            found.append(Contributions(name, *own, effects[rows], unpacked_rates(rates[rows])))
            first += len(keys)
        return found

    def to_record(self) -> Record:
        return vars(self) | {n: getattr(self, n).to_record() for n in ("wording", "typed", "rates")}

    @classmethod
    def from_record(cls, record: Record, n_authors: int) -> "DefaultScorer":
        wording, typed = (Linear.from_record(field(record, n, dict)) for n in ("wording", "typed"))
        require(wording.weights.n_outputs >= typed.weights.n_outputs == n_authors, "weights")
        rates = Postings.from_record(
            field(record, "rates", dict), len(typed.lexicon), n_authors, np.uint16
        )
        longest = field(record, "longest", int)
        share, reach = (field(record, name, float) for name in ("typed_share", "typed_reach"))
        require(100 <= longest < 1e9 and 0 <= share <= 1 and 0 <= reach < 1e6, "default")
        return cls(wording, typed, rates, longest, share, reach)

    def _outputs(self, batch: Sequence[str]) -> np.ndarray:
        """The typed scores, the wording's scores and genre, and its unlisted share."""
        wording, typed = self.wording.vectors(batch), self.typed.vectors(batch)
        outputs = self.typed.weights.outputs(typed), self.wording.weights.outputs(wording)
        return np.column_stack([*outputs, 1 - wording.squares()])

    def _effects(self, text: str, items: np.ndarray) -> np.ndarray:
        """Each author's blend is some mixture of the two scores, so their effects mix the same."""
        pieces = parts(text, self.longest)
        wording = self.wording.effects(pieces, items)[:, : self.n_authors]
        typed = self.typed.effects(pieces, items)
        gaps = np.abs(typed.sum(axis=0) - wording.sum(axis=0))
        shares = self.typed_share * np.minimum(1, self.typed_reach / np.maximum(gaps, 1e-12))
        return wording + shares * (typed - wording)
