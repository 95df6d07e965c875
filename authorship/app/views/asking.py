"""The second and third steps: checking the texts, and putting the question."""

from functools import partial
from typing import Any

from flask import g, render_template, request, url_for
from flask.typing import ResponseReturnValue

from authorship.app.answers import answer_folder, keep_answer, list_answers, write_answer
from authorship.app.jobs import Job
from authorship.app.questions import OPENING_QUESTIONS, QUESTIONS, Inquiry
from authorship.app.readiness import known_authors, what_is_missing
from authorship.app.shelves import ASIDE, DISPUTED, KNOWN, find_texts, list_texts
from authorship.app.state import state
from authorship.app.views.navigation import case_pages, go, start
from authorship.errors import InputError
from authorship.messages import Message, current_language

pages = case_pages("asking")


@pages.get("/check")
def check() -> ResponseReturnValue:
    """The check of the texts as they are now, which is made if there is none."""
    if g.job:
        return go("cases.working")
    if not known_authors(g.case):
        return render_template("check.html", answer=None)
    texts = [DISPUTED] if list_texts(g.case, DISPUTED) else []
    inquiry = Inquiry("check", KNOWN, texts)
    for answer in list_answers(g.case):
        is_same = (answer.inquiry, answer.language) == (inquiry, current_language())
        if is_same and answer.is_current(g.case):
            return go("answers.show", name=answer.name)
    return ask(inquiry, back=url_for("texts.index"))


@pages.get("/question")
def index() -> str:
    return render_template(
        "question.html",
        questions=OPENING_QUESTIONS,
        question=QUESTIONS[g.question],
        missing=what_is_missing(g.case, g.question),
        authors=known_authors(g.case),
        disputed=list_texts(g.case, DISPUTED),
        aside=list_texts(g.case, ASIDE),
    )


@pages.post(f"/ask/<any({','.join(OPENING_QUESTIONS)},explain):question>")
def submit(question: str) -> ResponseReturnValue:
    uses_known = QUESTIONS[question].authors or "known" in request.form
    inquiry = Inquiry(question, KNOWN if uses_known else "", _texts(question), _options(question))
    return ask(inquiry, back=url_for("asking.index"))


def ask(inquiry: Inquiry, back: str) -> ResponseReturnValue:
    case, folder = g.case, answer_folder(g.case, inquiry.question)
    onward = url_for("answers.show", name=folder.name)
    title = Message(f"app.{inquiry.question}.working")
    with state().jobs.changing(case):
        draft = case.draft()
        task = partial(write_answer, case, inquiry, draft)
        job = Job(title, draft, task, lambda _: keep_answer(case, draft, folder), onward, back)
        return start(job)


def _texts(question: str) -> list[str]:
    """The chosen texts' paths, or their folder's if they are all that it holds."""
    if (takes := QUESTIONS[question].texts) == "none":
        return []
    if not (chosen := find_texts(g.case, request.form.getlist("text"), [DISPUTED])):
        raise InputError("app.error.none-selected")
    if takes == "one":
        return [chosen[0].path]
    return [DISPUTED] if chosen == list_texts(g.case, DISPUTED) else [each.path for each in chosen]


def _options(question: str) -> dict[str, Any]:
    switches = {name: True for name in QUESTIONS[question].switches if name in request.form}
    if question == "verify":
        return {"author": request.form["author"]} | switches
    if question == "cluster" and (hands := request.form.get("hands", type=int)) is not None:
        return {"hands": hands} | switches
    return switches
