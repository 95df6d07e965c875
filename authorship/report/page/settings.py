"""The settings of a run in words, each beside the code that repeats it."""

from collections.abc import Mapping
from typing import Any

from authorship.report.page.grids import cell
from authorship.report.page.languages import Language

_UNUSED_BY_DEFAULT = ("pos_depth", "min_count", "max_columns")


def setting_rows(say: Language, settings: Mapping[str, Any]) -> list[tuple[str, str]]:
    """The name and the value of each setting that bears on the run."""
    unused = _UNUSED_BY_DEFAULT if settings.get("classifier") == "default" else ()
    return [
        (say(f"setting.{name}") if f"setting.{name}" in say else name, _value(say, name, value))
        for name, value in settings.items()
        if value not in (None, {}, [], ()) and name not in unused
    ]


def _value(say: Language, name: str, value: Any) -> str:
    if isinstance(value, Mapping):
        return ", ".join(f"{key}={item}" for key, item in value.items())
    if isinstance(value, list | tuple):
        return say.join(_value(say, name, each) for each in value)
    if isinstance(value, bool):
        return cell(say, name, value)
    words = cell(say, "classifier" if name == "classifiers" else name, str(value))
    is_coded = name in ("features", "classifier", "classifiers") and value not in ("default", words)
    return say("page.coded", words=words, code=value) if is_coded else words
