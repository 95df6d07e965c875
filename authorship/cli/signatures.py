"""Lets a command take a group of options as one parameter, and expands and guards its paths."""

import os
from collections.abc import Callable, Iterator
from dataclasses import is_dataclass
from functools import wraps
from inspect import Parameter, signature
from typing import Any

from typer.models import ArgumentInfo

from authorship.cli.destinations import check_destinations
from authorship.cli.paths import expand_path, expand_paths
from authorship.files import expand_home

_WRITTEN = ("output", "plot", "report", "distances", "newick")  # options that name a file to write


def as_command(function: Callable[..., None]) -> Callable[..., None]:
    """`function` with each dataclass parameter spread into an option per field, as typer wants."""
    declared = signature(function).parameters.values()
    spread = [each for parameter in declared for each in _spread(parameter)]

    @wraps(function)
    def command(**typed: Any) -> None:
        values = {each.name: _expanded(each, typed[each.name]) for each in spread}
        written = [values[name] for name in _WRITTEN if values.get(name) is not None]
        inputs = list(_inputs(spread, values))
        check_destinations(written, inputs)
        if "context" in values:
            values["context"].meta["inputs"] = inputs  # a report lists their hashes
        function(**{parameter.name: _gathered(parameter, values) for parameter in declared})

    command.__signature__ = signature(function).replace(parameters=spread)  # type: ignore[attr-defined]
    command.__annotations__ = {parameter.name: parameter.annotation for parameter in spread}
    return command


def _spread(parameter: Parameter) -> list[Parameter]:
    group: Any = parameter.annotation
    members = signature(group).parameters.values() if _is_group(parameter) else [parameter]
    return [member.replace(kind=Parameter.KEYWORD_ONLY) for member in members]


def _gathered(parameter: Parameter, values: dict[str, Any]) -> Any:
    if not _is_group(parameter):
        return values[parameter.name]
    return parameter.annotation(**{each.name: values[each.name] for each in _spread(parameter)})


def _is_group(parameter: Parameter) -> bool:
    return is_dataclass(parameter.annotation)


def _expanded(parameter: Parameter, value: Any) -> Any:
    """The value with ~ written out if it is a path, and wildcards too if it is an argument."""
    if value and _is_argument(parameter):
        if isinstance(value, str):
            return expand_path(value)
        return [path for pattern in value for path in expand_paths(pattern)]
    return (
        expand_home(value) if isinstance(value, str) and _takes(parameter, "FILE", "DIR") else value
    )


def _inputs(parameters: list[Parameter], values: dict[str, Any]) -> Iterator[str]:
    """What is read: every argument, and the file that any other option names."""
    for parameter in parameters:
        value = values[parameter.name] or []
        paths = value if isinstance(value, list) else [value]
        if _is_argument(parameter):
            yield from paths
        elif _takes(parameter, "FILE") and parameter.name not in _WRITTEN:
            yield from filter(os.path.isfile, paths)


def _is_argument(parameter: Parameter) -> bool:
    return isinstance(_declaration(parameter), ArgumentInfo)


def _takes(parameter: Parameter, *kinds: str) -> bool:
    """Whether the option's metavar has one of these words."""
    metavar = getattr(_declaration(parameter), "metavar", None) or ""
    return any(kind in metavar for kind in kinds)


def _declaration(parameter: Parameter) -> Any:
    """The `Argument` or `Option` in its annotation."""
    return getattr(parameter.annotation, "__metadata__", [None])[0]
