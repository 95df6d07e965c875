"""The methods that a study sets side by side: every feature set with every classifier."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from authorship.attribution.settings import Settings
from authorship.classifiers.fitting import unfitted
from authorship.classifiers.names import CLASSIFIERS
from authorship.errors import OptionError, unknown_name
from authorship.features.recipe import USUAL_FEATURES, Recipe, feature_names

DEFAULT = "default"  # as a classifier, the default method, which brings its own features
Listed = str | Iterable[Any] | None


class Method(NamedTuple):
    features: str
    classifier: str

    def __str__(self) -> str:
        return DEFAULT if self.classifier == DEFAULT else f"{self.features} {self.classifier}"


@dataclass(frozen=True)
class Grid:
    """`setup` is the default method's, and holds the settings that all methods share."""

    recipes: dict[str, Recipe]
    classifiers: dict[str, Any]
    with_default: bool
    setup: Settings

    @classmethod
    def of(
        cls,
        features: Listed,
        classifiers: Listed,
        params: Mapping[str, Any] | None = None,
        **options: Any,
    ) -> "Grid":
        listed = _listed(classifiers)
        others = {_label(each): _unfitted(each) for each in listed if each != DEFAULT}
        if not listed or (features is not None and not others):
            raise OptionError("No classifier is named for the features. Add one, such as logistic.")
        setup = Settings.of(params=None if others else params, **options)
        sets = [feature_names(each) for each in _listed(features) or [USUAL_FEATURES]]
        recipes = {"+".join(each): replace(setup.recipe, features=each) for each in sets}
        _set_params(list(others.values()), params or {})
        return cls(recipes if others else {}, others, DEFAULT in listed, setup)

    @property
    def methods(self) -> list[Method]:
        pairs = [Method(features, name) for features in self.recipes for name in self.classifiers]
        return pairs + [Method(DEFAULT, DEFAULT)] * self.with_default

    @property
    def recipe(self) -> Recipe:
        """Counts all that any of the classifiers needs."""
        sets = tuple(name for recipe in self.recipes.values() for name in recipe.sets)
        return replace(self.setup.recipe, features=sets) if sets else self.setup.recipe


def _listed(given: Any) -> list[Any]:
    """From "a,b", from a list, or from one classifier."""
    if isinstance(given, str):
        return [name.strip() for name in given.split(",")]
    if given is None:
        return []
    return list(given) if isinstance(given, Iterable) and not hasattr(given, "fit") else [given]


def _label(classifier: Any) -> str:
    return classifier if isinstance(classifier, str) else " ".join(repr(classifier).split())


def _unfitted(classifier: Any) -> Any:
    if isinstance(classifier, str) and classifier not in CLASSIFIERS:
        raise unknown_name("classifier", classifier, [DEFAULT, *CLASSIFIERS])
    return unfitted(classifier)


def _set_params(classifiers: list[Any], params: Mapping[str, Any]) -> None:
    """Each parameter goes to the classifiers that have it."""
    known = sorted({name for classifier in classifiers for name in classifier.get_params()})
    for name in params:
        if name not in known:
            raise unknown_name("parameter of these classifiers", name, known)
    for classifier in classifiers:
        classifier.set_params(**{n: v for n, v in params.items() if n in classifier.get_params()})
        if hasattr(classifier, "check"):
            classifier.check()
