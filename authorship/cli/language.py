"""The language of a run: `--lang`, or else the user's own."""

import locale
import os
import sys
from collections.abc import Sequence

from authorship.messages import LANGUAGES

_VARIABLES = ("AUTHORSHIP_LANG", "LC_ALL", "LC_MESSAGES", "LANG")  # the first that is set decides


def users_language() -> str:
    """The language of the user's locale, or English if it is none of ours."""
    name = next(filter(None, map(os.environ.get, _VARIABLES)), None) or _display_language()
    code = name[:2].lower()
    return code if code in LANGUAGES else "en"


def split_language(arguments: Sequence[str]) -> tuple[str | None, list[str]]:
    """The value of `--lang`, wherever it stands, and the other arguments.

    It is read before Click reads the rest, so that help and usage errors follow it too.
    """
    language, others, unread = None, [], iter(arguments)
    for argument in unread:
        if argument == "--":
            others += [argument, *unread]
        elif argument == "--lang":
            language = next(unread, "")
        elif argument.startswith("--lang="):
            language = argument.removeprefix("--lang=")
        else:
            others.append(argument)
    return language, others


def _display_language() -> str:
    """Windows keeps the user's language in no variable."""
    if sys.platform == "win32":
        from ctypes import windll

        return locale.windows_locale.get(windll.kernel32.GetUserDefaultUILanguage(), "")
    return ""
