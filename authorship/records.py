"""Records: the plain data that a model is made of, and the checks that let us trust one.

A record is a dict of JSON values, numeric arrays, and further lists and dicts of them. One that
came from a file may hold anything, so whoever reads it takes each field through these checks.
"""

from collections.abc import Callable
from dataclasses import fields
from typing import Any, TypeVar

import numpy as np

from authorship.errors import ModelError

Record = dict[str, Any]
T = TypeVar("T")


def require(condition: object, part: str) -> None:
    """Refuse the record unless `condition` holds. `part` names what is wrong, for a bug report."""
    if not condition:
        raise ModelError("storage.bad-part", part=part)


def optional(record: Record, name: str, restore: Callable[[Record], T]) -> T | None:
    """What `restore` makes of the field `name`, unless that is null."""
    return None if record.get(name) is None else restore(field(record, name, dict))


def field(record: object, name: str, kind: type[T]) -> T:
    """The field `name`, which must be exactly of type `kind`."""
    value: Any = record.get(name) if isinstance(record, dict) else None
    require(type(value) is kind, name)
    require(kind is not float or np.isfinite(value), name)
    return value


def strings(record: object, name: str) -> list[str]:
    """The field `name`, which must be a list of strings."""
    values = field(record, name, list)
    require(all(isinstance(value, str) for value in values), name)
    return values


def array(record: object, name: str, dtype: type, *shape: int | None) -> np.ndarray:
    """The field `name`: a finite array of this type and shape, where `None` is any length."""
    values = field(record, name, np.ndarray)
    require(values.dtype == dtype, name)
    fits = values.ndim == len(shape) and all(
        wanted in (None, length) for wanted, length in zip(shape, values.shape, strict=True)
    )
    require(fits, name)
    require(values.dtype.kind != "f" or np.isfinite(values).all(), name)
    return values


def indices(record: object, name: str, low: int, high: int, *shape: int | None) -> np.ndarray:
    """The field `name`: an int32 array whose values all lie in `range(low, high)`."""
    values = array(record, name, np.int32, *shape)
    require(((low <= values) & (values < high)).all(), name)
    return values


def constants(record: Record, name: str, kind: type[T]) -> T:
    """A dataclass of numbers, none of which is negative or huge."""
    stored, parts = field(record, name, dict), fields(kind)  # type: ignore[arg-type]
    values = {part.name: field(stored, part.name, float) for part in parts}
    require(all(0 <= value <= 1e6 for value in values.values()), name)
    return kind(**values)
