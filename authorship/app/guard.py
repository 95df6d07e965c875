"""Who may use the app: only this computer's browser, and only at the address with the key."""

from collections.abc import Iterable
from secrets import compare_digest
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.wrappers import Response

from authorship.messages import LANGUAGES, say, speaking

HOST = "127.0.0.1"


class Guard:
    """The key is the first part of every path. In a cookie, other local servers would get it."""

    def __init__(self, site: WSGIApplication, key: str) -> None:
        self._site, self._prefix = site, f"/{key}"

    def __call__(self, request: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        if not (_is_from_here(request) and self._has_key(request["PATH_INFO"])):
            return Response(_refusal(), 403, mimetype="text/plain")(request, start)
        request["SCRIPT_NAME"] = self._prefix
        request["PATH_INFO"] = request["PATH_INFO"].removeprefix(self._prefix)
        return self._site(request, start)

    def _has_key(self, path: str) -> bool:
        return compare_digest("/".join(path.split("/")[:2]).encode(), self._prefix.encode())


def _is_from_here(request: WSGIEnvironment) -> bool:
    """Host is checked against a rebound domain name, and Origin against another site's page."""
    host = f"{HOST}:{request['SERVER_PORT']}".removesuffix(":80")
    origin = f"http://{host}"
    return request.get("HTTP_HOST") == host and request.get("HTTP_ORIGIN", origin) == origin


def _refusal() -> str:
    sentences = []
    for language in LANGUAGES:
        with speaking(language):
            sentences.append(say("app.error.no-key"))
    return "\n\n".join(sentences)
