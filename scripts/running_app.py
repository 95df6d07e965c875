"""Starts `authorship app` as a user would, for its tests, screenshots and benchmark."""

import subprocess
import sys
from contextlib import contextmanager
from typing import NamedTuple

import psutil

from authorship.app.workers import kill_with_children


class App(NamedTuple):
    address: str
    process: subprocess.Popen


@contextmanager
def running_app(home, *options):
    command = [sys.executable, "-m", "authorship", "app", "--no-browser", "--home", home, *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            yield App(process.stdout.readline().strip(), process)
        finally:
            end_with_workers(process)


def end_with_workers(app):
    """On Windows no signal lets the app end its workers, and one that is starting complains."""
    if app.poll() is not None:
        return
    psutil.Process(app.pid).suspend()  # so that it starts no new worker in place of those that end
    kill_with_children(app.pid)
