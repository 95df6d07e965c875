"""Results go to standard output; progress, notices and warnings go to standard error."""

import errno
import io
import os
import sys
import warnings
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from threading import Timer
from typing import TYPE_CHECKING, TypeVar

from authorship.errors import InputError
from authorship.files import system_reason
from authorship.messages import say
from authorship.progress import Listener, listening
from authorship.results import printable

if TYPE_CHECKING:
    from rich.progress import Progress

T = TypeVar("T")

_READER_GONE = (errno.EPIPE, errno.EINVAL)  # Windows reports a closed pipe as the latter
_PATIENCE = 0.5  # seconds of work before a bar appears; quick commands never import rich


def write(data: bytes) -> None:
    """Send to standard output. If its reader has gone, as `head` does, end quietly."""
    try:
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or exiting flushes again
        if error.errno in _READER_GONE:
            sys.exit(0)
        raise InputError("usage.cannot-print", why=system_reason(error)) from error


def tell(message: object) -> None:
    """One message on standard error, unwrapped and harmless."""
    sys.stderr.write(printable(str(message)) + "\n")


@contextmanager
def terminal() -> Iterator[None]:
    """Within the block the streams are UTF-8, and the user hears of progress and warnings."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    with closing(_Terminal()) as listener, listening(listener), warnings.catch_warnings():
        warnings.showwarning = lambda message, *_, **__: tell(say("usage.warning", message=message))
        yield


class _Bar:
    """A progress bar that appears only once the work has proved long."""

    def __init__(self, description: str, total: int) -> None:
        self._description, self._total, self._done = printable(description), total, 0
        self._shown: Progress | None = None
        self._timer = Timer(_PATIENCE, self._show)
        self._timer.start()

    def advance(self) -> None:
        self._done += 1
        if self._shown is not None:
            self._shown.update(self._shown.task_ids[0], completed=self._done)

    def close(self) -> None:
        self._timer.cancel()
        self._timer.join()
        if self._shown is not None:
            self._shown.stop()

    def _show(self) -> None:
        from rich import console, progress

        shown = progress.Progress(
            progress.TextColumn("{task.description}", markup=False),
            progress.BarColumn(),
            progress.MofNCompleteColumn(),
            progress.TimeRemainingColumn(),
            console=console.Console(stderr=True, soft_wrap=True),
            transient=True,
            redirect_stdout=False,
            refresh_per_second=4,
        )
        shown.add_task(self._description, total=self._total, completed=self._done)
        shown.start()
        self._shown = shown


class _Terminal(Listener):
    """Shows one bar at a time, for the outermost work, and only to a person."""

    _bar: _Bar | None = None

    def track(self, steps: Iterable[T], description: str, total: int) -> Iterable[T]:
        if self._bar or not sys.stderr.isatty():
            return steps
        self._bar = _Bar(description, total)
        return self._counted(steps, self._bar)

    def notify(self, message: str) -> None:
        tell(message)

    def close(self) -> None:
        if self._bar:
            self._bar.close()
        self._bar = None

    def _counted(self, steps: Iterable[T], bar: _Bar) -> Iterator[T]:
        try:
            for step in steps:
                yield step
                bar.advance()
        finally:
            self.close()
