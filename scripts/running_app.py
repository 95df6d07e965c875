"""Starts `authorship app` as a user would, for its tests, screenshots and benchmark."""

import subprocess
import sys
from contextlib import contextmanager
from typing import NamedTuple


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
            process.terminate()
