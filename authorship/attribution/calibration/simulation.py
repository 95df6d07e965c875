"""Simulated cases among authors whom a background has not seen.

They fit the shipped calibrator, and measure how well a background verifies one suspect.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from authorship.attribution.calibration.calibrator import Calibrator, shipped_calibrator
from authorship.attribution.calibration.profiles import Profiles
from authorship.attribution.calibration.validation import Validation
from authorship.attribution.default.background import Background
from authorship.attribution.default.constants import Fitting
from authorship.attribution.default.embedded import Embedded
from authorship.attribution.default.ridge import Ridge
from authorship.attribution.passages import Passages

WHOLE = 10**9
KNOWN_LENGTHS = (WHOLE, 2500, 700, 200)
_ASKED_LENGTHS = (110, 350, 1300, 2000, 5000)
_MOST_WORKS = 600
_VALIDATED_SIZES, _STRANGERS_PER_CASE = (1, 2, 4, 8), 60


class Outcome(NamedTuple):
    """A case's scaled scores and conditions, as a `Calibrator` takes them."""

    wording: np.ndarray
    typing: np.ndarray
    conditions: dict[str, np.ndarray]

    def log_ratios(self, calibrator: Calibrator) -> np.ndarray:
        lines = calibrator.lines_for(self.conditions, self.wording.shape)
        return calibrator.log_ratios(lines, self.wording, self.typing)


@dataclass(frozen=True, eq=False)
class Stage:
    """Passage `i` is `cuts[i]` characters of the work `works[i]`. The whole works come first."""

    passages: Embedded
    works: np.ndarray
    cuts: np.ndarray
    author_of_work: np.ndarray

    @classmethod
    def of(cls, background: Background, works: Passages, random: np.random.Generator) -> "Stage":
        cut = [
            (text[random.integers(max(1, len(text) - length)) :][:length], work, length)
            for length in (*KNOWN_LENGTHS, *_ASKED_LENGTHS)
            for work, text in enumerate(works.texts[:_MOST_WORKS])
            if length == WHOLE or len(text) > 1.2 * length
        ]
        texts, numbers, lengths = zip(*cut, strict=True)
        typed = background.typed.vectors(texts, 4 * Fitting.own_columns)
        passages = Embedded(texts, background.wording.vectors(texts), typed, background)
        return cls(passages, np.array(numbers), np.array(lengths), works.authors[:_MOST_WORKS])

    @property
    def authors(self) -> np.ndarray:
        return self.author_of_work[self.works]

    def play(self, known: np.ndarray, candidates: np.ndarray, asked: np.ndarray) -> Outcome:
        """Fit on the passages `known`, which are by `candidates`, and score those `asked`."""
        passages = self.passages
        wording, typed = (Ridge(each, candidates, Fitting()) for each in passages.products(known))
        products = [gram[np.ix_(asked, known)] for gram in passages.grams]
        with_impostors = passages.with_impostors[np.ix_(asked, wording.kept)]
        scores = np.hstack([products[0], with_impostors]) @ wording.duals
        profiles = Profiles.of(wording, passages.kinds.pick(known))
        typing = products[1] @ typed.duals - scores
        conditions = profiles.conditions(passages.kinds.pick(asked), typing)
        return Outcome(scores * profiles.scales, typing * profiles.scales, conditions)


def validate(background: Background, works: Passages) -> Validation:
    """Each author in turn is the one suspect, and the others send in texts."""
    random = np.random.default_rng(0)
    trials = zip(*_suspects(Stage.of(background, works, random), random), strict=True)
    ratios, is_own, lengths, numbers, *traits = map(np.concatenate, trials)
    return Validation(
        ratios, is_own, lengths, numbers, dict(zip(Validation.TRAITS, traits, strict=True))
    )


def _suspects(stage: Stage, random: np.random.Generator) -> Iterator[tuple[np.ndarray, ...]]:
    lengths = np.array([len(text) for text in stage.passages.texts])
    for author in np.unique(stage.author_of_work):
        own = random.permutation(np.flatnonzero(stage.author_of_work == author))
        for size in (size for size in _VALIDATED_SIZES if size < len(own)):
            strangers = random.permutation(np.flatnonzero(stage.authors != author))
            held_out = np.flatnonzero(np.isin(stage.works, own[size:]))
            asked = np.append(held_out, strangers[:_STRANGERS_PER_CASE])
            outcome = stage.play(own[:size], np.zeros(size, np.intp), asked)
            ratios = outcome.log_ratios(shipped_calibrator())[:, 0]
            is_own = stage.authors[asked] == author
            traits = (outcome.conditions[name].repeat(len(asked)) for name in Validation.TRAITS)
            yield ratios, is_own, lengths[asked], stage.works[asked], *traits
