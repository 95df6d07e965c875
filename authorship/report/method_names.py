"""Feature sets and classifiers in plain words, in the language in use."""

from collections.abc import Iterable

from authorship.classifiers.names import CLASSIFIERS
from authorship.evidence.wording import describe_set
from authorship.messages import say

_NAMED = ("default", *CLASSIFIERS)


def features_name(features: str) -> str:
    """pos-2 → part-of-speech 2-grams"""
    return str(describe_set(features))


def classifier_name(classifier: str) -> str:
    """svm → support vector machine. A user's own classifier keeps its `repr`."""
    return say(f"classifier.{classifier}") if classifier in _NAMED else classifier


def method_name(method: str) -> str:
    """pos-2 svm → support vector machine on part-of-speech 2-grams"""
    features, _, classifier = method.partition(" ")
    if not classifier:
        return classifier_name(method)
    names = {"features": features_name(features), "classifier": classifier_name(classifier)}
    return say("classifier.on-features", **names)


def glossary(features: Iterable[str], classifiers: Iterable[str]) -> list[tuple[str, str]]:
    """What each name stands for, once."""
    sets = [(name, features_name(name)) for name in dict.fromkeys(features) if name != "default"]
    return sets + [(name, _about(name)) for name in dict.fromkeys(classifiers) if name in _NAMED]


def _about(classifier: str) -> str:
    about = say(f"classifier.about.{classifier}")
    return say("classifier.explained", name=classifier_name(classifier), about=about)
