"""The errors that users can cause. Each message names the file or value, the cause and the cure."""

from collections.abc import Iterable
from difflib import get_close_matches


class AuthorshipError(Exception):
    """Base of every error that users can cause."""


class InputError(AuthorshipError, ValueError):
    """A file, text or corpus cannot be used."""


class OptionError(AuthorshipError, ValueError):
    """A setting is unknown, out of range, or impossible for this corpus."""


class ModelError(AuthorshipError):
    """A model or background cannot be saved or opened."""


def unknown_name(kind: str, name: object, valid: Iterable[str]) -> OptionError:
    """The error for a name that is not in a catalogue, listing those that are."""
    names = list(valid)
    guess = "".join(f" Did you mean {near}?" for near in get_close_matches(str(name), names, 1))
    return OptionError(f"Unknown {kind} {name!r}.{guess} Choose from: {', '.join(names)}.")
