"""What each parameter may be. A name means the same in every classifier that has it."""

from collections.abc import Callable, Mapping
from numbers import Integral, Real
from typing import Any, NamedTuple

import numpy as np

from authorship.errors import OptionError


class Rule(NamedTuple):
    """The values allowed, as a test and in words."""

    allows: Callable[[Any], bool]
    wording: str

    def __or__(self, other: "Rule") -> "Rule":
        return Rule(
            lambda value: self.allows(value) or other.allows(value),
            f"{self.wording}, or {other.wording}",
        )


def _is(value: object, kind: type) -> bool:
    return isinstance(value, kind) and not isinstance(value, bool)


def whole(low: int, high: int = 1_000_000) -> Rule:
    return Rule(
        lambda value: _is(value, Integral) and low <= value <= high,
        f"a whole number from {low} to {high:,}",
    )


def positive(high: int) -> Rule:
    return Rule(
        lambda value: _is(value, Real) and 1e-12 <= value <= high,
        f"a number above 0 and at most {high:,}",
    )


def one_of(*choices: str) -> Rule:
    return Rule(lambda value: isinstance(value, str) and value in choices, " or ".join(choices))


def several(rule: Rule) -> Rule:
    return Rule(
        lambda value: isinstance(value, list | tuple) and all(map(rule.allows, value)),
        f"a list, each {rule.wording}",
    )


NONE = Rule(lambda value: value is None, "None")
ZERO = Rule(lambda value: _is(value, Real) and value == 0, "0")
SWITCH = Rule(lambda value: isinstance(value, bool | np.bool_), "True or False")
GENERATOR = Rule(lambda value: isinstance(value, np.random.RandomState), "a RandomState")

RULES = {
    "bootstrap": SWITCH,
    "ccp_alpha": ZERO | positive(1) | NONE,
    "learning_rate": positive(10),
    "loss": one_of("multinomial", "binomial", "squared", "absolute"),
    "max_depth": whole(1) | NONE,
    "max_features": whole(1) | positive(1) | one_of("sqrt", "log2") | NONE,
    "max_samples": whole(1) | positive(1) | NONE,
    "min_samples_leaf": whole(1),
    "n_estimators": whole(1, 100_000),
    "oob_score": SWITCH,
    "random_state": whole(0, 2**32 - 1) | GENERATOR | NONE,
    "subsample": positive(1),
    "voting": one_of("soft", "hard"),
}


def check_parameters(parameters: Mapping[str, object]) -> None:
    for name, value in parameters.items():
        if not RULES[name].allows(value):
            raise OptionError(f"The parameter {name} is {value!r}. Give {RULES[name].wording}.")


def how_many(setting: float | str | None, available: int) -> int:
    """A count, a share, "sqrt", "log2" or None (all), as a number from 1 to `available`."""
    if setting is None:
        return available
    if isinstance(setting, str):
        wanted = np.sqrt(available) if setting == "sqrt" else np.log2(available)
    else:
        wanted = setting if isinstance(setting, Integral) else setting * available
    return max(1, min(int(wanted), available))
