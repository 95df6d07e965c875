"""Spreading independent tasks over processes, in order."""

from collections.abc import Callable, Iterable, Sequence
from numbers import Integral
from typing import TypeVar

from authorship.errors import OptionError
from authorship.progress import track

Task = TypeVar("Task")
Outcome = TypeVar("Outcome")

WORTH_WORKERS = 1.0  # seconds of work below which starting processes costs more than it saves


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
    jobs stay in this process. joblib limits each worker's BLAS threads, and sends the tasks to a
    Dask cluster when that is the active backend.
    """
    if n_jobs is not None and (not isinstance(n_jobs, Integral) or n_jobs == 0):
        raise OptionError(f"The number of jobs is {n_jobs!r}. Give 1 or more, or -1 for all cores.")
    outcomes: Iterable[Outcome]
    if n_jobs == 1 or len(tasks) < 2 or seconds < WORTH_WORKERS:
        outcomes = map(function, tasks)
    else:
        from joblib import Parallel, cpu_count, delayed

        workers = min(n_jobs, cpu_count()) if n_jobs else -1
        run = Parallel(workers, return_as="generator", max_nbytes=None)
        outcomes = run(delayed(function)(task) for task in tasks)
    return list(track(outcomes, description, len(tasks)))
