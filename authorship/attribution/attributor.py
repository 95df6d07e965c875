"""Attribution as a scikit-learn classifier on texts."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Any, Self

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.exceptions import NotFittedError

from authorship.attribution.default.background import Background
from authorship.attribution.model import Model
from authorship.attribution.settings import Settings
from authorship.attribution.training import train
from authorship.attribution.verdicts import Attributions
from authorship.cases.corpus import labelled_corpus
from authorship.errors import AuthorshipError
from authorship.files import StrPath
from authorship.reading.texts import Texts


class UnfittedError(AuthorshipError, NotFittedError):
    """An `Attributor` was asked before it was fitted."""


class Attributor(ClassifierMixin, BaseEstimator):
    """Tells which known author wrote a text, or that none of them did.

    Parameters
    ----------
    features : names of feature sets, or a `StyleVectorizer` for its further settings.
    classifier : a name from the catalogue, or any scikit-learn classifier. With neither features
        nor classifier, the default method is used; it is the most accurate.
    random_state : the same seed gives the same answer.
    n_jobs : processes for tokenising; all cores by default.
    spelling : "as-written" keeps old kana, old kanji and iteration marks.
    background : what `learn_background` returned, or its file, in place of the shipped one.
    """

    def __init__(
        self,
        features: Any = None,
        classifier: Any = None,
        random_state: int | None = 0,
        n_jobs: int | None = None,
        *,
        spelling: str | None = None,
        background: Background | StrPath | None = None,
    ) -> None:
        self.features = features
        self.classifier = classifier
        self.random_state = random_state
        self.n_jobs = n_jobs
        self.spelling = spelling
        self.background = background

    def fit(
        self, texts: Texts, authors: Iterable[Any], groups: Iterable[Hashable] | None = None
    ) -> Self:
        """`groups` names each text's work, where one work comes in several texts."""
        options = self.get_params(deep=False)
        del options["n_jobs"]
        if self.spelling is None:
            del options["spelling"]
        self.model_ = train(
            labelled_corpus(texts, authors, groups), Settings.of(**options), self.n_jobs
        )[0]
        self.classes_ = self.model_.classes_
        return self

    def attribute(self, texts: Texts, names: Sequence[str] | None = None) -> Attributions:
        """A verdict for each text, with its reason."""
        return self.fitted_model().attribute(texts, names, self.n_jobs)

    def predict(self, texts: Texts) -> np.ndarray:
        """The closest candidate for each text, however far. `attribute` says whether they fit."""
        return self.fitted_model().predict(texts, self.n_jobs)

    def predict_proba(self, texts: Texts) -> np.ndarray:
        """Shape (texts, authors), in the order of `classes_`."""
        return self.fitted_model().predict_proba(texts, self.n_jobs)

    def save(self, path: StrPath) -> None:
        """Write the model atomically, for `load_model`."""
        self.fitted_model().save(path)

    def fitted_model(self) -> Model:
        if not hasattr(self, "model_"):
            raise UnfittedError("This Attributor is not fitted. Call fit(texts, authors) first.")
        return self.model_

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.string, tags.input_tags.two_d_array = True, False
        return tags
