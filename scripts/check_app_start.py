"""Start the app with the given command, open its first page, and end it.

python scripts/check_app_start.py python -m authorship app
"""

import subprocess
import sys
from tempfile import TemporaryDirectory
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

from authorship.app.workers import kill_with_children


def open_first_page(address: str) -> None:
    if not address.startswith("http://127.0.0.1:"):
        sys.exit(f"The app printed {address!r}, which is not its address.")
    with build_opener(ProxyHandler({}), HTTPCookieProcessor()).open(address, timeout=60) as page:
        if b"</html>" not in page.read():
            sys.exit("The app's first page is not HTML.")
    print("The app started, and its first page opened.")


def main(*command: str) -> None:
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        line = [*command, "--no-browser", "--home", home]
        with subprocess.Popen(line, stdout=subprocess.PIPE, encoding="utf-8") as app:
            try:
                open_first_page(app.stdout.readline().strip())
            finally:
                kill_with_children(app.pid)  # uv runs the app as its child


if __name__ == "__main__":
    main(*sys.argv[1:])
