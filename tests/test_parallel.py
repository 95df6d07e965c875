import os
import subprocess
import sys
import warnings

import psutil
import pytest
from joblib import cpu_count

from authorship.messages import say, speaking
from authorship.parallel import spread

pytestmark = [pytest.mark.slow, pytest.mark.skipif(cpu_count() < 2, reason="needs two cores")]

BUSY_PARENT = """
import os, time
from authorship.parallel import spread

def work(_):
    os.write(1, b"working\\n")
    time.sleep(600)

spread(work, [1, 2], n_jobs=2, seconds=600, description="")
"""


def test_workers_speak_the_parent_s_language_and_send_their_warnings():
    def work(number):
        warnings.warn(f"{say('page.yes')} {number}", stacklevel=1)
        return os.getpid(), say("page.no")

    with speaking("ja"), pytest.warns(UserWarning) as heard:
        outcomes = spread(work, [1, 2], n_jobs=2, seconds=600, description="")
    assert all(pid != os.getpid() and word == "いいえ" for pid, word in outcomes)
    assert [str(each.message) for each in heard] == ["はい 1", "はい 2"]


def test_workers_end_when_their_parent_is_killed():
    parent = subprocess.Popen([sys.executable, "-c", BUSY_PARENT], stdout=subprocess.PIPE)
    with parent:
        assert parent.stdout.readline().strip() == b"working"
        family = psutil.Process(parent.pid).children(recursive=True)
        parent.kill()
    try:
        _, alive = psutil.wait_procs(family, timeout=30)
        assert len(family) >= 2
        assert [each for each in alive if each.status() != psutil.STATUS_ZOMBIE] == []
    finally:
        for each in alive:
            each.kill()
