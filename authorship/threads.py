"""Running work in threads. That gains only where NumPy does most of it, or where one side waits."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager
from contextvars import copy_context
from functools import cache
from threading import Thread
from typing import Any, TypeVar

Piece = TypeVar("Piece")
Outcome = TypeVar("Outcome")
Other = TypeVar("Other")

_MOST_THREADS = 4


def in_threads(work: Callable[[Piece], Outcome], pieces: Sequence[Piece]) -> list[Outcome]:
    """`work` of each piece, in order."""
    if len(pieces) < 2:
        return list(map(work, pieces))
    with _serial_blas(), ThreadPoolExecutor(min(_MOST_THREADS, os.cpu_count() or 1)) as pool:
        return list(pool.map(work, pieces))


def side_by_side(
    first: Callable[[], Outcome], second: Callable[[], Other]
) -> tuple[Outcome, Other]:
    """Both outcomes. `first` runs in this thread, and `second` in another."""
    with _serial_blas():
        later = meanwhile(second)
        return first(), later.result()


def meanwhile(work: Callable[[], Outcome]) -> Future[Outcome]:
    """Start `work` in a thread that, unlike an executor's, Ctrl-C does not have to wait for.

    Work that multiplies matrices must go through `side_by_side` instead.
    """
    outcome: Future[Outcome] = Future()

    def run() -> None:
        try:
            outcome.set_result(work())
        except BaseException as error:
            outcome.set_exception(error)

    Thread(target=copy_context().run, args=[run], daemon=True).start()
    return outcome


def _serial_blas() -> AbstractContextManager[object]:
    """Within the block, NumPy's BLAS starts no threads of its own.

    On Windows, OpenBLAS can deadlock when two of our threads hand work to its pool at once.
    """
    return _blas().limit(limits=1)


@cache
def _blas() -> Any:
    import numpy  # noqa: F401  (only a library that is loaded can be found)
    from threadpoolctl import ThreadpoolController

    return ThreadpoolController().select(user_api="blas")
