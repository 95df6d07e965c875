"""What the user is told after an action. Its id is in the address, so only one tab shows it."""

import secrets
from collections import deque
from collections.abc import Sequence
from typing import NamedTuple


class Notice(NamedTuple):
    tone: str  # done, plain, warning or error
    text: object  # a Message or an error, worded when it is shown
    details: Sequence[object] = ()


class Notices:
    def __init__(self) -> None:
        self._recent: deque[tuple[str, Notice]] = deque(maxlen=100)

    def attach(self, address: str, notice: Notice | None) -> str:
        """The address at which that page shows this notice."""
        if notice is None:
            return address
        self._recent.append((name := secrets.token_hex(4), notice))
        return f"{address}{'&' if '?' in address else '?'}notice={name}"

    def find(self, name: str) -> Notice | None:
        return dict(self._recent.copy()).get(name)
