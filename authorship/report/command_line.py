"""A command as the user would type it, to repeat a run."""

import os
import re
import shlex
from collections.abc import Callable, Iterable

from authorship.files import StrPath


def command_line(arguments: Iterable[StrPath], shell: str | None = None) -> str:
    """`authorship` and its arguments, quoted for posix, cmd, powershell or the user's shell."""
    quote = _QUOTERS[shell or _users_shell()]
    return " ".join(["authorship", *(quote(os.fspath(each)) for each in arguments)])


def _users_shell() -> str:
    if os.name != "nt":
        return "posix"
    return "cmd" if "PROMPT" in os.environ else "powershell"  # only cmd sets it


def _for_posix(argument: str) -> str:
    return argument if re.fullmatch(r"[\w@%+=:,./-]+", argument) else shlex.quote(argument)


def _for_windows(argument: str) -> str:
    """Double quotes, which cmd and PowerShell both read. Backslashes before a quote are doubled."""
    if re.fullmatch(r"[\w+=:./\\*?-]+", argument):
        return argument
    return '"' + re.sub(r'(\\*)("|\Z)', r"\1\1\2\2", argument) + '"'


def _for_cmd(argument: str) -> str:
    """cmd expands %NAME% even within quotes, so each % stands escaped outside them."""
    parts = argument.split("%")
    return "^%".join(_for_windows(part) if part or len(parts) == 1 else "" for part in parts)


def _for_powershell(argument: str) -> str:
    """PowerShell expands $ and ` within double quotes, and takes curly quotes for straight ones."""
    if re.search('[$`"“”„]', argument):
        return "'" + re.sub("['‘’‚‛]", r"\g<0>\g<0>", argument) + "'"
    return _for_windows(argument)


_QUOTERS: dict[str, Callable[[str], str]] = {
    "posix": _for_posix,
    "cmd": _for_cmd,
    "powershell": _for_powershell,
}
