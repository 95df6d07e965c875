"""However a worker ends, nothing waits for it for ever."""

import os
from contextlib import closing
from functools import partial
from time import sleep

import pytest

from authorship import AuthorshipError
from authorship.app.workers import Worker, Workers

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("size", [1, 1_000_000], ids=["small", "more than the pipe holds"])
def test_a_task_for_a_worker_that_was_ended_as_it_started_fails(size):
    worker = Worker()
    worker.close()
    with pytest.raises(AuthorshipError, match="ended before it was done"):
        worker.run(partial(len, "x" * size))


def test_a_worker_is_lent_again_until_a_task_overruns():
    with closing(Workers()) as workers:
        first = workers.run(os.getpid, seconds=200)
        assert workers.run(os.getpid, seconds=200) == first
        with pytest.raises(AuthorshipError, match="ended before it was done"):
            workers.run(partial(sleep, 600), seconds=0.1)
        assert workers.run(os.getpid, seconds=200) != first


def test_no_worker_starts_once_the_app_is_closing():
    workers = Workers()
    workers.close()
    with pytest.raises(AuthorshipError, match="Stopped"):
        workers.run(os.getpid, seconds=200)
