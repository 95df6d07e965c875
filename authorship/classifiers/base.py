"""The scikit-learn protocol, once for all our classifiers: each only has to learn a predictor."""

from dataclasses import dataclass, fields
from typing import Any, ClassVar, Self, TypeVar, dataclass_transform

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils import Tags, check_random_state
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

from authorship.classifiers.dense import Matrix, dense_batches
from authorship.classifiers.parameters import check_parameters
from authorship.errors import InputError

T = TypeVar("T")


@dataclass_transform(kw_only_default=True, eq_default=False)
def estimator(cls: type[T]) -> type[T]:
    """Make the annotated attributes the keyword parameters, stored as scikit-learn requires."""
    return dataclass(kw_only=True, eq=False, repr=False)(cls)


@estimator
class Classifier(ClassifierMixin, BaseEstimator):
    """A classifier on dense or sparse matrices that predicts through `predictor_`."""

    takes_layout: ClassVar[bool] = False  # whether `fit` takes `groups` and `blocks`

    random_state: Any = None

    def fit(self, X: Matrix, y: Any) -> Self:
        self.predictor_ = self._learn(*self._training_data(X, y))
        return self

    def predict_proba(self, X: Matrix) -> np.ndarray:
        return np.concatenate([self._probabilities(rows) for rows in dense_batches(self._asked(X))])

    def predict(self, X: Matrix) -> np.ndarray:
        best = self.predict_proba(X).argmax(axis=1)
        return self.classes_[best]

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        """As in scikit-learn, without its slow inspection of the constructor."""
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def check(self) -> None:
        """Raise `OptionError` if a parameter has an impossible value."""
        check_parameters(self.get_params())

    def warm_up(self) -> None:
        """Compile whatever a fit will need."""

    def _learn(self, X: Matrix, labels: np.ndarray) -> Any:
        """The predictor for float64 rows, and labels that index `classes_`."""
        raise NotImplementedError

    def _probabilities(self, rows: np.ndarray) -> np.ndarray:
        return self.predictor_.predict_proba(rows)

    def _seed(self) -> int:
        if isinstance(self.random_state, int | np.integer):
            return int(self.random_state)
        return int(check_random_state(self.random_state).randint(2**31 - 1))

    def _training_data(self, X: Matrix, y: Any) -> tuple[Matrix, np.ndarray]:
        self.check()
        if self._is_plain(X) and _are_integers(y, len(X)):
            self.n_features_in_ = X.shape[1]
        else:
            X, y = validate_data(self, X, y, **self._accepted())
            if not _are_integers(y, len(y)):  # it would take many authors for a regression
                check_classification_targets(y)
        return X, self._number_classes(y)

    def _number_classes(self, y: np.ndarray) -> np.ndarray:
        self.classes_, labels = np.unique(y, return_inverse=True)
        if len(self.classes_) < 2:
            raise InputError("classifier.error.one-class")
        return labels

    def _asked(self, X: Matrix) -> Matrix:
        if hasattr(self, "predictor_") and self._is_plain(X) and X.shape[1] == self.n_features_in_:
            return X
        check_is_fitted(self)
        return validate_data(self, X, reset=False, **self._accepted())

    def _is_plain(self, X: Matrix) -> bool:
        """Whether `X` can skip scikit-learn's checks, which take longer than a small fit."""
        is_matrix = type(X) is np.ndarray and X.ndim == 2 and X.dtype == np.float64 and X.size > 0
        return is_matrix and not hasattr(self, "feature_names_in_") and bool(np.isfinite(X).all())

    def _accepted(self) -> dict[str, Any]:
        finite = "allow-nan" if self.__sklearn_tags__().input_tags.allow_nan else True
        return {"accept_sparse": "csr", "dtype": np.float64, "ensure_all_finite": finite}

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.sparse = True
        return tags


def _are_integers(y: Any, count: int) -> bool:
    return type(y) is np.ndarray and y.shape == (count,) and y.dtype.kind in "iub"
