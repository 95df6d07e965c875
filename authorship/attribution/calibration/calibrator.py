"""The one measure of evidence: a calibrated, bounded likelihood ratio for each candidate.

It weighs "this candidate wrote it" against "someone else did, who writes texts of this kind". Its
logarithm is a line in the score. The line's slope and height depend on the conditions (the text's
length, how much is known, how far the two differ in kind), through a small network that was fitted
on simulated cases among the backgrounds' authors. Speaker recognition calls this condition-aware
calibration (Ferrer, McLaren and Brümmer 2022).
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path

import numpy as np

from authorship.records import Record, array, field, require, strings

SHIPPED = Path(__file__).with_name("calibrator.json")
DECISIVE = 10  # for one suspect, the ratio from which the answer is yes; from its inverse, no


@dataclass(frozen=True, eq=False)
class Calibrator:
    """Each of the `inputs` is cut to its `ranges`, and mapped onto -1 to 1.

    `hidden` (inputs + 1, units) and `output` (units + inputs + 1, 3) end with their biases. The
    outputs are the logarithms of the slopes for the wording and for the typing, and the height.
    """

    inputs: tuple[str, ...]
    ranges: np.ndarray
    hidden: np.ndarray
    output: np.ndarray
    typing_limit: float  # the most that symbols, Latin letters and layout can add or take away
    bound: float  # the largest ratio that the simulated cases can bear out
    caution: float = 1.0  # below 1, all evidence counts for less

    def lines_for(self, conditions: Mapping[str, np.ndarray], shape: tuple[int, ...]) -> np.ndarray:
        """Shape (*shape, 3): the network's outputs under these conditions."""
        return self.lines(self.scaled(conditions, shape))[0].astype(np.float64)

    def log_ratios(
        self,
        lines: np.ndarray,
        wording: np.ndarray,
        typing: np.ndarray,
        costs: np.ndarray | float = 0.0,
    ) -> np.ndarray:
        """`wording` is the scaled score, and `typing` what the text as typed scores beyond it."""
        ratios = self.caution * self.evidence(lines, wording, typing) - costs
        return np.clip(ratios, -np.log(self.bound), np.log(self.bound))

    def as_ratios(self, log_ratios: np.ndarray | float) -> np.ndarray:
        """The ratios themselves, exactly at their bounds where they reach them."""
        return np.clip(np.exp(log_ratios * (1 + 1e-12)), 1 / self.bound, self.bound)

    def scaled(self, conditions: Mapping[str, np.ndarray], shape: tuple[int, ...]) -> np.ndarray:
        """Shape (*shape, inputs + 1), where the last is 1 for the biases."""
        scaled = np.ones((len(self.inputs) + 1, *shape), np.float32)
        for row, name, (low, high) in zip(scaled, self.inputs, self.ranges, strict=False):
            row[...] = np.clip(2 * (conditions[name] - low) / (high - low) - 1, -1, 1)
        return np.moveaxis(scaled, 0, -1)

    def lines(self, scaled: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The network's outputs, and the values of its hidden units."""
        hidden, output = self.hidden.astype(np.float32), self.output.astype(np.float32)
        units, n_units = np.tanh(scaled @ hidden), hidden.shape[1]
        return units @ output[:n_units] + scaled @ output[n_units:], units

    def slopes(self, lines: np.ndarray) -> np.ndarray:
        """Shape (..., 2): for the wording, and for the typing."""
        return np.exp(np.minimum(lines[..., :2], 20))

    def evidence(self, lines: np.ndarray, wording: np.ndarray, typing: np.ndarray) -> np.ndarray:
        slopes = self.slopes(lines)
        from_typing = self.typing_limit * np.tanh(slopes[..., 1] * typing)
        return slopes[..., 0] * wording + from_typing + lines[..., 2]

    def to_record(self) -> Record:
        return {part.name: getattr(self, part.name) for part in fields(self)}

    @classmethod
    def from_record(cls, record: Record) -> "Calibrator":
        inputs = tuple(strings(record, "inputs"))
        ranges = array(record, "ranges", np.float64, len(inputs), 2)
        hidden = array(record, "hidden", np.float64, len(inputs) + 1, None)
        output = array(record, "output", np.float64, hidden.shape[1] + len(inputs) + 1, 3)
        limit, bound, caution = (
            field(record, n, float) for n in ("typing_limit", "bound", "caution")
        )
        require(
            all(np.abs(each).max(initial=0) < 1e6 for each in (ranges, hidden, output)), "network"
        )
        require((ranges[:, 1] - ranges[:, 0] > 1e-9).all(), "ranges")
        require(0 <= limit < 100 and 1 <= bound < 1e9 and 0 <= caution <= 1, "bound")
        return cls(inputs, ranges, hidden, output, limit, bound, caution)


@cache
def shipped_calibrator() -> Calibrator:
    record = json.loads(SHIPPED.read_text("utf-8"))
    arrays = {name: np.array(record[name]) for name in ("ranges", "hidden", "output")}
    return Calibrator.from_record(record | arrays)
