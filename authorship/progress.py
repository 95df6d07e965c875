"""The library says how far long work has come; whoever listens (the command line) shows it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")


class Listener:
    """Receives progress reports. This base class ignores them."""

    def track(self, steps: Iterable[T], description: str, total: int) -> Iterable[T]:
        return steps

    def notify(self, message: str) -> None:
        pass


_SILENT = Listener()
_listener = ContextVar("listener", default=_SILENT)


@contextmanager
def listening(listener: Listener = _SILENT) -> Iterator[None]:
    """Send progress to `listener` within the block; to nobody if none is given."""
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


def track(steps: Iterable[T], description: str, total: int) -> Iterable[T]:
    """The same steps, reported as they pass."""
    return _listener.get().track(steps, description, total)


def notify(message: str) -> None:
    """Tell the user of something that is not a result, such as a one-off wait."""
    _listener.get().notify(message)
