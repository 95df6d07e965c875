"""Serving the app on this computer."""

import logging
import secrets
import socket
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from waitress import create_server

from authorship.app.guard import HOST, Guard
from authorship.app.site import create_site
from authorship.app.state import State
from authorship.errors import InputError, OptionError
from authorship.reading.limits import FILE_BYTES

_THREADS = 16  # each tab holds one while it waits for a job


def default_home() -> Path:
    from platformdirs import user_documents_path

    return user_documents_path() / "authorship"


def serve(home: Path, port: int, mirror: str | None, announce: Callable[[str], None]) -> None:
    """Run until interrupted. `announce` gets the address once it can be opened."""
    state, key = State(_made(home), mirror), secrets.token_urlsafe(16)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # it warns of any short wait
    with _listening(port) as listener, closing(state.workers):
        server = create_server(
            Guard(create_site(state), key),
            sockets=[listener],
            threads=_THREADS,
            max_request_body_size=FILE_BYTES + 1,
        )
        announce(f"http://{HOST}:{listener.getsockname()[1]}/{key}/")
        server.run()


def _made(home: Path) -> Path:
    try:
        home.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError("app.error.home", path=str(home), cause=error.strerror) from error
    return home.resolve()


def _listening(port: int) -> socket.socket:
    try:
        return socket.create_server((HOST, port))
    except OSError as error:
        raise OptionError("app.error.port", port=port) from error
