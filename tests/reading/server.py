"""A loopback server for the tests of downloading."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace


@contextmanager
def serving(root, monkeypatch):
    """Serves a folder, after first giving each (status, Retry-After) that is put in `refusals`."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    state = SimpleNamespace(root=root, requested=[], refusals=[])

    class Handler(SimpleHTTPRequestHandler):
        def do_GET(self):
            state.requested.append(self.path)
            if not state.refusals:
                return super().do_GET()
            status, pause = state.refusals.pop(0)
            self.send_response(status)
            if pause:
                self.send_header("Retry-After", pause)
            self.end_headers()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=root)) as http:
        threading.Thread(target=http.serve_forever, args=[0.01]).start()
        state.url = f"http://127.0.0.1:{http.server_port}"
        try:
            yield state
        finally:
            http.shutdown()
