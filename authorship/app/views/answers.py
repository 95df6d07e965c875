"""The last step: an answer with its report, its files and the command that repeats it."""

import os
from pathlib import Path

from flask import abort, g, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue

from authorship.app.answers import FILES, Answer, list_answers
from authorship.app.notices import Notice
from authorship.app.shelves import DISPUTED, list_texts
from authorship.app.state import state
from authorship.app.views.asking import ask
from authorship.app.views.navigation import case_pages, confirmation, go
from authorship.messages import Message
from authorship.report.command_line import command_line

# A case may have come from someone else, so its reports run no script and load nothing.
_REPORT_POLICY = (
    "sandbox allow-same-origin allow-modals allow-downloads; default-src 'none'; "
    "style-src 'unsafe-inline'; img-src data:; font-src data:; frame-ancestors 'self'"
)

pages = case_pages("answers")


@pages.get("/answers")
def latest() -> ResponseReturnValue:
    answers = _history()
    return (
        go("answers.show", g.notice, name=answers[0].name)
        if answers
        else go("asking.index", g.notice)
    )


@pages.get("/answers/<name>")
def show(name: str) -> ResponseReturnValue:
    answer = _answer(name)
    if answer.inquiry.question == "check":
        return render_template("check.html", answer=answer, is_current=answer.is_current(g.case))
    asked = answer.inquiry.texts
    return render_template(
        "answer.html",
        answer=answer,
        is_current=answer.is_current(g.case),
        history=_history(),
        texts=[each for each in list_texts(g.case, DISPUTED) if {DISPUTED, each.path} & {*asked}],
        commands=[_change_directory(g.case.folder), answer.command],
    )


@pages.get("/answers/<name>/<file>")
def download(name: str, file: str) -> ResponseReturnValue:
    path = _answer(name).folder / file if file in FILES else abort(404)
    saved_as = f"{g.case.name} {name}{path.suffix}"
    response = send_file(path, as_attachment="save" in request.args, download_name=saved_as)
    response.headers["Content-Security-Policy"] = _REPORT_POLICY
    return response


@pages.post("/answers/<name>/repeat")
def repeat(name: str) -> ResponseReturnValue:
    return ask(_answer(name).inquiry, back=url_for("answers.show", name=name))


@pages.post("/answers/<name>/delete")
def delete(name: str) -> ResponseReturnValue:
    answer = _answer(name)
    if page := confirmation(Message("app.delete.answer"), [answer.command]):
        return page
    with state().jobs.changing(g.case):
        answer.delete()
    return go("answers.latest", Notice("done", Message("app.delete.answer-done")))


def _change_directory(folder: Path) -> str:
    verb = "pushd" if os.name == "nt" else "cd"  # cmd's cd would not change the drive
    return command_line([folder]).replace("authorship", verb, 1)


def _answer(name: str) -> Answer:
    return next((each for each in list_answers(g.case) if each.name == name), None) or abort(404)


def _history() -> list[Answer]:
    return [each for each in list_answers(g.case) if each.inquiry.question != "check"]
