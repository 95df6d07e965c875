"""What each parameter may be. A name means the same in every classifier that has it."""

from collections.abc import Callable, Mapping
from numbers import Integral, Real
from typing import Any, NamedTuple

import numpy as np

from authorship.classifiers.predictors.network import MOST_LAYERS
from authorship.errors import OptionError
from authorship.messages import Message


class Rule(NamedTuple):
    """The values allowed, as a test and in words."""

    allows: Callable[[Any], bool]
    wording: Message | str

    def __or__(self, other: "Rule") -> "Rule":
        return Rule(
            lambda value: self.allows(value) or other.allows(value),
            Message("classifier.allowed.either", first=self.wording, second=other.wording),
        )


def _is(value: object, kind: type) -> bool:
    return isinstance(value, kind) and not isinstance(value, bool)


def whole(low: int, high: int = 1_000_000) -> Rule:
    return Rule(
        lambda value: _is(value, Integral) and low <= value <= high,
        Message("classifier.allowed.whole", low=low, high=high),
    )


def positive(high: int) -> Rule:
    return Rule(
        lambda value: _is(value, Real) and 1e-12 <= value <= high,
        Message("classifier.allowed.positive", high=high),
    )


def one_of(*choices: str) -> Rule:
    return Rule(lambda value: isinstance(value, str) and value in choices, " / ".join(choices))


def several(rule: Rule) -> Rule:
    return Rule(
        lambda value: isinstance(value, list | tuple) and all(map(rule.allows, value)),
        Message("classifier.allowed.list", each=rule.wording),
    )


NONE = Rule(lambda value: value is None, "None")
ZERO = Rule(lambda value: _is(value, Real) and value == 0, "0")
SWITCH = Rule(lambda value: isinstance(value, bool | np.bool_), "True / False")
GENERATOR = Rule(lambda value: isinstance(value, np.random.RandomState), "RandomState")
LAYERS = Rule(
    lambda value: several(whole(1, 4096)).allows(value) and 0 < len(value) < MOST_LAYERS,
    Message("classifier.allowed.layers", most=MOST_LAYERS - 1),
)
WEIGHTS = Rule(
    lambda value: isinstance(value, dict) and all(map(positive(1_000_000).allows, value.values())),
    Message("classifier.allowed.weights"),
)
MEMBERS = Rule(
    lambda value: isinstance(value, str | list | tuple) and len(value) > 0,
    Message("classifier.allowed.members"),
)

RULES = {
    "C": positive(1_000_000),
    "algorithm": one_of("auto", "m1", "samme"),
    "alpha": positive(1_000_000),
    "always_cut": SWITCH,
    "bootstrap": SWITCH,
    "categorical": several(whole(0)),
    "class_weight": one_of("balanced") | WEIGHTS | NONE,
    "discretise": SWITCH,
    "ccp_alpha": ZERO | positive(1) | NONE,
    "hidden_layer_sizes": whole(1, 4096) | LAYERS,
    "learning_rate": positive(10),
    "loss": one_of("multinomial", "binomial", "squared", "absolute"),
    "max_depth": whole(1) | NONE,
    "max_features": whole(1) | positive(1) | one_of("sqrt", "log2") | NONE,
    "max_iter": whole(1),
    "max_samples": whole(1) | positive(1) | NONE,
    "members": MEMBERS,
    "min_child_weight": ZERO | positive(1_000_000),
    "min_samples_leaf": whole(1) | NONE,
    "n_columns": whole(1) | NONE,
    "n_estimators": whole(1, 100_000),
    "n_folds": whole(2, 1000),
    "n_parents": whole(1) | NONE,
    "nearest": one_of("text", "author"),
    "oob_score": SWITCH,
    "prior_rows": positive(1_000_000),
    "random_state": whole(0, 2**32 - 1) | GENERATOR | NONE,
    "reg_lambda": ZERO | positive(1_000_000),
    "square_root": SWITCH,
    "subsample": positive(1),
    "voting": one_of("soft", "hard"),
}


def check_parameters(parameters: Mapping[str, object]) -> None:
    for name, value in parameters.items():
        if not RULES[name].allows(value):
            allowed = RULES[name].wording
            raise OptionError("classifier.error.parameter", name=name, value=value, allowed=allowed)


def how_many(setting: float | str | None, available: int) -> int:
    """A count, a share, "sqrt", "log2" or None (all), as a number from 1 to `available`."""
    if setting is None:
        return available
    if isinstance(setting, str):
        wanted = np.sqrt(available) if setting == "sqrt" else np.log2(available)
    else:
        wanted = setting if isinstance(setting, Integral) else setting * available
    return max(1, min(int(wanted), available))
