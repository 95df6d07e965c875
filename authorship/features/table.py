"""A whole corpus as one named table, made without scikit-learn."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from authorship.features.frequencies import CountTable, Vocabulary
from authorship.features.prose import prepare
from authorship.features.recipe import Recipe


@dataclass(frozen=True)
class FeatureTable:
    """`values` has a row for each of the corpus's texts, as `StyleVectorizer` gives them."""

    corpus: Any
    columns: tuple[str, ...]
    values: np.ndarray

    @classmethod
    def of(
        cls, corpus: Any, recipe: Recipe, *, counts: bool = False, n_jobs: int | None = None
    ) -> "FeatureTable":
        proses = prepare(corpus.texts, recipe, n_jobs)
        table = CountTable.of(proses, recipe)
        vocabulary = Vocabulary.fit(table, recipe).named(proses, recipe)
        values = vocabulary.dense(table, relative=not counts)
        return cls(corpus, vocabulary.names, values.astype(np.int64) if counts else values)
