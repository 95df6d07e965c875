"""The processes that read and analyse, so that no file or cancelled run can end the server."""

import logging
import multiprocessing
import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from multiprocessing.connection import Connection, wait
from typing import Any, NamedTuple, TypeVar

from authorship.errors import AuthorshipError, InputError
from authorship.messages import current_language, speaking
from authorship.progress import Listener, listening

T = TypeVar("T")

_MOMENT = 0.05  # seconds in which a task that is waiting reaches a new worker


class Progress(NamedTuple):
    description: str = ""
    done: int = 0
    total: int = 0  # 0 where the steps cannot be counted


class Worker:
    """One process, which does one task at a time until it is ended."""

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")  # a server's threads must not be forked
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs,))
        self._process.start()
        theirs.close()
        self._has_started = self._is_ended = False
        self._closing = threading.Lock()

    @property
    def is_alive(self) -> bool:
        return not self._is_ended and self._process.is_alive()

    def run(self, task: Callable[[], T], report: Callable[[Progress], None] = lambda _: None) -> T:
        """The task's value, worked out in the current language."""
        try:
            self._await_start()
            self._pipe.send((task, current_language()))
            while isinstance(message := self._pipe.recv(), Progress):
                report(message)
        except (EOFError, OSError) as error:
            self.close()
            raise AuthorshipError("app.error.worker-died") from error
        if isinstance(message, AuthorshipError):
            raise message
        return message

    def close(self) -> None:
        """Return only once the process is gone, since Windows holds its files until then."""
        with self._closing:
            if self.is_alive:
                self._is_ended = True
                kill_with_children(self._process.pid)
                self._process.join()

    def _await_start(self) -> None:
        """On Windows, the pipe never closes if the process ends before it has taken its end."""
        if not self._has_started:
            if self._pipe not in wait([self._pipe, self._process.sentinel]):
                raise EOFError
            self._has_started = self._pipe.recv()


class Workers:
    """Lends workers out, and keeps one spare that has its libraries loaded."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._spare: Worker | None = None
        self._lent: set[Worker] = set()
        self._is_closed = False

    def warm_up(self) -> None:
        with self._lock:
            if not (self._spare or self._lent or self._is_closed):
                self._spare = Worker()

    @contextmanager
    def borrowed(self) -> Iterator[Worker]:
        with self._lock:
            if self._is_closed:  # nothing would end a new worker, and the app would wait for it
                raise AuthorshipError("app.job.cancelled")
            worker = self._spare if self._spare and self._spare.is_alive else Worker()
            self._spare = None
            self._lent.add(worker)
        try:
            yield worker
        finally:
            self._take_back(worker)

    def run(self, task: Callable[[], T], seconds: float) -> T:
        """A short task, whose worker is ended if it takes longer than this."""
        with self.borrowed() as worker:
            deadline = threading.Timer(seconds, worker.close)
            deadline.start()
            try:
                return worker.run(task)
            finally:
                deadline.cancel()
                deadline.join()  # or it could end the worker after that has been lent again

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
            for worker in filter(None, [self._spare, *self._lent]):
                worker.close()

    def _take_back(self, worker: Worker) -> None:
        with self._lock:
            self._lent.remove(worker)
            if worker.is_alive and not self._spare and not self._is_closed:
                self._spare = worker
                return
        worker.close()
        self.warm_up()


class _Reporter(Listener):
    """Sends the progress of the outermost work to the server."""

    def __init__(self, pipe: Connection) -> None:
        self._pipe, self._is_tracking = pipe, False

    def track(self, steps: Iterable[T], description: str, total: int) -> Iterable[T]:
        return steps if self._is_tracking else self._counted(steps, str(description), total)

    def notify(self, message: str) -> None:
        self._pipe.send(Progress(str(message)))

    def _counted(self, steps: Iterable[T], description: str, total: int) -> Iterator[T]:
        self._is_tracking = True
        try:
            self._pipe.send(Progress(description, 0, total))
            for done, step in enumerate(steps, 1):
                yield step
                self._pipe.send(Progress(description, done, total))
            self._pipe.send(Progress())
        finally:
            self._is_tracking = False


def _serve(pipe: Connection) -> None:
    """A worker's whole life."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which ends workers
    threading.Thread(target=_end_with_server, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        pipe.send(True)  # it has started
        for module in ("evidence.dossier", "report.page.write_report"):
            if not pipe.poll(_MOMENT):  # a task that is waiting loads only what it needs
                import_module(f"authorship.{module}")
        while True:
            task, language = pipe.recv()
            with speaking(language), listening(_Reporter(pipe)):
                pipe.send(_outcome(task))


def _outcome(task: Callable[[], Any]) -> Any:
    try:
        return task()
    except Exception as error:
        return as_user_error(error)


def as_user_error(error: Exception) -> AuthorshipError:
    """Any failure as one that a page can show. A fault of our own is logged too."""
    if isinstance(error, AuthorshipError):
        return error
    if isinstance(error, MemoryError):
        return AuthorshipError("app.error.worker-died")
    if isinstance(error, OSError):
        return InputError("app.error.disk", path=error.filename or "", cause=error.strerror)
    logging.getLogger(__name__).error("A task failed.", exc_info=error)
    return AuthorshipError("app.error.unexpected", detail=repr(error))


def _end_with_server() -> None:
    server = multiprocessing.parent_process()
    assert server
    server.join()
    kill_with_children(None)


def kill_with_children(pid: int | None) -> None:
    """An analysis may have started processes of its own. None stands for this process."""
    import psutil

    with suppress(psutil.NoSuchProcess):
        parent = psutil.Process(pid)
        for process in [*parent.children(recursive=True), parent]:
            with suppress(psutil.NoSuchProcess):
                process.kill()
