"""Likelihood ratios of texts whose authors are known, and what they show of errors."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from authorship.attribution.calibration.intervals import Rate, measure_rate
from authorship.attribution.calibration.profiles import DIFFERENT
from authorship.records import Record, array, field, indices, require

_REACH = 0.7  # the natural logarithm of how far two lengths or amounts can differ, and be alike
_FEWEST_WORKS = 8
_UNUSUAL = 0.95  # the quantile of suspects past which one is too unlike the rest


@dataclass(frozen=True, eq=False)
class Validation:
    """Trial `i` put a passage of `lengths[i]` characters from `works[i]` to one suspect.

    `suspects` has each of the `TRAITS` of that suspect, as in `Profiles`.
    """

    TRAITS: ClassVar = ("works", "known_letters", "unlisted", "known_classical")

    log_ratios: np.ndarray
    is_own: np.ndarray
    lengths: np.ndarray
    works: np.ndarray
    suspects: dict[str, np.ndarray]

    def near_length(self, length: int) -> "Validation | None":
        """The trials of about this length, or the longest if it is longer still."""
        return self._where(_near(np.log(self.lengths), np.log(length)))

    def near_suspect(self, traits: Mapping[str, float]) -> "Validation | None":
        """The trials of suspects who are about as well known, and who write such texts."""
        own = self.suspects
        if traits["unlisted"] > np.quantile(own["unlisted"], _UNUSUAL) + 0.02:
            return None
        alike = np.abs(own["known_classical"] - traits["known_classical"]) < DIFFERENT["classical"]
        alike &= _near(own["works"], traits["works"])
        return self._where(alike & _near(own["known_letters"] / 2, traits["known_letters"] / 2))

    def rate(self, is_own: bool, happened: np.ndarray) -> Rate:
        """How often it `happened` to the suspects' own passages, or to other people's."""
        side = self.is_own == is_own
        rate = measure_rate(happened[side], self.works[side])
        assert rate is not None
        return rate

    def cllr(self) -> float:
        """Brümmer and du Preez's (2006) cost: 0 is perfect, and 1 is no better than no evidence."""
        costs = np.logaddexp(0, np.where(self.is_own, -self.log_ratios, self.log_ratios))
        return float((costs[self.is_own].mean() + costs[~self.is_own].mean()) / 2 / np.log(2))

    def to_record(self) -> Record:
        return {
            "log_ratios": self.log_ratios.astype(np.float16),
            "is_own": self.is_own,
            **{name: getattr(self, name).astype(np.int32) for name in ("lengths", "works")},
            "suspects": {name: values.astype(np.float16) for name, values in self.suspects.items()},
        }

    @classmethod
    def from_record(cls, record: Record) -> "Validation":
        ratios, stored = (
            array(record, "log_ratios", np.float16, None),
            field(record, "suspects", dict),
        )
        lengths, works = (indices(record, n, 0, 2**31, len(ratios)) for n in ("lengths", "works"))
        require(len(ratios) and lengths.min() >= 1 and np.abs(ratios).max() < 50, "validation")
        suspects = {n: array(stored, n, np.float16, len(ratios)).astype(float) for n in cls.TRAITS}
        is_own = array(record, "is_own", np.bool_, len(ratios))
        return cls(ratios.astype(float), is_own, lengths, works, suspects)

    def _where(self, wanted: np.ndarray) -> "Validation | None":
        """None unless both sides have enough works to tell anything by."""
        sides = (self.works[wanted & (self.is_own == is_own)] for is_own in (True, False))
        if min(len(np.unique(side)) for side in sides) < _FEWEST_WORKS:
            return None
        columns = (self.log_ratios, self.is_own, self.lengths, self.works)
        suspects = {name: values[wanted] for name, values in self.suspects.items()}
        return Validation(*(column[wanted] for column in columns), suspects)  # type: ignore[call-arg]


def _near(logarithms: np.ndarray, wanted: float) -> np.ndarray:
    return np.abs(logarithms - min(wanted, logarithms.max())) < _REACH
