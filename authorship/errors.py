"""The errors that users can cause. Each message names the file or value, the cause and the cure."""

from collections.abc import Iterable
from difflib import get_close_matches
from functools import partial
from numbers import Integral
from typing import Any

from authorship.messages import LANGUAGES, Message


class AuthorshipError(Exception):
    """Base of every error that users can cause.

    Parameters
    ----------
    cause : str
        A code for what went wrong, such as ``"reading.no-path"``. It is the same in every language.
    **fields
        The names and figures that the message gives.

    Examples
    --------
    >>> try:
    ...     authorship.read_text("no such file.txt")
    ... except authorship.AuthorshipError as error:
    ...     print(error)
    There is no file or folder 'no such file.txt'. Check the path.
    """

    def __init__(self, cause: str, /, **fields: Any) -> None:
        super().__init__(cause)
        self.cause, self.fields = cause, fields

    def __str__(self) -> str:
        return str(Message(self.cause, **self.fields))

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(type(self), self.cause, **self.fields), ()


class InputError(AuthorshipError, ValueError):
    """A file, text or corpus cannot be used."""


class OptionError(AuthorshipError, ValueError):
    """A setting is unknown, out of range, or impossible for this corpus."""


class ModelError(AuthorshipError):
    """A model or background cannot be saved or opened."""


def unknown_name(kind: str, name: object, valid: Iterable[str]) -> OptionError:
    """The error for a name that is not among the `valid`. `kind` is the key of what it names."""
    names = list(valid)
    near = get_close_matches(str(name), names, 1)
    guess = Message("errors.guess", name=near[0]) if near else ""
    return OptionError(
        "errors.unknown-name", kind=Message(kind), name=name, guess=guess, valid=names
    )


def check_count(kind: str, value: object, lowest: int, highest: int = 10**9) -> None:
    """Refuse all but a whole number in this range. `kind` is the key of what it counts."""
    if not isinstance(value, Integral) or not lowest <= int(value) <= highest:
        raise OptionError(
            "errors.out-of-range", kind=Message(kind), value=value, lowest=lowest, highest=highest
        )


def check_language(code: str) -> None:
    if code not in LANGUAGES:
        raise unknown_name("errors.language", code, LANGUAGES)
