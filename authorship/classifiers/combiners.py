"""Voting, and stacking (Wolpert 1992) with non-negative weights (Breiman 1996)."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, NamedTuple, Self

import numpy as np
from scipy.optimize import nnls

from authorship.classifiers.base import Classifier, estimator
from authorship.classifiers.dense import Matrix, dense_batches
from authorship.classifiers.export import export_predictor
from authorship.classifiers.fitting import fit_classifier, unfitted, warm_up
from authorship.classifiers.predictors.committee import CommitteePredictor
from authorship.errors import OptionError, unknown_name
from authorship.splits import work_folds


class _Voter(NamedTuple):
    """A member, and the columns of the feature set that it sees."""

    classifier: Any
    start: int
    stop: int


@estimator
class _Combiner(Classifier):
    """`members` is a string such as "random-forest@pos-2+logistic", or a list.

    A member that names no feature set is fitted once on each. A list may also hold scikit-learn
    classifiers, alone or as (classifier, feature set).
    """

    takes_layout: ClassVar[bool] = True

    members: str | Sequence[Any] = "random-forest+logistic"

    def fit(
        self, X: Matrix, y: Any, groups: Any = None, blocks: Mapping[str, slice] | None = None
    ) -> Self:
        """`groups` names each row's work, and `blocks` each feature set's columns."""
        X, labels = self._training_data(X, y)
        voters, seed = self._voters(blocks or {"all": slice(None)}, X.shape[1]), self._seed()
        works = np.arange(len(labels)) if groups is None else np.asarray(groups)
        fitted = [_fit_voter(voter, X, labels, works, seed) for voter in voters]
        self.predictor_ = CommitteePredictor(
            members=tuple(export_predictor(member) or member for member in fitted),
            starts=np.array([voter.start for voter in voters], np.int32),
            stops=np.array([voter.stop for voter in voters], np.int32),
            weights=self._weights(voters, X, labels, works, seed),
            hard=getattr(self, "voting", "soft") == "hard",
        )
        return self

    def check(self) -> None:
        super().check()
        for classifier, _ in self._members():
            if not hasattr(unfitted(classifier), "predict_proba"):
                raise OptionError("classifier.error.no-probabilities", member=classifier)

    def warm_up(self) -> None:
        for classifier, _ in self._members():
            warm_up(classifier)

    def _members(self) -> list[tuple[Any, str]]:
        listed = self.members.split("+") if isinstance(self.members, str) else self.members
        return [_parse_member(member) for member in listed]

    def _voters(self, blocks: Mapping[str, slice], n_columns: int) -> list[_Voter]:
        voters = []
        for classifier, wanted in self._members():
            if wanted and wanted not in blocks:
                raise unknown_name("classifier.kind.member-features", wanted, blocks)
            spans = (blocks[name].indices(n_columns) for name in ([wanted] if wanted else blocks))
            voters += [_Voter(classifier, start, stop) for start, stop, _ in spans if start < stop]
        if not voters:
            raise OptionError("classifier.error.no-columns", members=self.members)
        return voters

    def _weights(
        self, voters: list[_Voter], X: Matrix, labels: np.ndarray, works: np.ndarray, seed: int
    ) -> np.ndarray:
        return np.full(len(voters), 1 / len(voters))


@estimator
class Voting(_Combiner):
    """The members' mean probabilities; or, if `voting` is "hard", their shares of first places."""

    voting: str = "soft"


@estimator
class Stacking(_Combiner):
    """A soft vote with the weights that best predict works held out in `n_folds` inner folds.

    One weight per member can be learnt from 30 rows, where a weight per member and pair of classes
    cannot. The weights are drawn towards equality, and are equal if no work can be held out.
    """

    n_folds: int = 5

    def _weights(
        self, voters: list[_Voter], X: Matrix, labels: np.ndarray, works: np.ndarray, seed: int
    ) -> np.ndarray:
        classes = np.eye(len(self.classes_))
        outputs, truths = [np.eye(len(voters))], [super()._weights(voters, X, labels, works, seed)]
        for train, test in work_folds(labels, works, self.n_folds, seed):
            known, asked = (X[train], labels[train], works[train]), X[test]
            answers = [_ask(_fit_voter(voter, *known, seed), voter, asked) for voter in voters]
            outputs.append(np.stack([answer.ravel() for answer in answers], axis=1))
            truths.append(classes[labels[test]].ravel())
        weights = nnls(np.concatenate(outputs), np.concatenate(truths))[0]
        return weights / weights.sum()


def _parse_member(member: Any) -> tuple[Any, str]:
    if isinstance(member, str):
        name, _, block = member.partition("@")
        return name.strip(), block.strip()
    return member if isinstance(member, tuple) and len(member) == 2 else (member, "")


def _fit_voter(voter: _Voter, X: Matrix, labels: np.ndarray, works: np.ndarray, seed: int) -> Any:
    columns = X[:, voter.start : voter.stop]
    return fit_classifier(voter.classifier, columns, labels, groups=works, random_state=seed)


def _ask(fitted: Any, voter: _Voter, X: Matrix) -> np.ndarray:
    batches = dense_batches(X[:, voter.start : voter.stop])
    return np.concatenate([fitted.predict_proba(rows) for rows in batches])
