"""A classifier on a frequency table, once fitted. One from the catalogue needs only NumPy."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from authorship.attribution.contributions import Contributions, unpacked_rates
from authorship.classifiers.predictors.base import Predictor
from authorship.classifiers.predictors.restoring import restore_predictor
from authorship.errors import ModelError
from authorship.features.frequencies import CountTable, Vocabulary
from authorship.features.keys import find_keys
from authorship.features.prose import Prose
from authorship.features.recipe import Recipe
from authorship.records import Record, array, field

_FLOOR = 0.005  # no classifier is trusted to rule an author out
_CELLS = 1 << 22  # of a dense table, held at a time


@dataclass(frozen=True, eq=False)
class FrequencyScorer:
    """Scores are the log probabilities that `chooser` gives. Only a `Predictor` can be saved."""

    recipe: Recipe
    vocabulary: Vocabulary
    rates: np.ndarray
    chooser: Any

    @property
    def predictor(self) -> Predictor | None:
        return self.chooser if isinstance(self.chooser, Predictor) else None

    def scores(self, proses: Sequence[Prose]) -> np.ndarray:
        """Shape (texts, authors)."""
        batches = (proses[start : start + self.step] for start in range(0, len(proses), self.step))
        tables = (self.vocabulary.dense(CountTable.of(batch, self.recipe)) for batch in batches)
        return np.vstack([np.zeros((0, self.rates.shape[1])), *map(self.score_rows, tables)])

    def score_rows(self, rows: np.ndarray) -> np.ndarray:
        """The scores of dense rows of the table."""
        return np.log(np.asarray(self.chooser.predict_proba(rows), np.float64) + _FLOOR)

    def evidence(self, prose: Prose) -> list[Contributions]:
        """An item's effect is what the scores lose when it alone is taken out of the text."""
        table = CountTable.of([prose], self.recipe)
        row, found = self.vocabulary.dense(table), []
        for name, block in self.vocabulary.blocks.items():
            items, counts = self.vocabulary.items[name], table.sets[name]
            places = find_keys(counts.items, items)
            present = np.flatnonzero(places >= 0)
            columns = present + block.start
            effects = self.score_rows(row) - self._without(row, columns)
            rates = unpacked_rates(self.rates[columns])
            found.append(
                Contributions(name, items[present], counts.values[places[present]], effects, rates)
            )
        return found

    def to_record(self) -> Record:
        if self.predictor is None:
            raise ModelError("storage.foreign", name=type(self.chooser.estimator).__name__)
        vocabulary, predictor = self.vocabulary.to_record(), self.predictor.to_record()
        return {"vocabulary": vocabulary, "rates": self.rates, "predictor": predictor}

    @classmethod
    def from_record(cls, record: Record, recipe: Recipe, n_authors: int) -> "FrequencyScorer":
        vocabulary = Vocabulary.from_record(field(record, "vocabulary", dict), recipe)
        rates = array(record, "rates", np.uint16, vocabulary.width, n_authors)
        return cls(
            recipe,
            vocabulary,
            rates,
            restore_predictor(field(record, "predictor", dict), *rates.shape),
        )

    @property
    def step(self) -> int:
        """How many rows to make dense at a time."""
        return max(1, _CELLS // self.vocabulary.width)

    def _without(self, row: np.ndarray, columns: np.ndarray) -> np.ndarray:
        scores = [np.zeros((0, self.rates.shape[1]))]
        for start in range(0, len(columns), self.step):
            gone = columns[start : start + self.step]
            rows = np.repeat(row, len(gone), axis=0)
            rows[np.arange(len(gone)), gone] = 0
            scores.append(self.score_rows(rows))
        return np.vstack(scores)
