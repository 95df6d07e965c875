"""Attribution as a scikit-learn classifier on texts."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Any, ClassVar, Self

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.exceptions import NotFittedError

from authorship.attribution.model import Model
from authorship.attribution.settings import (
    BackgroundLike,
    Classifier,
    Features,
    Seed,
    Settings,
    Spelling,
)
from authorship.attribution.training import train
from authorship.attribution.verdicts import Attributions
from authorship.cases.corpus import Corpus, labelled_corpus
from authorship.errors import AuthorshipError, InputError, OptionError
from authorship.files import StrPath
from authorship.reading.texts import Texts


class UnfittedError(AuthorshipError, NotFittedError):
    """An `Attributor` was asked before it was fitted."""


class Attributor(ClassifierMixin, BaseEstimator):
    """Tells which known author wrote a text, or that none of them did.

    Parameters
    ----------
    features : str, list of str or StyleVectorizer, optional
        Names of feature sets, or a `StyleVectorizer` for its further settings.
    classifier : str or scikit-learn classifier, optional
        With neither features nor classifier, the default method is used. It is the most accurate.
    random_state : int, RandomState or None, default 0
        The same seed gives the same answer.
    n_jobs : int, optional
        Processes for tokenising; all cores by default.
    spelling : {"modern", "as-written"}, optional
        "as-written" keeps old kana, old kanji, iteration marks and typographic variants.
    background : {"literature", "present"}, path or Background, optional
        By default, the shipped one that suits the known texts.

    Examples
    --------
    >>> known = authorship.read_corpus("corpora/sample/known")
    >>> text = authorship.read_text("corpora/sample/disputed/祭り1.txt")
    >>> authorship.Attributor().fit(known).attribute([text])[0].author
    'やさしい敬体'
    """

    # Where scikit-learn routes metadata, a search passes its groups on without being asked to.
    __metadata_request__fit: ClassVar[dict[str, bool]] = {"groups": True}

    def __init__(
        self,
        features: Features = None,
        classifier: Classifier = None,
        random_state: Seed = 0,
        n_jobs: int | None = None,
        *,
        spelling: Spelling = None,
        background: BackgroundLike = None,
    ) -> None:
        self.features = features
        self.classifier = classifier
        self.random_state = random_state
        self.n_jobs = n_jobs
        self.spelling = spelling
        self.background = background

    def fit(
        self,
        X: Texts | None = None,
        y: Iterable[Any] | None = None,
        groups: Iterable[Hashable] | None = None,
        sample_weight: Iterable[float] | None = None,
        *,
        texts: Texts | None = None,
        authors: Iterable[Any] | None = None,
    ) -> Self:
        """Learn from known texts.

        Parameters
        ----------
        X, texts : strings, Paths, Documents, Corpus, Series or DataFrame
            The known texts, under either name. A Path without authors is read as a corpus.
        y, authors : list, optional
            Each text's author, under either name. Documents and DataFrames bring their own.
        groups : list, optional
            Each text's work, where one comes in several texts. Documents, DataFrames and
            `Corpus.texts` bring their own, and copies and excerpts are found without it.
            `GridSearchCV` passes its `groups` on only if metadata routing is enabled, so give
            it one of those, and not plain strings.
        sample_weight : list of float, optional
            A text of weight 0 is left out. The others must weigh the same: each work counts once.

        Returns
        -------
        Attributor
        """
        if (known := texts if X is None else X) is None:
            raise InputError("cases.no-texts")
        settings = Settings.from_arguments(self.get_params(deep=False))
        corpus = labelled_corpus(known, authors if y is None else y, groups)
        if sample_weight is not None:
            corpus = Corpus([corpus[row] for row in _weighted_rows(sample_weight, len(corpus))])
        self.model_ = train(corpus, settings, self.n_jobs).model
        self.classes_ = self.model_.classes_
        return self

    def attribute(
        self, texts: Texts, names: Sequence[str] | None = None, *, together: bool = False
    ) -> Attributions:
        """Give each text a verdict.

        Parameters
        ----------
        texts : strings, Paths, Documents, Series or DataFrame
            A str is the text itself, and a Path is read.
        names : list of str, optional
            What to call the texts in the answers.
        together : bool, default False
            The texts are one person's, and get one answer.

        Returns
        -------
        sequence of Attribution
        """
        return self.fitted_model().attribute(texts, names, self.n_jobs, together=together)

    def predict(self, X: Texts) -> np.ndarray:
        """The closest candidate for each text, however far. `attribute` says whether they fit."""
        return self.fitted_model().predict(X, self.n_jobs)

    def predict_proba(self, X: Texts) -> np.ndarray:
        """Shape (texts, authors), in the order of `classes_`."""
        return self.fitted_model().predict_proba(X, self.n_jobs)

    def save(self, path: StrPath) -> None:
        """Write the model atomically, for `load_model`."""
        self.fitted_model().save(path)

    def fitted_model(self) -> Model:
        if not hasattr(self, "model_"):
            raise UnfittedError("attribution.unfitted")
        return self.model_

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.string, tags.input_tags.two_d_array = True, False
        return tags


def _weighted_rows(sample_weight: Iterable[float], n_texts: int) -> list[int]:
    weights = np.array(list(sample_weight))
    is_numbers = weights.shape == (n_texts,) and weights.dtype.kind in "biuf"
    if not is_numbers or len(set(weights[weights != 0])) != 1 or not weights.min() >= 0:
        raise OptionError("attribution.weights")
    return np.flatnonzero(weights).tolist()
