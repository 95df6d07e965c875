"""Running a fit so that its outcome is the same in this process, in a worker and on a cluster."""

from collections.abc import Callable
from typing import TypeVar

from threadpoolctl import threadpool_limits

from authorship.progress import listening

Task = TypeVar("Task")
Outcome = TypeVar("Outcome")

SECONDS_PER_CHARACTER = 0.5e-6  # of fitting a whole model; a rough guess


def on_one_thread(function: Callable[[Task], Outcome], task: Task) -> Outcome:
    """Quietly, and on one thread: how BLAS rounds a sum depends on how many threads share it."""
    with threadpool_limits(1), listening():
        return function(task)
