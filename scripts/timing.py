"""Timing whole processes and single calls. This needs a Unix."""

import os
import resource
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

AUTHORSHIP = [sys.executable, "-m", "authorship"]
ADDRESS_SPACE = 8 << 30


class Usage(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float  # the peak of the largest process

    def __str__(self):
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


def run(command, capped=False):
    """What the command used. If `capped`, it has only `ADDRESS_SPACE` bytes."""

    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (ADDRESS_SPACE, ADDRESS_SPACE))

    with tempfile.TemporaryFile("w+") as errors:
        started = time.perf_counter()
        child = subprocess.Popen(
            command, stdout=subprocess.DEVNULL, stderr=errors, preexec_fn=cap if capped else None
        )
        _, status, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - started
        if status:
            errors.seek(0)
            raise RuntimeError(f"{command} failed: {errors.read()[-2000:]}")
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return Usage(seconds, usage.ru_utime + usage.ru_stime, megabytes)


def best_of(repeats, *commands):
    """Each command's fastest run. They take turns, so that a busy moment slows them all."""
    turns = [[run(command) for command in commands] for _ in range(repeats)]
    return [min(usages) for usages in zip(*turns, strict=True)]


def seconds_of(function, *arguments):
    started = time.perf_counter()
    function(*arguments)
    return time.perf_counter() - started


def apart(function, *arguments):
    """Call it in another process, as a command's peak memory starts from that of its parent."""
    with ProcessPoolExecutor(1) as pool:
        return pool.submit(function, *arguments).result()
