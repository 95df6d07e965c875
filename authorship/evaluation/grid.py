"""The methods that a study sets side by side: every feature set with every classifier."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias, Union

from authorship.attribution.settings import USUAL_CLASSIFIER, Features, Settings
from authorship.cases.prepared import PreparedCorpus
from authorship.classifiers.fitting import unfitted
from authorship.classifiers.names import CLASSIFIERS
from authorship.errors import OptionError, unknown_name
from authorship.evaluation.background_use import background_name
from authorship.features.recipe import Recipe

if TYPE_CHECKING:
    from sklearn.base import BaseEstimator

DEFAULT = "default"  # as a classifier, the default method, which brings its own features

FeatureSets: TypeAlias = "Features | Iterable[Features]"
Classifiers: TypeAlias = Union[str, "BaseEstimator", Iterable[Union[str, "BaseEstimator"]], None]


class Combination(NamedTuple):
    """The names of a feature set and of the classifier that is fitted on it."""

    features: str
    classifier: str

    def __str__(self) -> str:
        return DEFAULT if self.classifier == DEFAULT else f"{self.features} {self.classifier}"


@dataclass(frozen=True)
class Grid:
    """`settings` are the default method's, and hold the options that all methods share."""

    recipes: dict[str, Recipe]
    classifiers: dict[str, Any]
    with_default: bool
    params: Mapping[str, Any]
    settings: Settings

    @classmethod
    def of(
        cls, features: FeatureSets, classifiers: Classifiers, arguments: Mapping[str, Any]
    ) -> "Grid":
        """`arguments` are a public function's `locals()`, which have the shared options."""
        listed, params = _listed(classifiers), arguments.get("params") or {}
        others = {_label(each): _unfitted(each) for each in listed if each != DEFAULT}
        recipes = [_recipe(each, arguments) for each in _listed(features) or [None]]
        shared = replace(recipes[0], features=())
        is_named = any(getattr(each, "features", each) for each in _listed(features))
        if not listed or (is_named and not others):
            raise OptionError("study.error.no-classifier")
        if any(replace(recipe, features=()) != shared for recipe in recipes):
            raise OptionError("study.error.different-counting")
        default = {"features": shared, "classifier": None, "params": None if others else params}
        settings = Settings.from_arguments({**arguments, **default})
        _set_params(list(others.values()), params)
        named = {"+".join(recipe.sets): recipe for recipe in recipes if others}
        return cls(named, others, DEFAULT in listed, params, settings)

    @property
    def combinations(self) -> list[Combination]:
        pairs = [Combination(each, name) for each in self.recipes for name in self.classifiers]
        return pairs + [Combination(DEFAULT, DEFAULT)] * self.with_default

    @property
    def recipe(self) -> Recipe:
        """Counts all that any of the classifiers needs."""
        sets = tuple(name for recipe in self.recipes.values() for name in recipe.sets)
        return replace(self.settings.recipe, features=sets) if sets else self.settings.recipe

    @property
    def default_settings(self) -> Settings | None:
        """None unless the default method is among those tried."""
        return self.settings if self.with_default else None

    def describe(self, corpus: PreparedCorpus) -> dict[str, Any]:
        """The settings that a study must report, as JSON's own types."""
        described = replace(self.settings, params=self.params).describe()
        if self.with_default:
            described["background"] = background_name(corpus, self.settings)
        else:
            del described["background"]
        if self.classifiers:
            del described["classifier"]
            classifiers = [*self.classifiers, *[DEFAULT] * self.with_default]
            described |= {"features": list(self.recipes), "classifiers": classifiers}
        return described


def _listed(given: Any) -> list[Any]:
    """From "a,b", from a list, or from one classifier or vectorizer."""
    if isinstance(given, str):
        return [name.strip() for name in given.split(",")]
    if given is None:
        return []
    return list(given) if isinstance(given, Iterable) and not hasattr(given, "fit") else [given]


def _recipe(features: Features, arguments: Mapping[str, Any]) -> Recipe:
    """One entry among the features, with the options that say what is counted."""
    alone = {"features": features, "classifier": USUAL_CLASSIFIER, "random_state": 0}
    return Settings.from_arguments({**arguments, **alone}).recipe


def _label(classifier: Any) -> str:
    return classifier if isinstance(classifier, str) else " ".join(repr(classifier).split())


def _unfitted(classifier: Any) -> Any:
    if isinstance(classifier, str) and classifier not in CLASSIFIERS:
        raise unknown_name("classifier.kind.classifier", classifier, [DEFAULT, *CLASSIFIERS])
    return unfitted(classifier)


def _set_params(classifiers: list[Any], params: Mapping[str, Any]) -> None:
    """Each parameter goes to the classifiers that have it."""
    known = sorted({name for classifier in classifiers for name in classifier.get_params()})
    for name in params:
        if name not in known:
            raise unknown_name("study.kind.parameter", name, known)
    for classifier in classifiers:
        classifier.set_params(**{n: v for n, v in params.items() if n in classifier.get_params()})
        if hasattr(classifier, "check"):
            classifier.check()
