"""A fitted model: plain arrays that answer the same before and after saving."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from authorship.attribution.calibration import Calibration
from authorship.attribution.default.scorer import LinearScorer
from authorship.attribution.frequency import FrequencyScorer
from authorship.attribution.known import KnownTexts
from authorship.attribution.storage.archive import read_archive, write_archive
from authorship.attribution.storage.model_record import model_record, restore_parts
from authorship.attribution.verdicts import CAUSES, Attribution, Attributions, Signs
from authorship.cases.prepared import PreparedText, prepare_texts
from authorship.errors import InputError
from authorship.features.prose import Prose, lengths_of
from authorship.features.recipe import Recipe
from authorship.files import StrPath
from authorship.reading.document import Document
from authorship.reading.texts import Texts, as_rows
from authorship.tokens.scripts import japanese_share


@dataclass(frozen=True, eq=False, repr=False)
class Model:
    """`linear` is the default method. It always judges whether a candidate fits at all, which a
    classifier cannot do; `classifier`, if there is one, chooses among the candidates.
    """

    authors: tuple[str, ...]
    recipe: Recipe
    settings: Mapping[str, Any]
    linear: LinearScorer
    classifier: FrequencyScorer | None
    calibration: Calibration
    well_known: np.ndarray  # for each author: is there enough text to name them?
    known: KnownTexts = field(default_factory=KnownTexts)

    @property
    def scorer(self) -> LinearScorer | FrequencyScorer:
        """The one that chooses."""
        return self.classifier or self.linear

    @property
    def classes_(self) -> np.ndarray:
        """The authors, in the order of `predict_proba`'s columns."""
        return np.array(self.authors)

    def attribute(
        self, texts: Texts, names: Sequence[str] | None = None, n_jobs: int | None = None
    ) -> Attributions:
        """A verdict for each text. A `Document` brings its own name."""
        documents = as_rows(texts)
        if names is not None and len(names) != len(documents):
            raise InputError(
                f"There are {len(documents)} texts but {len(names)} names. Give one each."
            )
        if names is not None:
            documents = [
                replace(each, name=name) for each, name in zip(documents, names, strict=True)
            ]
        return Attributions(self.judge(self.screen(prepare_texts(documents, self.recipe, n_jobs))))

    def prepare(
        self, documents: Sequence[Document], n_jobs: int | None = None
    ) -> list[PreparedText]:
        """Disputed texts made ready as the known ones were, and screened against them."""
        return self.screen(prepare_texts(documents, self.recipe, n_jobs))

    def screen(self, texts: Sequence[PreparedText]) -> list[PreparedText]:
        """The same texts, marked where they repeat a known one."""
        return [
            replace(text, copy_of=self.known.index_of_copy(text.document.text)) for text in texts
        ]

    def predict_proba(self, texts: Texts, n_jobs: int | None = None) -> np.ndarray:
        """Shape (texts, authors): probabilities among the candidates."""
        proses = [text.prose for text in self.prepare(as_rows(texts), n_jobs)]
        return self.calibration.probabilities(self.scorer.scores(proses), lengths_of(proses))

    def predict(self, texts: Texts, n_jobs: int | None = None) -> np.ndarray:
        """The closest candidate for each text, however far. `attribute` says whether they fit."""
        return self.classes_[self.predict_proba(texts, n_jobs).argmax(axis=1)]

    def weigh(self, proses: Sequence[Prose]) -> tuple[np.ndarray, np.ndarray]:
        """The probabilities, and each candidate's log likelihood ratio against anyone else."""
        probabilities, fits = self._scored(proses)
        return probabilities, self.calibration.log_odds(fits, lengths_of(proses))

    def judge(self, texts: Sequence[PreparedText]) -> list[Attribution]:
        """`attribute`, for texts that are already prepared."""
        proses, names = [text.prose for text in texts], [text.document.name for text in texts]
        known = self.known
        copies = [
            None
            if t.copy_of is None or not known.names
            else (known.names[t.copy_of], known.authors[t.copy_of])
            for t in texts
        ]
        cases = zip(proses, names, copies, *self._scored(proses), strict=True)
        return [self._answer(*case) for case in cases]

    def conclude(self, prose: Prose, scores: np.ndarray) -> list[Attribution]:
        """The verdicts on one text, were the default method to give each of these rows."""
        probabilities = self.calibration.probabilities(scores, np.full(len(scores), len(prose)))
        return [
            self._answer(prose, "", None, *row) for row in zip(probabilities, scores, strict=True)
        ]

    def save(self, path: StrPath) -> None:
        """Write the model atomically, for `load_model`."""
        write_archive(path, "model", model_record(vars(self)))

    def __repr__(self) -> str:
        return f"Model({self.settings.get('classifier')!r}, authors={list(self.authors)!r})"

    def _scored(self, proses: Sequence[Prose]) -> tuple[np.ndarray, np.ndarray]:
        fits = self.linear.scores(proses)
        scores = self.classifier.scores(proses) if self.classifier else fits
        return self.calibration.probabilities(scores, lengths_of(proses)), fits

    def _answer(
        self,
        prose: Prose,
        name: str,
        copy: tuple[str, int] | None,
        probabilities: np.ndarray,
        fits: np.ndarray,
    ) -> Attribution:
        first, second = np.argsort(-probabilities, kind="stable")[:2]
        threshold, floor = self.calibration.bounds(lengths_of([prose]))
        cause = Signs(
            length=len(prose),
            japanese=japanese_share(prose.text),
            probability=probabilities[first],
            fits=fits[first] >= threshold[0] and fits[first] == fits.max(),
            none_fits=fits.max() < floor[0],
            well_known=self.well_known[first],
            copies_best=copy is not None and copy[1] == first,
        ).cause
        verdict, reason = CAUSES[cause]
        best, runner_up, copy_of = self.authors[first], self.authors[second], copy and copy[0]
        if copy and cause != "copy":
            reason += " It is also among the known texts, as {copy_of}."
        return Attribution(
            text=name,
            verdict=verdict,
            author=best if verdict == "attributed" else None,
            best=best,
            runner_up=runner_up,
            probabilities=dict(zip(self.authors, probabilities.tolist(), strict=True)),
            cause=cause,
            reason=reason.format(
                best=best, runner_up=runner_up, length=len(prose), copy_of=copy_of
            ),
            length=len(prose),
            copy_of=copy_of or None,
            record=None if copy or cause == "not-japanese" else self.calibration.record(len(prose)),
        )


def load_model(path: StrPath, dictionary: StrPath | None = None) -> Model:
    """The model that `save` wrote. Opening it runs no code, and imports no scikit-learn.

    `dictionary` is the folder of the UniDic that it was made with, if that was not unidic-lite.
    """
    return read_archive(path, "model", lambda record: Model(**restore_parts(record, dictionary)))
