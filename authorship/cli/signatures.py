"""Lets a command take a group of options as one parameter, and guards the files that it writes."""

from collections.abc import Callable, Iterator
from dataclasses import is_dataclass
from functools import wraps
from inspect import Parameter, signature
from typing import Any

from typer.models import ArgumentInfo

from authorship.cli.destinations import check_destinations

_WRITTEN = ("output", "plot", "report")  # options that name a file to write
_READ = ("background",)  # options that name a file to read, as every argument may


def as_command(function: Callable[..., None]) -> Callable[..., None]:
    """`function` with each dataclass parameter spread into an option per field, as typer wants."""
    declared = signature(function).parameters.values()
    spread = [each for parameter in declared for each in _spread(parameter)]

    @wraps(function)
    def command(**values: Any) -> None:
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


def _inputs(parameters: list[Parameter], values: dict[str, Any]) -> Iterator[str]:
    for parameter in parameters:
        marks = getattr(parameter.annotation, "__metadata__", ())
        if parameter.name in _READ or any(isinstance(mark, ArgumentInfo) for mark in marks):
            value = values[parameter.name] or []
            yield from map(str, value if isinstance(value, list) else [value])
