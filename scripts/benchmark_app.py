"""Times the app's first page against importing its libraries, and answers against commands.

    python scripts/benchmark_app.py [--known CORPUS --text FILE] [--repeats 5]

Without a corpus it uses the sample. Each time is a median of wall times, so use a quiet machine.
It exits with 1 if the first page takes over twice the import, or an answer over a second more than
its command.
"""

import argparse
import compileall
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from urllib.parse import urljoin

import requests
from running_app import running_app

from authorship.app.answers import list_answers
from authorship.app.case import create_case
from authorship.app.questions import OPENING_QUESTIONS
from authorship.app.readiness import known_authors

ROOT = Path(__file__).parents[1]
SAMPLE = ROOT / "corpora" / "sample"


def time_python(*arguments, folder=None):
    started = time.perf_counter()
    subprocess.run([sys.executable, *arguments], cwd=folder, check=True, capture_output=True)
    return time.perf_counter() - started


def time_first_page(home):
    """From starting the command until the page and its style sheet have come."""
    started = time.perf_counter()
    with running_app(home) as app:
        for path in ("", "static/app.css"):
            requests.get(app.address + path).raise_for_status()
        return time.perf_counter() - started


def time_answer(address, question, form):
    """From pressing the button until the answer's page and its report have come."""
    started = time.perf_counter()
    page = requests.post(f"{address}ask/{question}", form)
    while page.url.endswith("/working"):
        if destination := requests.get(f"{address}progress").json()["destination"]:
            page = requests.get(urljoin(address, destination))
    requests.get(f"{page.url}/report.html").raise_for_status()
    return time.perf_counter() - started


def time_both(case, question):
    """The first answer of a new app, which has no earlier work to reuse, and then its command."""
    texts = sorted(f"disputed/{path.name}" for path in (case.folder / "disputed").iterdir())
    form = {"text": texts, "author": known_authors(case)[0], "known": "on"}
    with running_app(case.folder.parent) as app:
        requests.get(address := f"{app.address}cases/{case.name}/")
        in_app = time_answer(address, question, form)
    arguments = [*list_answers(case)[0].inquiry.arguments(), "--report", "report.html"]
    return in_app, time_python("-m", "authorship", *arguments, folder=case.folder)


def medians(measure, repeats):
    return [median(times) for times in zip(*(measure() for _ in range(repeats)), strict=True)]


def fill(case, known, texts):
    shutil.copytree(known, case.folder / "known")
    (case.folder / "disputed").mkdir()
    for text in texts:
        shutil.copy(text, case.folder / "disputed")


def compare_start(home, repeats):
    def measure():
        return time_first_page(home), time_python("-c", "import flask, waitress")

    page, importing = medians(measure, repeats)
    print(f"first page {page:6.2f} s   import  {importing:6.2f} s   {page / importing:.2f} times")
    return page <= 2 * importing


def compare_answer(case, question, repeats):
    in_app, command = medians(lambda: time_both(case, question), repeats)
    print(f"{question:10} {in_app:6.2f} s   command {command:6.2f} s   {in_app - command:+.2f} s")
    return in_app <= command + 1


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--known", type=Path, default=SAMPLE / "known", metavar="CORPUS")
    parser.add_argument("--text", type=Path, action="append", metavar="FILE")
    parser.add_argument("--question", choices=OPENING_QUESTIONS, action="append")
    parser.add_argument("--repeats", type=int, default=5)
    options = parser.parse_args()
    compileall.compile_dir(ROOT / "authorship", quiet=1)  # as installing did for the libraries
    with TemporaryDirectory() as home:
        case = create_case(Path(home), "benchmark", "attribute")
        fill(case, options.known, options.text or (SAMPLE / "disputed").iterdir())
        met = [compare_start(home, options.repeats)]
        for question in options.question or OPENING_QUESTIONS:
            met.append(compare_answer(case, question, options.repeats))
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
