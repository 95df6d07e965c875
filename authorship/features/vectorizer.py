"""Frequency tables as a scikit-learn transformer."""

from collections.abc import Iterable, Sequence
from typing import Any, Self

import numpy as np
from sklearn import get_config
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.utils.validation import check_is_fitted

from authorship.errors import InputError
from authorship.features.frequencies import CountTable, Vocabulary
from authorship.features.prose import prepare
from authorship.features.recipe import Recipe, feature_names
from authorship.files import StrPath


class StyleVectorizer(TransformerMixin, BaseEstimator):
    """Turns texts into relative frequencies: a sparse matrix, or a frame after `set_output`.

    Parameters
    ----------
    features : names of feature sets, such as ``["pos-2", "comma"]``.
    spelling : "modern" rewrites old kana, old kanji and iteration marks; "as-written" keeps them.
    narration_only : leave out dialogue in 「」.
    pos_depth : levels of a part-of-speech tag to keep, 1 to 4.
    min_count : items rarer than this in the training texts are pooled into "(other)". By
        default 1 more for every 50,000 characters, from 1 up to 50.
    max_columns : the most items that one feature set keeps; the rest are pooled too.
    counts : give raw counts instead of relative frequencies.
    dictionary : the folder of another UniDic than unidic-lite.
    n_jobs : processes for tokenising; all cores by default.
    """

    _container: str | None = None

    def __init__(
        self,
        features: Sequence[str] | str | None = None,
        *,
        spelling: str = Recipe.spelling,
        narration_only: bool = Recipe.narration_only,
        pos_depth: int = Recipe.pos_depth,
        min_count: int | None = None,
        max_columns: int = Recipe.max_columns,
        counts: bool = False,
        dictionary: StrPath | None = None,
        n_jobs: int | None = None,
    ) -> None:
        self.features = features
        self.spelling = spelling
        self.narration_only = narration_only
        self.pos_depth = pos_depth
        self.min_count = min_count
        self.max_columns = max_columns
        self.counts = counts
        self.dictionary = dictionary
        self.n_jobs = n_jobs

    def recipe(self) -> Recipe:
        """These settings, checked."""
        settings = self.get_params()
        del settings["counts"], settings["n_jobs"]
        return Recipe(**settings | {"features": feature_names(self.features)})

    def fit(self, texts: Iterable[str], y: object = None) -> Self:
        self._fit(texts)
        return self

    def fit_transform(self, texts: Iterable[str], y: object = None) -> Any:
        return self._matrix(self._fit(texts))

    def transform(self, texts: Iterable[str]) -> Any:
        """Shape (texts, columns)."""
        check_is_fitted(self)
        return self._matrix(CountTable.of(prepare(texts, self.recipe_, self.n_jobs), self.recipe_))

    def get_feature_names_out(self, input_features: object = None) -> np.ndarray:
        """Names such as ``pos-2:名詞-普通名詞 助詞-格助詞``."""
        check_is_fitted(self)
        return np.array(self.vocabulary_.names, dtype=object)

    def set_output(self, *, transform: str | None = None) -> Self:
        """As in scikit-learn. Frames cannot hold a sparse matrix, so they get a dense one."""
        self._container = transform or self._container
        return super().set_output(transform=transform)

    def __sklearn_clone__(self) -> Self:
        return super().__sklearn_clone__().set_output(transform=self._container)

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.string, tags.input_tags.two_d_array = True, False
        return tags

    def _fit(self, texts: Iterable[str]) -> CountTable:
        recipe = self.recipe()
        proses = prepare(texts, recipe, self.n_jobs)
        if not proses:
            raise InputError("There are no texts to fit on. Give at least one.")
        table = CountTable.of(proses, recipe)
        self.recipe_, self.vocabulary_ = recipe, Vocabulary.fit(table, recipe).named(proses, recipe)
        return table

    def _matrix(self, table: CountTable) -> Any:
        framed = (self._container or get_config()["transform_output"]) != "default"
        build = self.vocabulary_.dense if framed else self.vocabulary_.sparse
        return build(table, relative=not self.counts)
