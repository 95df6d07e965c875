"""The scores that choose among candidates. The wording decides, and typing can tip the balance."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

if TYPE_CHECKING:
    from authorship.attribution.calibration.kinds import Kinds


@dataclass(frozen=True)
class Blending:
    """A blend is the wording's score, plus a `share` of what the text as typed scores beyond it.

    Only so much of that difference counts, since a shared source makes it large. The limit starts
    at `least`, and grows up to `most` with the text's symbols and with its shortness.
    """

    share: float = 0.85
    least: float = 0.05
    per_symbols: float = 1.2
    by_chance: float = 10.0  # over the number of letters
    most: float = 0.3

    def limits(self, kinds: "Kinds") -> np.ndarray:
        """Shape (texts, 1)."""
        grown = self.per_symbols * kinds.symbols + self.by_chance / (kinds.letters + 1)
        return np.minimum(self.least + grown, self.most)[:, None]

    def blend(
        self, wording: np.ndarray, typed: np.ndarray, limits: np.ndarray | float
    ) -> np.ndarray:
        return wording + self.share * np.clip(typed - wording, -limits, limits)
