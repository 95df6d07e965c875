"""The default method, as one object: its background, its constants and its calibration."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

import numpy as np

from authorship.attribution.calibration.calibrator import Calibrator, shipped_calibrator
from authorship.attribution.calibration.kinds import MEASURES, measure_styles
from authorship.attribution.calibration.profiles import DIFFERENT
from authorship.attribution.default.background import SHIPPED, Background, load_background
from authorship.attribution.default.constants import Fitting
from authorship.attribution.passages import Passages, thinned
from authorship.errors import OptionError
from authorship.features.prose import Prose
from authorship.features.recipe import Recipe
from authorship.files import StrPath
from authorship.threads import in_threads

if TYPE_CHECKING:
    from authorship.attribution.default.regression import Regression
    from authorship.attribution.default.vectors import StyleVectors
    from authorship.attribution.settings import Settings

_SAMPLED_TEXTS, _SAMPLED_LENGTH = 40, 1500
_CAUTION_WITHOUT_IMPOSTORS = 0.6
# Texts of a shipped background's own kind have a familiarity of about -9.3.
_CAUTION_BY_FAMILIARITY = (-10.0, -9.6), (0.24, 1.0)
_CAUTION_BY_SHORTFALL = (0.05, 0.2), (1.0, 0.4)  # from the other background's familiarity
_CAUTION_BY_WORKS = (10, 40, 100), (0.4, 0.6, 1.0)


@dataclass(frozen=True, eq=False)
class DefaultMethod:
    """To see what a part contributes, give it another background or other constants."""

    background: Background
    fitting: Fitting = field(default_factory=Fitting)
    caution: float = 1.0  # below 1 where the background does not suit the texts

    @property
    def calibrator(self) -> Calibrator:
        """A background of few works, or without impostors, explains little of what texts share."""
        caution = min(self.caution, float(np.interp(self.background.n_works, *_CAUTION_BY_WORKS)))
        if not self.background.impostors.steps.shape[1]:
            caution = min(caution, _CAUTION_WITHOUT_IMPOSTORS)
        return replace(shipped_calibrator(), caution=caution)

    def vectors(self, proses: Sequence[Prose]) -> "StyleVectors":
        """The texts' wording, in the space where texts group by author and not by topic."""
        from authorship.attribution.default.embedded import Embedded

        texts = [thinned(prose.text, self.fitting.longest_work) for prose in proses]
        return Embedded.of(texts, self.background).wording

    def fit(self, texts: Passages) -> "Regression":
        from authorship.attribution.default.regression import Regression

        return Regression(texts, self.background, self.fitting)


def choose_method(proses: Sequence[Prose], settings: "Settings") -> DefaultMethod:
    """The default method with the background that the user named, or that suits these texts."""
    if isinstance(settings.background, DefaultMethod):
        return settings.background
    given = settings.background
    named = None if given is None else checked_background(given, settings.recipe)
    if named and named.name not in SHIPPED:
        return DefaultMethod(named)
    texts = sorted((prose.text for prose in proses), key=lambda text: (len(text), text[:50]))
    sample = [thinned(text, _SAMPLED_LENGTH) for text in texts[:: 1 + len(texts) // _SAMPLED_TEXTS]]
    backgrounds = in_threads(load_background, list(SHIPPED))
    familiar = {each.name: familiarity(each, sample) for each in backgrounds}
    chosen = named or max(backgrounds, key=lambda each: familiar[each.name])
    return DefaultMethod(chosen, caution=_caution(familiar, chosen.name, sample))


def _caution(familiar: dict[str, float], chosen: str, texts: Sequence[str]) -> float:
    """How much of the evidence to keep, given how familiar each background finds the texts."""
    classical = measure_styles(texts)[:, MEASURES.index("classical")]
    # 文語 is unfamiliar too, but the calibrator has seen it.
    is_classical = classical.sum() > DIFFERENT["classical"] * len(texts)
    alone = 1.0 if is_classical else np.interp(familiar[chosen], *_CAUTION_BY_FAMILIARITY)
    shortfall = max(familiar.values()) - familiar[chosen]
    return float(min(alone, np.interp(shortfall, *_CAUTION_BY_SHORTFALL)))


def checked_background(source: Background | StrPath, recipe: Recipe) -> Background:
    """A user's own background must have counted texts as the model will."""
    background = load_background(source)
    for name in ("spelling", "narration_only") if background.name not in SHIPPED else ():
        if (learnt := background.recipe.get(name)) not in (None, getattr(recipe, name)):
            raise OptionError(
                "attribution.other-recipe", name=name, learnt=learnt, used=getattr(recipe, name)
            )
    return background


def familiarity(background: Background, texts: Sequence[str]) -> float:
    """The mean logarithm of how common the background finds these texts' items."""
    lexicon, total, size = background.lexicon, 0.0, 1
    for counts, *_ in lexicon.count(texts):
        rates = np.maximum(lexicon.rates[lexicon.columns_of(counts.items)], 1e-6)
        total, size = total + np.log(rates) @ np.diff(counts.bounds), size + len(counts.rows)
    return total / size
