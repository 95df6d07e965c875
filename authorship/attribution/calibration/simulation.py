"""Simulated cases among authors whom a background has not seen.

They fit the shipped calibrator, and measure how well a background verifies one suspect.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from authorship.attribution.calibration.calibrator import shipped_calibrator
from authorship.attribution.calibration.profiles import Profiles
from authorship.attribution.calibration.ratios import RatioCalibration
from authorship.attribution.calibration.validation import Validation
from authorship.attribution.default.background import Background
from authorship.attribution.default.constants import Fitting
from authorship.attribution.default.embedded import Embedded
from authorship.attribution.default.ridge import Ridge
from authorship.attribution.default.scorer import Scores
from authorship.attribution.passages import Passages

WHOLE = 10**9
KNOWN_LENGTHS = (WHOLE, 2500, 700, 200)
_ASKED_LENGTHS = (110, 350, 1300, 2000, 5000)
_MOST_WORKS = 600
_VALIDATED_SIZES, _STRANGERS_PER_CASE = (1, 2, 4, 8), 60


class Excerpt(NamedTuple):
    """A text cut to `length` from the work numbered `work`."""

    text: str
    work: int
    length: int


@dataclass(frozen=True, eq=False)
class Simulation:
    """Passage `i` was cut to `cuts[i]` characters from `works[i]`. The whole works come first."""

    passages: Embedded
    works: np.ndarray
    cuts: np.ndarray
    author_of_work: np.ndarray

    @classmethod
    def of(
        cls, background: Background, works: Passages, excerpts: Sequence[Excerpt]
    ) -> "Simulation":
        texts, numbers, lengths = zip(*excerpts, strict=True)
        passages = Embedded.of(texts, background, 4 * Fitting.own_columns)
        return cls(passages, np.array(numbers), np.array(lengths), works.authors[:_MOST_WORKS])

    @property
    def authors(self) -> np.ndarray:
        return self.author_of_work[self.works]

    def run_case(
        self, known: np.ndarray, candidates: np.ndarray, asked: np.ndarray
    ) -> tuple[Scores, Profiles]:
        """Fit on the passages `known`, which are by `candidates`, and score those `asked`."""
        passages = self.passages
        ridges = [Ridge(each, candidates, Fitting()) for each in passages.products(known)]
        wording, typed = (gram[np.ix_(asked, known)] for gram in passages.grams)
        wording = np.hstack([wording, passages.with_impostors[np.ix_(asked, ridges[0].kept)]])
        profiles = Profiles.of(ridges[0], ridges[1], passages.kinds.pick(known))
        scores = wording @ ridges[0].duals, typed @ ridges[1].duals
        return Scores(*scores, passages.kinds.pick(asked)), profiles


def cut_excerpts(works: Passages, random: np.random.Generator) -> list[Excerpt]:
    """Each work whole, and then at each length that it is long enough for."""
    return [
        Excerpt(text[random.integers(max(1, len(text) - length)) :][:length], work, length)
        for length in (*KNOWN_LENGTHS, *_ASKED_LENGTHS)
        for work, text in enumerate(works.texts[:_MOST_WORKS])
        if length == WHOLE or len(text) > 1.2 * length
    ]


def validate(background: Background, works: Passages) -> Validation:
    """Each author in turn is the one suspect, and the others send in texts."""
    random = np.random.default_rng(0)
    simulation = Simulation.of(background, works, cut_excerpts(works, random))
    trials = zip(*_suspects(simulation, random), strict=True)
    ratios, is_own, lengths, numbers, *traits = map(np.concatenate, trials)
    return Validation(
        ratios, is_own, lengths, numbers, dict(zip(Validation.TRAITS, traits, strict=True))
    )


def _suspects(
    simulation: Simulation, random: np.random.Generator
) -> Iterator[tuple[np.ndarray, ...]]:
    lengths = np.array([len(text) for text in simulation.passages.texts])
    authors, works = simulation.authors, simulation.works
    for author in np.unique(authors):
        own = random.permutation(np.flatnonzero(simulation.author_of_work == author))
        for size in (size for size in _VALIDATED_SIZES if size < len(own)):
            strangers = random.permutation(np.flatnonzero(authors != author))[:_STRANGERS_PER_CASE]
            asked = np.append(np.flatnonzero(np.isin(works, own[size:])), strangers)
            scores, profiles = simulation.run_case(own[:size], np.zeros(size, np.intp), asked)
            ratios = RatioCalibration(shipped_calibrator(), profiles).log_ratios(scores)[:, 0]
            traits = (profiles.traits[name].repeat(len(asked)) for name in Validation.TRAITS)
            yield ratios, authors[asked] == author, lengths[asked], works[asked], *traits
