"""Limits on the calibrator, for cases that its simulation had too few of."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from authorship.attribution.calibration.kinds import MEASURES
from authorship.attribution.calibration.profiles import DIFFERENT, Profiles
from authorship.attribution.default.scorer import Scores


@dataclass(frozen=True)
class Guards:
    """None of them makes an answer firmer. A model saves the values that it was made with."""

    # A text that scores far higher as typed than by its wording shares a source with the candidate.
    # Some of that leaks into the wording's score, so `leak` times the excess gap is taken off it.
    leak: float = 1.3
    most_excess: float = 0.09
    # The usual gap grows with the wording's score. It is larger with few candidates, with many
    # symbols, and by chance in a short text.
    gap_per_score: float = 0.4
    gap_if_alone: float = 0.16
    gap_per_symbols: float = 1.2
    gap_by_chance: float = 30.0  # over the number of letters
    # Odd kana in the known works suggest misprints, so a gap counts for more as they grow.
    usual_oddity: float = 0.12
    high_oddity: float = 0.16
    weight_if_odd: float = 2.5
    weight_if_classical: float = 1.8  # 文語 has odd kana by right, but its writers share them
    most_by_typing: float = 9.0  # the ratio that a wording's score of 0 can get; it names nobody
    # Formulas and code tie a text to its field, so past this share of symbols a ratio is lowered.
    many_symbols: float = 0.3
    cost_of_symbols: float = 4.0  # in its logarithm
    # A short text's ratio is seldom far from a threshold, so it passes one more often by chance.
    # A low ratio is raised. A high one is lowered beside long known works, which spread the scores.
    short_text: float = 600.0  # letters
    long_works: float = 10_000.0  # letters in all
    doubt_if_short: float = 0.25
    cost_if_short_beside_long: float = 0.5
    # No simulated candidate had more works than this, and look-alikes' scores grow on past it.
    many_works: float = 8.0
    cost_of_many_works: float = 0.8  # at twice as many, where the growth has levelled off
    # The lowest ratio where nobody can be cleared. That is so across 文語 and 口語, since few of
    # the backgrounds' authors wrote both. It is also so where a long text has the `lasting_score`:
    # a style drifts over the years, and a longer text does not average that out.
    lowest_in_doubt: float = 0.6
    lasting_score: float = 0.09
    lasting_across_registers: float = 0.04
    long_text: float = 3000.0  # letters
    score_growth: float = 0.2  # the power of the length that long texts' scores grow with

    def regardless_of_size(self) -> "Guards":
        """The same, without those for a short text and for many known works."""
        return replace(self, doubt_if_short=0, cost_if_short_beside_long=0, cost_of_many_works=0)

    def excess(self, scores: Scores, profiles: Profiles) -> np.ndarray:
        """Shape (texts, candidates): how far each gap is beyond the usual one."""
        kinds = scores.kinds
        of_texts = self.gap_per_symbols * kinds.symbols + self.gap_by_chance / (kinds.letters + 1)
        usual = self.gap_per_score * np.maximum(scores.wording, 0) + of_texts[:, None]
        usual += self.gap_if_alone / len(profiles.scales)
        gaps = self._gap_weights(profiles) * (scores.typed - scores.wording)
        return np.clip(gaps - usual, 0, self.most_excess)

    def costs(self, scores: Scores, profiles: Profiles) -> np.ndarray:
        """Shape (texts, candidates): what is taken off the logarithm of a ratio above 1."""
        kinds, long_works = scores.kinds, _ramp(profiles.letters / self.long_works)
        symbols = self.cost_of_symbols * np.maximum(kinds.symbols - self.many_symbols, 0)
        short = self._shortness(scores) * self.cost_if_short_beside_long * long_works
        many = self.cost_of_many_works * np.clip(profiles.works / self.many_works - 1, 0, 1)
        return symbols[:, None] + short + many

    def doubts(self, scores: Scores) -> np.ndarray:
        """Shape (texts, 1): what is added to the logarithm of a ratio below 1."""
        return self.doubt_if_short * self._shortness(scores)

    def floors(self, scores: Scores, conditions: Mapping[str, np.ndarray]) -> np.ndarray:
        """The lowest log ratio that each text may get for each candidate."""
        differs = {name: conditions[name] >= gap for name, gap in DIFFERENT.items()}
        lasting = np.where(differs["register"], self.lasting_across_registers, self.lasting_score)
        lengths = scores.kinds.letters[:, None] / self.long_text
        has_lasted = (lengths >= 1) & (scores.wording > lasting * lengths**self.score_growth)
        in_doubt = differs["classical"] | has_lasted
        return np.where(in_doubt, np.log(self.lowest_in_doubt), -np.inf)

    def _shortness(self, scores: Scores) -> np.ndarray:
        return 1 - _ramp(scores.kinds.letters[:, None] / self.short_text)

    def _gap_weights(self, profiles: Profiles) -> np.ndarray:
        ramp = (self.usual_oddity, self.high_oddity), (1, self.weight_if_odd)
        is_classical = profiles.highest[:, MEASURES.index("classical")] >= DIFFERENT["classical"]
        return np.where(is_classical, self.weight_if_classical, np.interp(profiles.oddities, *ramp))


def _ramp(shares: np.ndarray) -> np.ndarray:
    """0 up to a third, and rising from there to 1 at the whole."""
    return np.interp(shares, (1 / 3, 1), (0, 1))
