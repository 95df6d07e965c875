"""The first page, and starting a case."""

import shutil
from datetime import datetime

from flask import Blueprint, abort, make_response, redirect, render_template, request, send_file
from flask.typing import ResponseReturnValue

from authorship.app.case import create_case, list_cases
from authorship.app.notices import Notice
from authorship.app.questions import OPENING_QUESTIONS
from authorship.app.shelves import DISPUTED, KNOWN
from authorship.app.state import state
from authorship.app.views.navigation import go, referrer
from authorship.messages import LANGUAGES, Message, say
from authorship.reading.bundled import corpora_folder

LANGUAGE_COOKIE = "authorship-language"
_YEAR = 365 * 24 * 3600
_QUESTION = f"<any({','.join(OPENING_QUESTIONS)}):question>"

pages = Blueprint("home", __name__)


@pages.get("/")
def index() -> str:
    cases = [(each.name, datetime.fromtimestamp(each.changed)) for each in list_cases(state().home)]
    return render_template("home.html", questions=OPENING_QUESTIONS, cases=cases, home=state().home)


@pages.get(f"/new/{_QUESTION}")
def new(question: str) -> str:
    return render_template("new.html", question=question, name=_usual_name())


@pages.post(f"/new/{_QUESTION}")
def create(question: str) -> ResponseReturnValue:
    case = create_case(state().home, request.form["name"].strip() or _usual_name(), question)
    return go("texts.index", case=case.name)


@pages.post("/sample")
def sample() -> ResponseReturnValue:
    case = create_case(state().home, say("app.sample.name"), "attribute")
    for shelf in (KNOWN, DISPUTED):
        source = corpora_folder() / "sample" / shelf
        shutil.copytree(source, case.folder / shelf, copy_function=shutil.copyfile)
    return go("texts.index", Notice("plain", Message("app.sample.opened")), case=case.name)


@pages.post("/language")
def language() -> ResponseReturnValue:
    if request.form["language"] not in LANGUAGES:
        abort(404)
    response = make_response(redirect(referrer(), 303))
    response.set_cookie(LANGUAGE_COOKIE, request.form["language"], _YEAR, samesite="Strict")
    return response


@pages.get("/font")
def font() -> ResponseReturnValue:
    from authorship.report.page.fonts import font_file

    return send_file(font_file(), max_age=_YEAR)


def _usual_name() -> str:
    return say("app.new.usual-name", date=f"{datetime.now():%Y-%m-%d}")
