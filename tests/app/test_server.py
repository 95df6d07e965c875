"""The app as a process, without a browser: its start, its workers and its end."""

import re
import subprocess
import sys
from urllib.parse import urljoin, urlsplit

import psutil
import pytest
import requests

from authorship.reading.aozora_catalogue import list_works
from scripts.running_app import running_app

pytestmark = pytest.mark.slow


def open_sample(app):
    """The address of the new case."""
    return urljoin(requests.post(f"{app.address}sample").url, ".")


def outcome(case):
    """The page on which the case's job ends."""
    while not (destination := requests.get(f"{case}progress").json()["destination"]):
        pass
    return requests.get(urljoin(case, destination)).text


def ask(case):
    requests.post(f"{case}ask/attribute", {"text": "disputed/祭り1.txt"})
    return outcome(case)


def start_stalled_job(case, mirror):
    requests.post(f"{case}aozora/太宰治", {"text": list_works("太宰治")[0].entry.file})
    assert mirror.asked.wait(300)


def children(app):
    return psutil.Process(app.process.pid).children(recursive=True)


def files(home):
    return {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}


def test_it_prints_an_address_with_a_new_key_and_opens_only_there(tmp_path):
    with running_app(tmp_path) as first, running_app(tmp_path) as second:
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/[\w-]{22}/", first.address)
        assert requests.get(first.address).status_code == 200
        assert requests.get(first.address[:-1]).status_code == 200
        assert (
            requests.get(urljoin(first.address, urlsplit(second.address).path)).status_code == 403
        )
        assert requests.get(first.address, headers={"Host": "example.org"}).status_code == 403


def test_a_port_in_use_is_a_clear_error(tmp_path, mirror):
    options = ["--no-browser", "--home", tmp_path, "--port", str(mirror.server_port)]
    done = subprocess.run(
        [sys.executable, "-m", "authorship", "app", *options], capture_output=True
    )
    assert (done.returncode, done.stdout) == (2, b"") and b"in use" in done.stderr


def test_the_first_page_needs_no_numpy(tmp_path):
    script = (
        "import sys, pathlib; from authorship.app import server as s;"
        "site = s.create_site(s.State(pathlib.Path()));"
        "print(site.test_client().get('/').status_code, 'numpy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script]).split() == [b"200", b"False"]


def test_a_running_job_locks_its_case_and_a_cancel_leaves_it_as_it_was(tmp_path, mirror):
    with running_app(tmp_path, "--mirror", mirror.address) as app:
        case = open_sample(app)
        before = files(tmp_path)
        start_stalled_job(case, mirror)
        assert (
            "still running"
            in requests.post(f"{case}texts/aside", {"text": "disputed/祭り1.txt"}).text
        )
        assert "See the progress" in requests.get(f"{case}texts").text
        assert "Stopped" in requests.post(f"{case}cancel").text
        assert files(tmp_path) == before and not list(tmp_path.glob("*/.draft-*"))
        assert "Save the report" in ask(case)


def test_the_app_outlives_a_worker(tmp_path, mirror):
    with running_app(tmp_path, "--mirror", mirror.address) as app:
        start_stalled_job(case := open_sample(app), mirror)
        for child in children(app):
            if "--multiprocessing-fork" in child.cmdline():
                child.kill()
        assert "ended before it was done" in outcome(case)
        assert "Save the report" in ask(case)


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_an_app_that_is_told_to_end_waits_for_no_job(tmp_path, mirror):
    with running_app(tmp_path, "--mirror", mirror.address) as app:
        start_stalled_job(open_sample(app), mirror)
        workers = [each for each in children(app) if "--multiprocessing-fork" in each.cmdline()]
        app.process.terminate()
        app.process.wait()
        assert [worker.is_running() for worker in workers] == [False]


def test_no_worker_outlives_a_killed_app_and_its_answers_are_kept(tmp_path, mirror):
    with running_app(tmp_path, "--mirror", mirror.address) as app:
        ask(case := open_sample(app))
        start_stalled_job(case, mirror)
        workers = children(app)
        app.process.kill()
        app.process.wait()
    alive = psutil.wait_procs(workers, timeout=10)[1]
    assert workers and [each for each in alive if each.status() != psutil.STATUS_ZOMBIE] == []
    with running_app(tmp_path) as app:
        assert "Save the report" in requests.get(f"{app.address}cases/Sample/").text
