"""The Flask application: its pages, and what is the same for every request."""

import mimetypes
from contextlib import ExitStack

from flask import Flask, Response, g, redirect, render_template, request
from flask.typing import ResponseReturnValue
from jinja2 import StrictUndefined
from werkzeug.exceptions import HTTPException

from authorship.app.notices import Notice
from authorship.app.state import State, state
from authorship.app.views import adding, answers, aozora, asking, cases, home, texts
from authorship.app.views.navigation import referrer
from authorship.app.workers import as_user_error
from authorship.errors import AuthorshipError
from authorship.messages import LANGUAGES, current_language, say, speaking
from authorship.results import printable

# Other programs leave wrong types in Windows' registry, and browsers then refuse the files.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def create_site(app_state: State) -> Flask:
    for suffix, kind in _TYPES.items():
        mimetypes.add_type(kind, suffix)
    site = Flask(__package__)
    site.extensions["authorship"] = app_state
    site.config["MAX_FORM_MEMORY_SIZE"] = 20_000_000  # the paths of every text in a case
    site.jinja_options = {
        "undefined": StrictUndefined,
        "trim_blocks": True,
        "lstrip_blocks": True,
        "finalize": lambda value: printable(value) if type(value) is str else value,
    }
    site.jinja_env.globals.update(say=say, language=current_language)
    site.before_request(_begin)
    site.after_request(_finish)
    site.teardown_request(lambda _: g.pop("speaking", ExitStack()).close())
    site.register_error_handler(Exception, _failed)
    for views in (home, cases, texts, adding, aozora, asking, answers):
        site.register_blueprint(views.pages)
    return site


def _begin() -> None:
    chosen = request.cookies.get(home.LANGUAGE_COOKIE, "")
    g.speaking = ExitStack()
    g.speaking.enter_context(speaking(chosen if chosen in LANGUAGES else state().language))
    g.notice = state().notices.find(request.args.get("notice", ""))


def _finish(response: Response) -> Response:
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
    if "case" in g:  # a worker that started any sooner would slow the first page
        response.call_on_close(state().workers.warm_up)
    return response


def _failed(error: Exception) -> ResponseReturnValue:
    """A form's mistake is shown on the page that it came from; anything else gets a page."""
    if isinstance(error, HTTPException):
        cause, status = AuthorshipError("app.error.no-page"), error.code or 400
    else:
        cause, status = as_user_error(error), 400
    if request.accept_mimetypes.best == "application/json":
        return {"error": str(cause)}, status
    if request.method == "POST" and status == 400:
        return redirect(state().notices.attach(referrer(), Notice("error", cause)), 303)
    return render_template("failed.html", message=cause), status
