"""Long work on a case: one job at a time, which any tab can follow or cancel."""

import shutil
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from contextvars import copy_context
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from authorship.app.case import Case
from authorship.app.notices import Notice, Notices
from authorship.app.workers import Progress, Worker, Workers, as_user_error
from authorship.errors import InputError
from authorship.messages import Message


@dataclass
class Job:
    """`task` fills the draft folder in a worker, and then `finish` moves the result into the case.

    A job that is cancelled never reaches `finish`, and so leaves the case as it was.
    """

    title: Message
    draft: Path
    task: Callable[[], Any]
    finish: Callable[[Any], Notice | None]
    onward: str  # the page to show after success
    back: str  # and after a failure or a cancel
    progress: Progress = field(default_factory=Progress)
    worker: Worker | None = None
    is_cancelled: bool = False
    ended: threading.Event = field(default_factory=threading.Event)
    destination: str = ""  # once it has ended


class Jobs:
    def __init__(self, workers: Workers, notices: Notices) -> None:
        self._workers, self._notices = workers, notices
        self._latest: dict[Case, Job] = {}
        self._lock = threading.RLock()

    def latest(self, case: Case) -> Job | None:
        return self._latest.get(case)

    def running(self, case: Case) -> Job | None:
        job = self.latest(case)
        return job if job and not job.ended.is_set() else None

    @contextmanager
    def changing(self, case: Case) -> Iterator[None]:
        """Within the block no other tab changes the case, and no job is reading it."""
        with self._lock:
            if self.running(case):
                raise InputError("app.error.busy")
            case.touch()
            yield

    def start(self, case: Case, job: Job) -> None:
        with self.changing(case):
            self._latest[case] = job
        threading.Thread(target=copy_context().run, args=(self._run, job), daemon=True).start()

    def cancel(self, job: Job) -> None:
        with self._lock:
            job.is_cancelled = True
            if job.worker:
                job.worker.close()
        job.ended.wait()

    def _run(self, job: Job) -> None:
        try:
            job.destination = self._notices.attach(job.onward, self._complete(job))
        except Exception as error:
            cancelled = Notice("plain", Message("app.job.cancelled"))
            notice = cancelled if job.is_cancelled else Notice("error", as_user_error(error))
            job.destination = self._notices.attach(job.back, notice)
        shutil.rmtree(job.draft, ignore_errors=True)
        job.ended.set()

    def _complete(self, job: Job) -> Notice | None:
        """The worker ends with the job, which frees its memory and ends its own workers."""
        with self._workers.borrowed() as worker, closing(worker):
            with self._lock:
                job.worker = worker
                if job.is_cancelled:
                    worker.close()
            outcome = worker.run(job.task, lambda progress: setattr(job, "progress", progress))
        return job.finish(outcome)
