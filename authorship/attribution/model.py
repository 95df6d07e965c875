"""A fitted model: plain arrays that answer the same before and after saving."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np

from authorship.attribution import rules
from authorship.attribution.calibration.choice import ChoiceCalibration, TrackRecord
from authorship.attribution.calibration.ratios import RatioCalibration
from authorship.attribution.default.scorer import DefaultScorer, Scores
from authorship.attribution.frequency import FrequencyScorer
from authorship.attribution.hands import has_two_hands
from authorship.attribution.storage.archive import read_archive, write_archive
from authorship.attribution.storage.model_record import model_record, restore_parts
from authorship.attribution.verdicts import (
    UNWEIGHED,
    VERDICTS,
    Attribution,
    Attributions,
    passages_of,
)
from authorship.cases.disputed import prepare_disputed
from authorship.cases.known_texts import KnownTexts
from authorship.cases.prepared import PreparedText
from authorship.errors import InputError
from authorship.features.prose import Prose, lengths_of
from authorship.features.recipe import Recipe
from authorship.files import StrPath
from authorship.reading.document import Document
from authorship.reading.texts import Texts, as_rows, index_of
from authorship.records import Record
from authorship.tokens.mecab import DictionaryLike


class Weighing(NamedTuple):
    """Of shape (texts, candidates), but for the default method's `scores` that they came from."""

    probabilities: np.ndarray
    log_ratios: np.ndarray
    scores: Scores


@dataclass(frozen=True, eq=False, repr=False)
class Model:
    """The `default` method always judges whether a candidate fits, which a classifier cannot do.

    The `classifier`, if there is one, chooses among the candidates. `method` records the default
    method's constants and its background's identity.
    """

    authors: tuple[str, ...]
    recipe: Recipe
    settings: Mapping[str, Any]
    method: Record
    default: DefaultScorer
    classifier: FrequencyScorer | None
    choice: ChoiceCalibration
    ratios: RatioCalibration
    well_known: np.ndarray  # for each author: is there enough text to name them?
    known: KnownTexts

    @property
    def scorer(self) -> DefaultScorer | FrequencyScorer:
        """The one that chooses."""
        return self.classifier or self.default

    @property
    def classes_(self) -> np.ndarray:
        """The authors, in the order of `predict_proba`'s columns."""
        return np.array(self.authors)

    def attribute(
        self,
        texts: Texts,
        names: Sequence[str] | None = None,
        n_jobs: int | None = None,
        *,
        together: bool = False,
    ) -> Attributions:
        """A verdict for each text; or, `together`, one for all of them as one person's."""
        documents = as_rows(texts)
        if names is not None:
            if len(names) != len(documents):
                raise InputError("attribution.name-count", texts=len(documents), given=len(names))
            documents = [replace(d, name=name) for d, name in zip(documents, names, strict=True)]
        answers = self.judge(self.prepare(documents, n_jobs, together=together))
        return Attributions(answers, index_of(texts, len(answers)))

    def predict_proba(self, texts: Texts, n_jobs: int | None = None) -> np.ndarray:
        """Shape (texts, authors): probabilities among the candidates."""
        proses = [text.prose for text in self.prepare(as_rows(texts), n_jobs)]
        return self.choice.probabilities(self.scorer.scores(proses), lengths_of(proses))

    def predict(self, texts: Texts, n_jobs: int | None = None) -> np.ndarray:
        """The closest candidate for each text, however far. `attribute` says whether they fit."""
        return self.classes_[self.predict_proba(texts, n_jobs).argmax(axis=1)]

    def save(self, path: StrPath) -> None:
        """Write the model atomically, for `load_model`."""
        write_archive(path, "model", model_record(vars(self)))

    def prepare(
        self, documents: Sequence[Document], n_jobs: int | None = None, *, together: bool = False
    ) -> list[PreparedText]:
        """Disputed texts made ready as the known ones were, and screened against them."""
        return prepare_disputed(documents, self.recipe, self.known, n_jobs, together=together)

    def weigh(self, proses: Sequence[Prose], scores: Scores | None = None) -> Weighing:
        """The evidence on each text. `scores` stand in for the default method's own."""
        scores = scores or self.default.measure([prose.text for prose in proses])
        choosing = self.classifier.scores(proses) if self.classifier else self.default.blend(scores)
        probabilities = self.choice.probabilities(choosing, lengths_of(proses))
        return Weighing(probabilities, self.ratios.log_ratios(scores), scores)

    def judge(
        self,
        texts: Sequence[PreparedText],
        scores: Scores | None = None,
        *,
        chances: np.ndarray | float = 1.0,
        two_hands: np.ndarray | None = None,
    ) -> list[Attribution]:
        """`attribute`, for texts that are prepared.

        A text that was picked for its score, among several `chances`, needs more evidence.
        `two_hands` says which texts are by two hands, if that is known already.
        """
        if not texts:
            return []
        scores = scores or self.default.measure_prepared(texts)
        weighing = self.weigh([text.prose for text in texts], scores)
        chances, n_authors = np.broadcast_to(chances, len(texts)), len(self.authors)
        needed = np.minimum(rules.naming_ratio(n_authors) * chances, self.ratios.calibrator.bound)
        limits = np.log([needed, rules.clearing_ratio(n_authors) / chances])
        ranks = np.argsort(-weighing.probabilities, axis=1, kind="stable")[:, :2]
        differences = self.ratios.differences(weighing.scores.kinds, ranks[:, 0])
        causes = self._causes(texts, weighing, ranks[:, 0], limits, differences, two_hands)
        ratios = self.ratios.calibrator.as_ratios(
            weighing.log_ratios[np.arange(len(texts)), ranks[:, 0]]
        )
        records = self.choice.records_at(lengths_of(text.prose for text in texts))
        figures = (each.tolist() for each in (ranks, weighing.probabilities, ratios, needed))
        return list(map(self._answer, texts, causes, differences, records, *figures))

    def __repr__(self) -> str:
        return f"Model({self.settings.get('classifier')!r}, authors={list(self.authors)!r})"

    def _causes(
        self,
        texts: Sequence[PreparedText],
        weighing: Weighing,
        best: np.ndarray,
        limits: np.ndarray,
        differences: Sequence[tuple[str, ...]],
        two_hands: np.ndarray | None,
    ) -> list[str]:
        """`limits` are the log ratios that each text needs to name someone, and to clear all."""
        needed, clearing = limits
        rows, highest = np.arange(len(texts)), weighing.log_ratios.max(axis=1)
        ratios = weighing.log_ratios[rows, best]
        fits = (ratios >= needed - 1e-9) & (ratios >= highest - np.log(rules.RIVAL_RATIO))
        copied = [-1 if t.copy_of is None else self.known.authors[t.copy_of] for t in texts]
        is_close = weighing.probabilities[rows, best] < rules.LEAST_PROBABILITY
        if two_hands is None:
            two_hands = has_two_hands(
                texts, highest >= needed - 1e-9, best, self.default, self.ratios
            )
        return rules.first_that_holds(
            {
                **rules.obstacles(texts),
                "copy": np.array(copied) == best,
                "known-elsewhere": np.array(copied) >= 0,
                "little-known": ~self.well_known[best],
                "no-fit": highest <= clearing,
                "two-hands": two_hands,
                "other-kind": ~fits & (highest < needed) & np.array(list(map(bool, differences))),
                "close": (highest >= needed - 1e-9) & (is_close | ~fits),
                "unfamiliar": ~fits,
            },
            otherwise="fits",
        )

    def _answer(
        self,
        text: PreparedText,
        cause: str,
        differences: tuple[str, ...],
        record: TrackRecord | None,
        ranks: list[int],
        probabilities: list[float],
        ratio: float,
        needed: float,
    ) -> Attribution:
        verdict, best = VERDICTS.get(cause, "undecided"), self.authors[ranks[0]]
        is_weighed = cause not in UNWEIGHED and text.copy_of is None
        return Attribution(
            text=text.document.name,
            verdict=verdict,
            author=best if verdict == "attributed" else None,
            best=best,
            runner_up=self.authors[ranks[1]],
            probabilities=dict(zip(self.authors, probabilities, strict=True)),
            cause=cause,
            length=len(text.prose),
            copy_of=self.known.name_of_copy(text),
            record=record if is_weighed and not differences else None,
            likelihood_ratio=ratio if is_weighed else None,
            bounds=self.ratios.bounds,
            needed_ratio=needed,
            differences=differences if is_weighed else (),
            set_aside=passages_of(text),
            background=self.settings["background"],
        )


def load_model(path: StrPath, dictionary: DictionaryLike = None) -> Model:
    """Open a saved model. That runs no code, and imports no scikit-learn.

    Parameters
    ----------
    path : str or Path
        What `Attributor.save` or `authorship train` wrote, in this or any earlier release.
    dictionary : path or list of paths, optional
        The UniDic or user dictionary that it was made with, if that was not just unidic-lite.

    Returns
    -------
    Model
        It has the `attribute`, `predict`, `predict_proba` and `classes_` of an `Attributor`.

    Examples
    --------
    >>> known = authorship.read_corpus("corpora/sample/known")
    >>> authorship.Attributor().fit(known).save("voices.model")
    >>> len(authorship.load_model("voices.model").classes_)
    3
    """
    return read_archive(path, "model", lambda record: Model(**restore_parts(record, dictionary)))
