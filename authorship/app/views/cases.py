"""A case as a whole: opening, renaming and deleting it, and following its job."""

from flask import abort, g, redirect, render_template, request
from flask.typing import ResponseReturnValue

from authorship.app.answers import list_answers
from authorship.app.notices import Notice
from authorship.app.questions import OPENING_QUESTIONS
from authorship.app.state import state
from authorship.app.views.navigation import case_pages, confirmation, go, referrer
from authorship.messages import Message

_PATIENCE = 0.4  # seconds for which a request waits for the job to end

pages = case_pages("cases")


@pages.get("/")
def index() -> ResponseReturnValue:
    """Where the user left off."""
    g.case.sweep()
    if g.job:
        return go("cases.working")
    is_answered = any(each.inquiry.question != "check" for each in list_answers(g.case))
    return go("answers.latest" if is_answered else "texts.index")


@pages.get("/working")
def working() -> ResponseReturnValue:
    job = state().jobs.latest(g.case)
    if job is None:
        return go("texts.index", Notice("plain", Message("app.job.lost")))
    if job.ended.wait(_PATIENCE):
        return redirect(job.destination, 303)
    return render_template("working.html", job=job)


@pages.get("/progress")
def progress() -> ResponseReturnValue:
    job = state().jobs.latest(g.case) or abort(404)
    destination = job.destination if job.ended.wait(_PATIENCE) else None
    return {**job.progress._asdict(), "destination": destination}


@pages.post("/cancel")
def cancel() -> ResponseReturnValue:
    if g.job:
        state().jobs.cancel(g.job)
    return go("cases.working")


@pages.post("/question")
def choose() -> ResponseReturnValue:
    if request.form["question"] not in OPENING_QUESTIONS:
        abort(404)
    g.case.choose(request.form["question"])
    return go("asking.index")


@pages.get("/settings")
def settings() -> str:
    return render_template("settings.html")


@pages.post("/rename")
def rename() -> ResponseReturnValue:
    with state().jobs.changing(g.case):
        case = g.case.renamed(request.form["name"].strip() or g.case.name)
    return go("cases.settings", Notice("done", Message("app.case.renamed")), case=case.name)


@pages.post("/reveal")
def reveal() -> ResponseReturnValue:
    """Show the case's folder in the system's file manager."""
    from click import launch

    launch(str(g.case.folder))
    return redirect(referrer(), 303)


@pages.post("/delete")
def delete() -> ResponseReturnValue:
    if page := confirmation(Message("app.delete.case", name=g.case.name), [str(g.case.folder)]):
        return page
    with state().jobs.changing(g.case):
        g.case.delete()
    return go("home.index", Notice("done", Message("app.delete.case-done", name=g.case.name)))
