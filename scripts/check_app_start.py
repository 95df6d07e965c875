"""Start the app with the given command, open its first page, and end it.

python scripts/check_app_start.py python -m authorship app
"""

import subprocess
import sys
from contextlib import suppress
from tempfile import TemporaryDirectory
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import psutil


def open_first_page(address: str) -> None:
    if not address.startswith("http://127.0.0.1:"):
        sys.exit(f"The app printed {address!r}, which is not its address.")
    with build_opener(ProxyHandler({}), HTTPCookieProcessor()).open(address, timeout=60) as page:
        if b"</html>" not in page.read():
            sys.exit("The app's first page is not HTML.")
    print("The app started, and its first page opened.")


def end(app: subprocess.Popen) -> None:
    """With its children, since uv runs the app as one."""
    family = [*psutil.Process(app.pid).children(recursive=True), app]
    for process in family:
        with suppress(psutil.NoSuchProcess):
            process.kill()


def main(*command: str) -> None:
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        line = [*command, "--no-browser", "--home", home]
        with subprocess.Popen(line, stdout=subprocess.PIPE, encoding="utf-8") as app:
            try:
                open_first_page(app.stdout.readline().strip())
            finally:
                end(app)


if __name__ == "__main__":
    main(*sys.argv[1:])
