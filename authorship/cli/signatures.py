"""Making a command of a function: its groups of options are spread, and its paths guarded."""

import os
from collections.abc import Callable, Iterator
from dataclasses import is_dataclass
from inspect import Parameter, getdoc, signature
from typing import Any

from click import get_current_context

from authorship.cli.destinations import check_destinations
from authorship.cli.help import Command
from authorship.cli.parameters import Argument, as_click_parameter, declaration
from authorship.cli.paths import expand_path, expand_paths
from authorship.files import expand_home

_WRITTEN = ("output", "plot", "report", "distances", "newick")  # options that name a file to write


def as_command(name: str, function: Callable[..., None]) -> Command:
    """The command that calls `function`. A dataclass parameter gives an option for each field."""
    declared = signature(function).parameters.values()
    spread = [each for parameter in declared for each in _spread(parameter)]

    def call(**typed: Any) -> None:
        values = {each.name: _expanded(each, typed[each.name]) for each in spread}
        written = [values[each] for each in _WRITTEN if values.get(each) is not None]
        inputs = list(_inputs(spread, values))
        check_destinations(written, inputs)
        get_current_context().meta["inputs"] = inputs  # a report lists their hashes
        function(**{parameter.name: _gathered(parameter, values) for parameter in declared})

    parameters = list(map(as_click_parameter, spread))
    return Command(name, callback=call, params=parameters, help=getdoc(function))


def _spread(parameter: Parameter) -> list[Parameter]:
    if not is_dataclass(parameter.annotation):
        return [parameter]
    group: Any = parameter.annotation
    return list(signature(group).parameters.values())


def _gathered(parameter: Parameter, values: dict[str, Any]) -> Any:
    group: Any = parameter.annotation
    if not is_dataclass(parameter.annotation):
        return values[parameter.name]
    return group(**{each.name: values[each.name] for each in _spread(parameter)})


def _expanded(parameter: Parameter, value: Any) -> Any:
    """The value with ~ written out if it is a path, and wildcards too if it is an argument."""
    is_argument = isinstance(declaration(parameter), Argument)
    if isinstance(value, tuple):
        several = [path for each in value for path in expand_paths(each)] if is_argument else value
        return list(several) or None
    if value and is_argument:
        return expand_path(value)
    return expand_home(value) if value and _takes(parameter, "FILE", "DIR") else value


def _inputs(parameters: list[Parameter], values: dict[str, Any]) -> Iterator[str]:
    """What is read: every argument, and the file that any other option names."""
    for parameter in parameters:
        value = values[parameter.name] or []
        paths = value if isinstance(value, list) else [value]
        if isinstance(declaration(parameter), Argument):
            yield from paths
        elif _takes(parameter, "FILE") and parameter.name not in _WRITTEN:
            yield from filter(os.path.isfile, paths)


def _takes(parameter: Parameter, *kinds: str) -> bool:
    """Whether the option's metavar has one of these words."""
    return any(kind in declaration(parameter).metavar for kind in kinds)
