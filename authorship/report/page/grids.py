"""Tables of a page: each column has a key, which gives its heading and how its values read."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from authorship.errors import OptionError
from authorship.evidence.wording import describe_set
from authorship.messages import Message
from authorship.report.page.languages import Language

_PERCENTAGES = {"dialogue", "share", "right", "wrong", "own", "others", "support", "confidence"}
_TWO_DECIMALS = {"lift", "zeta", "rate", "loading_x", "loading_y"}
_MISSING = "–"


@dataclass(frozen=True)
class Grid:
    keys: list[str]
    headings: list[str]
    rows: list[list[str]]
    numeric: list[bool]


def make_grid(say: Language, items: Iterable[Any], columns: str) -> Grid:
    """A row per item. `columns` is like "author works right=accuracy range=low..high".

    Each word is a heading's key in column.toml, and the attribute to show. After = comes the
    attribute if it has another name, and .. joins two attributes into a range.
    """
    keys, _, sources = zip(*(column.partition("=") for column in columns.split()), strict=True)
    pairs = list(zip(keys, sources, strict=True))
    values = [[_value(item, source or key) for key, source in pairs] for item in items]
    return Grid(
        keys=list(keys),
        headings=[say(f"column.{key}") for key in keys],
        rows=[[cell(say, *pair) for pair in zip(keys, row, strict=True)] for row in values],
        numeric=[all(_is_number(row[n]) for row in values) for n in range(len(keys))],
    )


def cell(say: Language, key: str, value: Any) -> str:
    """A value as people read it. A code is looked up as the phrase COLUMN.CODE."""
    if value is None:
        return _MISSING
    if isinstance(value, _Range):
        return say("page.range", low=cell(say, key, value.low), high=cell(say, key, value.high))
    if isinstance(value, bool):
        return say("page.yes" if value else "page.no")
    if isinstance(value, int | float):
        return _number(key, value)
    if isinstance(value, list | tuple):
        return say.join(value) or _MISSING
    if isinstance(value, str):
        return _feature_set(say, value) if key == "features" else _worded(say, key, value)
    if isinstance(value, Message):
        return str(value)
    return getattr(value, say.code)  # a Wording


def probability(value: float) -> str:
    """Rounding never makes it look certain."""
    return ">0.999" if value > 0.999 else "<0.001" if value < 0.001 else f"{value:.3f}"


@dataclass(frozen=True)
class _Range:
    low: float
    high: float


def _worded(say: Language, key: str, code: str) -> str:
    return say(f"{key}.{code}") if f"{key}.{code}" in say else code


def _feature_set(say: Language, code: str) -> str:
    try:
        return getattr(describe_set(code), say.code)
    except OptionError:  # it is in words already, or the caller's own
        return code


def _value(item: Any, source: str) -> Any:
    if ".." in source:
        low, high = (_value(item, end) for end in source.split(".."))
        return None if low is None else _Range(low, high)
    return item.get(source) if isinstance(item, Mapping) else getattr(item, source)


def _is_number(value: Any) -> bool:
    return value is None or (isinstance(value, int | float | _Range) and type(value) is not bool)


def _number(key: str, value: float) -> str:
    if key.removesuffix("_range") in _PERCENTAGES:
        return f"{value:.1%}"
    if key in ("probability", "p", "p_adjusted"):
        return probability(value)
    form = "," if isinstance(value, int) else ".2f" if key in _TWO_DECIMALS else ".3f"
    return format(value, form).replace("-", "−")
