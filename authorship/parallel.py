"""Spreading independent tasks over processes, in order."""

import os
import signal
import threading
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from numbers import Integral
from typing import Any, TypeVar

from authorship.errors import AuthorshipError, OptionError
from authorship.memory import tune_memory
from authorship.messages import current_language, speaking
from authorship.progress import track

Task = TypeVar("Task")
Outcome = TypeVar("Outcome")

WORTH_WORKERS = 1.0  # seconds of work below which starting processes costs more than it saves
_CONNECTING = 10  # seconds to wait for a scheduler, and for its first worker

_on_cluster = ContextVar("on_cluster", default=False)
_pending_warnings: list[tuple[str, type[Warning]]] = []  # in a worker, of its present task


def spread(
    function: Callable[[Task], Outcome],
    tasks: Sequence[Task],
    *,
    n_jobs: int | None,
    seconds: float,
    description: str,
) -> list[Outcome]:
    """`function` of every task, in order.

    `n_jobs=None` means all cores. `seconds` is a rough guess at the whole job on one core: small
    jobs stay in this process. joblib limits each worker's BLAS threads. Within `on_dask`, every
    job goes there.
    """
    if n_jobs is not None and (not isinstance(n_jobs, Integral) or n_jobs == 0):
        raise OptionError("workers.job-count", value=n_jobs)
    if _on_cluster.get() or (n_jobs != 1 and len(tasks) > 1 and seconds >= WORTH_WORKERS):
        return _in_workers(function, tasks, n_jobs, description)
    return list(track(map(function, tasks), description, len(tasks)))


@contextmanager
def on_dask(scheduler: str | None) -> Iterator[None]:
    """Within the block, `spread` uses the Dask cluster at this address, if one is given."""
    if scheduler is None:
        yield
        return
    from joblib import parallel_config

    with _connect(scheduler) as client, parallel_config(backend="dask", client=client):
        token = _on_cluster.set(True)
        try:
            yield
        finally:
            _on_cluster.reset(token)


def _connect(scheduler: str) -> Any:
    try:
        from distributed import Client
    except ImportError as error:
        raise OptionError("workers.no-dask") from error
    try:
        with ExitStack() as on_failure:
            client = Client(scheduler, timeout=_CONNECTING, set_as_default=False)
            on_failure.callback(client.close)
            client.wait_for_workers(1, timeout=_CONNECTING)
            on_failure.pop_all()
    except (OSError, ValueError) as error:
        raise OptionError("workers.no-scheduler", address=scheduler) from error
    return client


def _in_workers(
    function: Callable[[Task], Outcome], tasks: Sequence[Task], n_jobs: int | None, description: str
) -> list[Outcome]:
    from concurrent.futures import BrokenExecutor

    from joblib import delayed

    run = _pool(n_jobs)
    try:
        with _ignoring_ctrl_c():
            outcomes = run(delayed(_work)(function, task, current_language()) for task in tasks)
        return [_rewarn(*each) for each in track(outcomes, description, len(tasks))]
    except BrokenExecutor as error:
        raise AuthorshipError("workers.died") from error


def _pool(n_jobs: int | None) -> Any:
    from joblib import Parallel, cpu_count

    # joblib replaces a worker whose memory has grown, loses nothing by it, and yet warns.
    warnings.filterwarnings("ignore", "A worker stopped while some jobs")
    return Parallel(
        min(n_jobs, cpu_count()) if n_jobs and not _on_cluster.get() else -1,
        return_as="generator",
        batch_size=1,  # tasks are batches already; larger ones would leave a core idle at the end
        max_nbytes=None,
        initializer=_start_worker,
        initargs=(os.getpid(),),
    )


def _start_worker(parent: int) -> None:
    tune_memory()
    warnings.showwarning = _hold_warning
    threading.Thread(target=_end_with, args=[parent], daemon=True).start()


def _hold_warning(message: Warning | str, category: type[Warning], *_: Any, **__: Any) -> None:
    _pending_warnings.append((str(message), category))


def _end_with(parent: int) -> None:
    """End this worker when its parent ends, which after `kill -9` cannot end it."""
    import psutil

    with suppress(psutil.NoSuchProcess):
        psutil.Process(parent).wait()
    os._exit(1)


def _work(
    function: Callable[[Task], Outcome], task: Task, language: str
) -> tuple[Outcome, list[tuple[str, type[Warning]]]]:
    """In a worker: the task's outcome and its warnings, both in the parent's language."""
    _pending_warnings.clear()
    with speaking(language):
        return function(task), list(_pending_warnings)


def _rewarn(outcome: Outcome, warned: list[tuple[str, type[Warning]]]) -> Outcome:
    """In the parent: the outcome, once the worker's warnings have been given here."""
    for message, kind in warned:
        warnings.warn(message, kind, stacklevel=1)
    return outcome


@contextmanager
def _ignoring_ctrl_c() -> Iterator[None]:
    """Workers started here ignore Ctrl-C, and so print nothing; this process ends them."""
    handler = signal.getsignal(signal.SIGINT)
    can_set = handler is not None and threading.current_thread() is threading.main_thread()
    with ExitStack() as stack:
        if can_set and not _on_cluster.get():
            signal.signal(signal.SIGINT, signal.SIG_IGN)
            stack.callback(signal.signal, signal.SIGINT, handler)
        yield
