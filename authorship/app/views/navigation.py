"""What the pages of a case share: finding the case, and moving between its steps."""

from typing import Any
from urllib.parse import urlsplit

from flask import Blueprint, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from authorship.app.case import list_cases
from authorship.app.jobs import Job
from authorship.app.notices import Notice
from authorship.app.state import state
from authorship.errors import InputError
from authorship.messages import Message


def case_pages(name: str) -> Blueprint:
    """Pages under /cases/NAME. They find the case in `g.case`, and `url_for` fills it in."""
    pages = Blueprint(name, __name__, url_prefix="/cases/<case>")
    pages.url_value_preprocessor(_remember_name)
    pages.before_request(_open_case)
    pages.url_defaults(_fill_in_case)
    return pages


def go(endpoint: str, notice: Notice | None = None, **values: Any) -> ResponseReturnValue:
    return redirect(state().notices.attach(url_for(endpoint, **values), notice), 303)


def start(job: Job) -> ResponseReturnValue:
    state().jobs.start(g.case, job)
    return go("cases.working")


def referrer() -> str:
    """The path of the app's page from which this request came, or else of the first page.

    The page that asks before deleting has no address to return to, so it names the one before it.
    """
    path = urlsplit(request.form.get("back") or request.referrer or "").path
    return path if path.startswith(f"{request.script_root}/") else url_for("home.index")


def confirmation(question: Message, names: list[str]) -> str | None:
    """The page that asks before deleting, unless this request is the yes given on it."""
    if "confirmed" in request.form:
        return None
    return render_template("confirm.html", question=question, names=names, back=referrer())


def _remember_name(_endpoint: str | None, values: dict[str, Any] | None) -> None:
    g.case_name = (values or {}).pop("case")


def _open_case() -> None:
    """Only a folder that is listed as a case is ever opened."""
    case = next((each for each in list_cases(state().home) if each.name == g.case_name), None)
    if case is None:
        raise InputError("app.error.case-gone", name=g.case_name)
    g.question, g.case, g.job = case.question(), case, state().jobs.running(case)


def _fill_in_case(_endpoint: str, values: dict[str, Any]) -> None:
    if "case" not in values:
        values["case"] = g.case.name
