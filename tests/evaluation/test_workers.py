import os
import signal
import socket
import subprocess
import sys
import time

import pytest

from authorship import AuthorshipError, compare, evaluate, learning_curve, parallel
from tests.evaluation.corpora import corpus_of

CORPUS = corpus_of([4] * 3, habit=0.1)
WAITING = """
import os, signal, sys, time
from pathlib import Path
from authorship.cli import attribution, main
from authorship.parallel import spread

def wait(seconds):
    Path(sys.argv[1], str(os.getpid())).touch()
    time.sleep(seconds)

signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job starts without it
attribution.demo = lambda: spread(wait, [90, 2], n_jobs=2, seconds=92, description="Waiting")
main(["demo"])
"""


def studies(**where):
    return (
        compare(CORPUS, "char-1", "bagging,logistic", **where),
        learning_curve(CORPUS, "char-1", "default,bagging", sizes=[2], repeats=3, **where),
        evaluate(CORPUS, folds=2, **where),
    )


@pytest.mark.slow
def test_any_number_of_workers_gives_the_same_results(monkeypatch):
    monkeypatch.setattr(parallel, "WORTH_WORKERS", 0)
    assert studies(n_jobs=2) == studies(n_jobs=1)


@pytest.mark.slow
def test_a_dask_cluster_gives_the_same_results():
    distributed = pytest.importorskip("distributed")
    loopback = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with distributed.LocalCluster(n_workers=1, threads_per_worker=2, **loopback) as cluster:
        assert studies(scheduler=cluster.scheduler_address) == studies(n_jobs=1)
        assert cluster.scheduler.n_tasks > 0


def test_a_scheduler_that_does_not_answer_is_named(monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr(parallel, "_CONNECTING", 0.3)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{closed.getsockname()[1]}"
        with pytest.raises(AuthorshipError, match=address):
            compare(CORPUS, "char-1", "delta", scheduler=address)


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix" or os.cpu_count() < 2, reason="needs signals and two cores")
@pytest.mark.parametrize(("send", "number"), [("killpg", signal.SIGINT), ("kill", signal.SIGTERM)])
def test_ctrl_c_or_kill_ends_every_worker_quietly(send, number, tmp_path):
    command = [sys.executable, "-c", WAITING, tmp_path]
    with subprocess.Popen(command, stderr=subprocess.PIPE, start_new_session=True) as job:
        while len(list(tmp_path.iterdir())) < 2 and job.poll() is None:
            time.sleep(0.05)
        time.sleep(2.2)  # now one worker is busy and one is idle
        getattr(os, send)(job.pid, number)
        assert (job.communicate(timeout=60)[1], job.returncode) == (b"", 128 + number)
    for worker in tmp_path.iterdir():
        with pytest.raises(ProcessLookupError):
            os.kill(int(worker.name), 0)
