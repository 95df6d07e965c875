"""Frequency tables as a scikit-learn transformer."""

from collections.abc import Sequence, Sized
from typing import Any, Self

import numpy as np
from scipy.sparse import csr_matrix
from sklearn import get_config
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.utils.validation import check_is_fitted

from authorship.errors import InputError
from authorship.features.recipe import Recipe, Words
from authorship.features.table import FeatureTable
from authorship.reading.texts import Texts, as_rows
from authorship.tokens.mecab import DictionaryLike


class StyleVectorizer(TransformerMixin, BaseEstimator):
    """Turn texts into relative frequencies: a sparse matrix, or a frame after `set_output`.

    Any function that takes `features` also takes one of these, for the settings that it holds.

    Parameters
    ----------
    features : str or list of str, optional
        Names of feature sets, such as ``["pos-2", "comma"]``. By default char-1, char-2, word-1,
        pos-2, comma and phrase.
    spelling : {"modern", "as-written"}
        "modern" rewrites old kana, old kanji and iteration marks before counting.
    narration_only : bool
        Leave out dialogue in 「」.
    pos_depth : int
        Levels of a part-of-speech tag to keep, 1 to 4.
    min_count : int, optional
        Items rarer than this in the training texts are pooled into "(other)". By default 1 more
        for every 50,000 characters, from 1 up to 50.
    max_columns : int
        The most items that one feature set keeps; the rest are pooled too.
    counts : bool
        Give raw counts instead of relative frequencies. Measures, such as richness, stay the same.
    count_words : list of str, or the path of a file, optional
        Words or phrases that each get a column, in the set word-list. It is added to `features`,
        or used alone if none are named.
    ignore_words : list of str, or the path of a file, optional
        Words or phrases to leave out, along with every item that overlaps one.
    dictionary : str or Path, optional
        The folder of another UniDic than unidic-lite.
    user_dictionary : str or Path, optional
        Further words for MeCab: a compiled ``.dic``, MeCab's CSV, or a file with a word to a line.
    n_jobs : int, optional
        Processes to use; all cores by default.

    Examples
    --------
    >>> vectorizer = authorship.StyleVectorizer("particle")
    >>> vectorizer.fit_transform(["猫が走る", "猫が犬を見た"]).toarray().tolist()
    [[1.0, 0.0, 0.0], [0.5, 0.5, 0.0]]
    >>> vectorizer.get_feature_names_out().tolist()
    ['particle:が', 'particle:を', 'particle:(other)']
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
        count_words: Words = None,
        ignore_words: Words = None,
        dictionary: DictionaryLike = None,
        user_dictionary: DictionaryLike = None,
        n_jobs: int | None = None,
    ) -> None:
        self.features = features
        self.spelling = spelling
        self.narration_only = narration_only
        self.pos_depth = pos_depth
        self.min_count = min_count
        self.max_columns = max_columns
        self.counts = counts
        self.count_words = count_words
        self.ignore_words = ignore_words
        self.dictionary = dictionary
        self.user_dictionary = user_dictionary
        self.n_jobs = n_jobs

    def recipe(self) -> Recipe:
        """These settings, checked."""
        settings = self.get_params()
        del settings["counts"], settings["n_jobs"]
        return Recipe.of(**settings)

    def fit(self, X: Texts, y: object = None) -> Self:
        """Choose the columns. `X` holds strings, Paths or Documents, or is a Corpus or a frame."""
        self._fit(X)
        return self

    def fit_transform(self, X: Texts, y: object = None) -> Any:
        """The same as `fit` and then `transform`, but counting only once."""
        return self._matrix(self._fit(X))

    def transform(self, X: Texts) -> Any:
        """Shape (texts, columns)."""
        check_is_fitted(self)
        return self._matrix(FeatureTable.of(_texts(X), self.recipe_, self.vocabulary_, self.n_jobs))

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

    def _fit(self, X: Texts) -> FeatureTable:
        recipe, texts = self.recipe(), _texts(X)
        if not texts:
            raise InputError("features.no-texts")
        table = FeatureTable.fit(texts, recipe, self.n_jobs)
        self.recipe_, self.vocabulary_ = recipe, table.vocabulary
        return table

    def _matrix(self, table: FeatureTable) -> Any:
        matrix = csr_matrix(table.cells(relative=not self.counts), table.shape)
        framed = (self._container or get_config()["transform_output"]) != "default"
        return matrix.toarray() if framed else matrix


def _texts(X: Texts) -> list[str]:
    documents = as_rows(X)
    if isinstance(X, Sized) and len(X) != len(documents):
        raise InputError("features.several-in-file", rows=len(X), texts=len(documents))
    return [document.text for document in documents]
