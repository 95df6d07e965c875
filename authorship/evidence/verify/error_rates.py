"""How often `verify` errs on texts like the disputed one."""

from dataclasses import dataclass

import numpy as np

from authorship.attribution.calibration.calibrator import DECISIVE
from authorship.attribution.calibration.ratios import RatioCalibration
from authorship.attribution.calibration.trials import trial_excerpts
from authorship.attribution.calibration.validation import Validation
from authorship.attribution.default.regression import Regression
from authorship.attribution.default.scorer import Scores
from authorship.attribution.passages import Passages
from authorship.evidence.verify.results import ErrorRates, Tippett

_FEWEST_AUTHORS, _FEWEST_WORKS = 3, 12  # for the corpus to measure its own rates


@dataclass(frozen=True)
class Trials:
    """Trials with suspects like the real one, among the authors that they were `measured_on`."""

    validation: Validation
    measured_on: str

    def at(self, length: int) -> tuple[ErrorRates, Tippett] | tuple[None, None]:
        if (near := self.validation.near_length(length)) is None:
            return None, None
        is_yes, is_no = near.log_ratios >= np.log(DECISIVE), near.log_ratios <= -np.log(DECISIVE)
        rates = ErrorRates(
            length=round(np.median(near.lengths)),
            measured_on=self.measured_on,
            false_accept=near.rate(False, is_yes),
            false_reject=near.rate(True, is_no),
            own_undecided=near.rate(True, ~is_yes & ~is_no),
            impostor_undecided=near.rate(False, ~is_yes & ~is_no),
            cllr=near.cllr(),
        )
        sides = (np.percentile(near.log_ratios[s], range(101)) for s in (near.is_own, ~near.is_own))
        return rates, Tippett(*(tuple(np.exp(side).tolist()) for side in sides))


def find_trials(
    regression: Regression, ratios: RatioCalibration, suspect: int, seed: int | None
) -> Trials | None:
    """The corpus's own if it is large enough, or the background's if they suit the suspect."""
    sizes, traits = regression.wording.sizes, ratios.profiles.traits
    if len(sizes) >= _FEWEST_AUTHORS and sizes[sizes > 1].sum() >= _FEWEST_WORKS:
        validation, measured_on = _corpus_trials(regression, ratios, seed), "corpus"
    elif regression.background.validation is not None:
        validation, measured_on = regression.background.validation, "background"
    else:
        return None
    alike = validation.near_suspect({name: traits[name][suspect] for name in validation.suspects})
    return None if alike is None else Trials(alike, measured_on)


def _corpus_trials(
    regression: Regression, ratios: RatioCalibration, seed: int | None
) -> Validation:
    """Each passage is put to its author without its work, and to the others without its author."""
    rows = regression.rows
    excerpts = trial_excerpts(rows, seed)
    comparison = regression.compare(excerpts.texts).with_rows()
    tried = Passages.of([excerpts, rows])
    is_own = tried.authors[:, None] == np.arange(len(regression.wording.sizes))
    own, others = (
        comparison.held_out(tried.works, rows.works),
        comparison.held_out(tried.authors, rows.authors),
    )
    wording, typed = (np.where(is_own, own[space], others[space]) for space in (0, 1))
    log_ratios = ratios.log_ratios(Scores(np.nan_to_num(wording), np.nan_to_num(typed), own.kinds))
    passages, suspects = np.nonzero(~np.isnan(wording))
    return Validation(
        log_ratios[passages, suspects],
        is_own[passages, suspects],
        tried.lengths[passages],
        tried.works[passages],
        {name: ratios.profiles.traits[name][suspects] for name in Validation.TRAITS},
    )
