"""A command's arguments and options, as declared in its annotations and as Click takes them.

    top: Annotated[int, Option(metavar="N", min=1, help="Markers in a list.")] = 10

The annotated type says what is taken: a bool is a flag, an int a whole number, a list several.
"""

from inspect import Parameter
from math import inf
from types import UnionType
from typing import Any, NamedTuple, get_args, get_origin

import click

from authorship.messages import say


class Argument(NamedTuple):
    metavar: str
    help: str


class Option:
    """Without `names`, the option is named after its parameter: pos_depth is --pos-depth."""

    def __init__(
        self, *names: str, help: str, metavar: str = "", min: float = -inf, max: float = inf
    ) -> None:
        self.names, self.help, self.metavar, self.bounds = names, help, metavar, (min, max)


def declaration(parameter: Parameter) -> Argument | Option:
    return parameter.annotation.__metadata__[0]


def as_click_parameter(parameter: Parameter) -> click.Parameter:
    declared, kind = declaration(parameter), _kind(parameter)
    settings: dict[str, Any] = {"metavar": declared.metavar, "help": declared.help}
    if parameter.default is Parameter.empty:
        settings["required"] = True
    elif parameter.default is not None:
        settings["default"] = parameter.default
    if isinstance(declared, Argument):
        settings.setdefault("required", False)
        return click.Argument([parameter.name], nargs=-1 if kind is list else 1, **settings)
    if kind is int:
        settings["type"] = _WholeNumber(*declared.bounds)
    elif kind is bool:  # is_flag=False would let an option go without its value
        settings["is_flag"] = True
    names = [parameter.name, *(declared.names or [f"--{parameter.name.replace('_', '-')}"])]
    return click.Option(names, multiple=kind is list, **settings)


def _kind(parameter: Parameter) -> type:
    """Annotated[list[str] | None, ...] → list"""
    annotated = get_args(parameter.annotation)[0]
    given = get_args(annotated)[0] if isinstance(annotated, UnionType) else annotated
    return get_origin(given) or given


class _WholeNumber(click.ParamType):
    """Click's own `IntRange` refuses in the words "1 is not in the range x>=2"."""

    name = "integer"

    def __init__(self, lowest: float, highest: float) -> None:
        self.lowest, self.highest = lowest, highest

    def convert(self, value: Any, param: Any, ctx: Any) -> int:
        try:
            number = int(value)
        except ValueError:
            self.fail(say("usage.not-integer"), param, ctx)
        if number < self.lowest:
            self.fail(say("usage.too-low", bound=self.lowest), param, ctx)
        if number > self.highest:
            self.fail(say("usage.too-high", bound=self.highest), param, ctx)
        return number
