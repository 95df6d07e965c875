"""Everything that decides how a model is made, as one checked object."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from numbers import Integral
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, Union

import numpy as np

from authorship.attribution.default.background import SHIPPED, Background
from authorship.attribution.default.constants import Counting
from authorship.classifiers.names import CLASSIFIERS
from authorship.errors import OptionError, check_count, unknown_name
from authorship.features.recipe import Recipe
from authorship.files import StrPath

if TYPE_CHECKING:
    from sklearn.base import BaseEstimator

    from authorship.features.vectorizer import StyleVectorizer

USUAL_CLASSIFIER = "logistic"  # for features that are named without a classifier
# The options that public functions share, each with the value that leaves it unset.
OPTIONS = {
    **dict.fromkeys(["features", "classifier", "params", "background", "spelling", "dictionary"]),
    **dict.fromkeys(["pos_depth", "min_count", "max_columns"]),
    "narration_only": False,
    "random_state": 0,
}

# The types of those options, for the signatures of public functions.
Features: TypeAlias = Union[str, Sequence[str], Recipe, "StyleVectorizer", None]
Classifier: TypeAlias = Union[str, "BaseEstimator", None]
Params: TypeAlias = Mapping[str, Any] | None
BackgroundLike: TypeAlias = Background | StrPath | None
Spelling: TypeAlias = Literal["modern", "as-written"] | None
Seed: TypeAlias = Union[int, "np.random.RandomState", None]


@dataclass(frozen=True)
class Settings:
    """A `classifier` of None is the default method, and a `background` of None the shipped one."""

    recipe: Recipe
    classifier: Any = None
    params: Mapping[str, Any] = field(default_factory=dict)
    background: Background | StrPath | None = None
    seed: int | None = 0
    given: Mapping[str, Any] = field(default_factory=dict)  # the options that the user chose

    @classmethod
    def from_arguments(cls, arguments: Mapping[str, Any]) -> "Settings":
        """From a public function's `locals()`: those of `OPTIONS` that it has, and that are set."""
        given = {
            name: arguments[name]
            for name, unset in OPTIONS.items()
            if name in arguments and arguments[name] is not unset
        }
        return replace(cls.of(**given), given=given)

    @classmethod
    def of(
        cls,
        features: Any = None,
        classifier: Any = None,
        *,
        params: Mapping[str, Any] | None = None,
        background: Background | StrPath | None = None,
        random_state: int | None = 0,
        **settings: Any,
    ) -> "Settings":
        """From the options that every public function takes.

        `features` is names, a `Recipe` or a `StyleVectorizer`; `settings` are a recipe's fields.
        """
        recipe = _recipe(features, settings)
        if isinstance(classifier, str) and classifier == "default":
            if recipe.features:
                raise OptionError("attribution.default-with-features")
            classifier = None
        if isinstance(classifier, str) and classifier not in CLASSIFIERS:
            raise unknown_name("classifier.kind.classifier", classifier, ["default", *CLASSIFIERS])
        if classifier is None and recipe.features:
            classifier = USUAL_CLASSIFIER
        if classifier is None and params:
            raise OptionError("attribution.default-with-params", name=next(iter(params)))
        if classifier is None and recipe.ignore_words:
            raise OptionError("features.ignore-needs-features")
        recipe = replace(
            recipe, features=Counting().feature_sets if classifier is None else recipe.sets
        )
        return cls(recipe, classifier, dict(params or {}), background, _seed(random_state))

    @property
    def is_default(self) -> bool:
        return self.classifier is None

    def estimator(self) -> Any:
        """The classifier, unfitted. This imports scikit-learn, which the default method spares."""
        from authorship.classifiers.catalogue import make_classifier
        from authorship.classifiers.fitting import unfitted

        if isinstance(self.classifier, str):
            return make_classifier(self.classifier, **self.params)
        return unfitted(self.classifier).set_params(**self.params)

    def describe(self) -> dict[str, Any]:
        """The settings that a study must report, as JSON's own types."""
        return {
            **self.recipe.describe(),
            "classifier": "default" if self.is_default else _plain(self.classifier),
            "params": {name: _plain(value) for name, value in self.params.items()},
            "background": _background_name(self.background),
            "seed": self.seed,
        }


def _recipe(features: Any, settings: dict[str, Any]) -> Recipe:
    known = [part.name for part in fields(Recipe)]
    for name in settings.keys() - set(known):
        raise unknown_name(
            "attribution.option",
            name,
            [*known, "classifier", "params", "background", "random_state"],
        )
    if hasattr(features, "recipe"):
        features = features.recipe()
    return (
        replace(features, **settings)
        if isinstance(features, Recipe)
        else Recipe(features, **settings)
    )


def _background_name(background: Any) -> str:
    """ "automatic" stands until the known texts have chosen one."""
    if background is None:
        return "automatic"
    named = getattr(background, "background", background)  # a DefaultMethod has one
    name = named.name if isinstance(named, Background) else named
    return name if isinstance(name, str) and name in SHIPPED else "own"


def _seed(seed: Any) -> int | None:
    if isinstance(seed, np.random.RandomState):
        return int(seed.randint(2**31 - 1))
    if seed is not None:
        check_count("attribution.seed", seed, 0, 2**32 - 1)
    return None if seed is None else int(seed)


def _plain(value: Any) -> Any:
    if value is None or isinstance(value, bool | str):
        return value
    if isinstance(value, Integral):
        return int(value)
    finite = isinstance(value, float) and abs(value) < float("inf")
    return value if finite else " ".join(repr(value).split())
