"""From the default method's scores to likelihood ratios, for a model's own candidates."""

from dataclasses import dataclass
from functools import cached_property
from itertools import compress

import numpy as np

from authorship.attribution.calibration.calibrator import Calibrator
from authorship.attribution.calibration.kinds import MEASURES, Kinds
from authorship.attribution.calibration.profiles import DIFFERENT, Profiles
from authorship.attribution.default.scorer import Scores
from authorship.records import Record, field, require

_CELLS = 20_000  # pairs of a text and a candidate weighed at a time
# Few authors of the backgrounds wrote both 文語 and 口語, too few to clear anyone across that gap.
_LOWEST_ACROSS_STYLES = -np.log(3)
# A text that scores far higher as typed than by its wording shares a source or a notation with the
# candidate. Some of that leaks into the wording's score, so the excess is taken off it. More is
# ordinary where there are few candidates to set the typing against, or many symbols in the text.
_ORDINARY_TYPING, _MORE_IF_ALONE, _MORE_PER_SYMBOLS = 0.035, 0.16, 1.2
_LEAK, _MOST_EXCESS = 1.3, 0.09


@dataclass(frozen=True, eq=False)
class RatioCalibration:
    """The calibrator, and what it needs to know of each candidate."""

    calibrator: Calibrator
    profiles: Profiles
    leak: float = _LEAK

    def log_ratios(self, scores: Scores) -> np.ndarray:
        """Shape (texts, candidates): for each candidate against another writer of such texts."""
        step = max(1, _CELLS // len(self.profiles.scales))
        starts = range(0, max(1, len(scores.wording)), step)
        return np.vstack([self._weigh(scores.pick(slice(at, at + step))) for at in starts])

    @cached_property
    def bounds(self) -> tuple[float, float]:
        return 1 / self.calibrator.bound, self.calibrator.bound

    def as_ratios(self, log_ratios: np.ndarray) -> np.ndarray:
        """The ratios themselves, exactly at their bounds where they reach them."""
        return np.clip(np.exp(log_ratios * (1 + 1e-12)), *self.bounds)

    def differences(self, kinds: Kinds, candidates: np.ndarray) -> list[tuple[str, ...]]:
        """The ways in which each text differs in kind from the known works of its candidate."""
        found = self.profiles.differences(kinds, candidates)
        rows = zip(*(differs.tolist() for differs in found.values()), strict=True)
        return [tuple(compress(found, row)) for row in rows]

    def to_record(self) -> Record:
        return {
            "calibrator": self.calibrator.to_record(),
            "profiles": self.profiles.to_record(),
            "leak": self.leak,
        }

    @classmethod
    def from_record(cls, record: Record, n_authors: int, n_directions: int) -> "RatioCalibration":
        calibrator = Calibrator.from_record(field(record, "calibrator", dict))
        profiles = Profiles.from_record(field(record, "profiles", dict), n_authors, n_directions)
        none = np.zeros(0)
        no_texts = Kinds(
            none, none, none, np.zeros((0, len(MEASURES))), np.zeros((0, n_directions))
        )
        require(set(calibrator.inputs) <= set(profiles.conditions(no_texts, none)), "inputs")
        require(0 <= field(record, "leak", float) < 100, "leak")
        return cls(calibrator, profiles, record["leak"])

    def _weigh(self, scores: Scores) -> np.ndarray:
        scales, typing = self.profiles.scales, scores.typed - scores.wording
        conditions = self.profiles.conditions(scores.kinds, typing)
        lines = self.calibrator.lines_for(conditions, typing.shape)
        ordinary = _ORDINARY_TYPING + _MORE_IF_ALONE / len(scales)
        ordinary = ordinary + _MORE_PER_SYMBOLS * scores.kinds.symbols[:, None]
        excess = np.clip(typing - ordinary, 0, _MOST_EXCESS)
        is_shared = self.profiles.marked & (excess > 0)  # then the typing is no evidence at all
        leak = excess * self.leak
        plain = self.calibrator.log_ratios(lines, scores.wording * scales, typing * scales)
        guarded = self.calibrator.log_ratios(
            lines, (scores.wording - leak) * scales, typing * scales * ~is_shared
        )
        ratios = np.maximum(guarded, np.minimum(plain, 0))  # a shared source clears nobody
        across = conditions["classical"] >= DIFFERENT["classical"]
        return np.where(across, np.maximum(ratios, _LOWEST_ACROSS_STYLES), ratios)
