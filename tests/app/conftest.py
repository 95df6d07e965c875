import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from authorship.app.case import create_case


@pytest.fixture
def case(tmp_path):
    return create_case(tmp_path / "home", "調査", "attribute")


class _Archive(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.set()
        if self.server.files is None:
            self.server.closing.wait()
        elif data := self.server.files.get(self.path[1:]):
            self.send_response(200)
            self.end_headers()
            self.wfile.write(data)
        else:
            self.send_error(404)

    def log_message(self, *_):
        pass


@pytest.fixture
def mirror():
    """A stand-in for Aozora Bunko's archive. Until it is given `files`, it never answers."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Archive) as server:
        server.files, server.asked, server.closing = None, threading.Event(), threading.Event()
        server.address = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.closing.set()
        server.shutdown()
