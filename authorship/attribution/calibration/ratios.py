"""From the default method's scores to likelihood ratios, for a model's own candidates."""

from dataclasses import asdict, dataclass
from functools import cached_property
from itertools import compress

import numpy as np

from authorship.attribution.calibration.calibrator import Calibrator
from authorship.attribution.calibration.guards import Guards
from authorship.attribution.calibration.kinds import Kinds, measure_kinds
from authorship.attribution.calibration.profiles import Profiles
from authorship.attribution.default.scorer import Scores
from authorship.records import Record, constants, field, require

_CELLS = 20_000  # pairs of a text and a candidate weighed at a time
_USUAL_GUARDS = Guards()


@dataclass(frozen=True, eq=False)
class RatioCalibration:
    """The calibrator, and what it needs to know of each candidate."""

    calibrator: Calibrator
    profiles: Profiles
    guards: Guards = _USUAL_GUARDS

    def log_ratios(self, scores: Scores) -> np.ndarray:
        """Shape (texts, candidates): for each candidate against another writer of such texts."""
        step = max(1, _CELLS // len(self.profiles.scales))
        starts = range(0, max(1, len(scores.wording)), step)
        return np.vstack([self._weigh(scores.pick(slice(at, at + step))) for at in starts])

    @cached_property
    def bounds(self) -> tuple[float, float]:
        return 1 / self.calibrator.bound, self.calibrator.bound

    def differences(self, kinds: Kinds, candidates: np.ndarray) -> list[tuple[str, ...]]:
        """The ways in which each text differs in kind from the known works of its candidate."""
        found = self.profiles.differences(kinds, candidates)
        rows = zip(*(differs.tolist() for differs in found.values()), strict=True)
        return [tuple(compress(found, row)) for row in rows]

    def to_record(self) -> Record:
        return {
            "calibrator": self.calibrator.to_record(),
            "profiles": self.profiles.to_record(),
            "guards": asdict(self.guards),
        }

    @classmethod
    def from_record(cls, record: Record, n_authors: int, n_directions: int) -> "RatioCalibration":
        calibrator = Calibrator.from_record(field(record, "calibrator", dict))
        profiles = Profiles.from_record(field(record, "profiles", dict), n_authors, n_directions)
        no_texts = measure_kinds([], np.zeros((0, 1)), np.zeros((0, n_directions)))
        conditions = profiles.conditions(no_texts, np.zeros(0))
        require(set(calibrator.inputs) <= set(conditions), "inputs")
        guards = constants(record, "guards", Guards)
        sizes = guards.long_text, guards.short_text, guards.long_works, guards.many_works
        require(0 < guards.lowest_in_doubt <= 1 <= min(*sizes, guards.most_by_typing), "guards")
        require(guards.score_growth <= 1, "guards")
        return cls(calibrator, profiles, guards)

    def _weigh(self, scores: Scores) -> np.ndarray:
        calibrator, guards, profiles = self.calibrator, self.guards, self.profiles
        scales, typing = profiles.scales, scores.typed - scores.wording
        conditions = profiles.conditions(scores.kinds, typing)
        lines = calibrator.lines_for(conditions, typing.shape)
        plain = calibrator.log_ratios(lines, scores.wording * scales, typing * scales)
        excess = guards.excess(scores, profiles)
        is_shared = profiles.marked & (excess > 0)  # then the typing is no evidence at all
        wording = scores.wording - guards.leak * excess
        guarded = calibrator.log_ratios(
            lines, wording * scales, typing * scales * ~is_shared, guards.costs(scores, profiles)
        )
        by_wording = np.maximum(calibrator.slopes(lines)[..., 0] * wording * scales, 0)
        guarded = np.minimum(guarded, by_wording + np.log(guards.most_by_typing))
        against = np.minimum(plain + guards.doubts(scores), 0)  # what is shared clears nobody
        ratios = np.maximum(guarded, against)
        return np.maximum(ratios, guards.floors(scores, conditions))
