"""Adding texts: the browser opens an upload, sends each file, and asks for them to be read."""

import shutil
from collections.abc import Callable
from functools import partial
from pathlib import Path

from flask import g, request, url_for
from flask.typing import ResponseReturnValue

from authorship.app.case import Case
from authorship.app.intake import Batch, take_in, uploaded_batch
from authorship.app.jobs import Job
from authorship.app.notices import Notice
from authorship.app.shelves import DISPUTED, KNOWN
from authorship.app.state import state
from authorship.app.uploads import Upload
from authorship.app.views.navigation import case_pages
from authorship.errors import InputError
from authorship.messages import Message

pages = case_pages("adding")


@pages.post("/uploads")
def begin() -> ResponseReturnValue:
    with state().jobs.changing(g.case):
        draft = g.case.draft()
    state().uploads[draft] = Upload(draft)
    return {"address": url_for("adding.receive", name=draft.name)}


@pages.put("/uploads/<name>")
def receive(name: str) -> ResponseReturnValue:
    _upload(name).receive(request.args["path"], request.content_length or 0, request.stream)
    return {}


@pages.delete("/uploads/<name>")
def abandon(name: str) -> ResponseReturnValue:
    shutil.rmtree(state().uploads.pop(_upload(name).draft).draft, ignore_errors=True)
    return {}


@pages.post(f"/uploads/<name>/<any({KNOWN},{DISPUTED}):shelf>")
def finish(name: str, shelf: str) -> ResponseReturnValue:
    draft, author = _upload(name).draft, request.form.get("author", "").strip()
    task = partial(uploaded_batch, draft, shelf, author)
    state().jobs.start(g.case, adding_job(Message("app.job.adding"), draft, task, shelf))
    del state().uploads[draft]
    return {"address": url_for("cases.working")}


def adding_job(title: Message, draft: Path, task: Callable[[], Batch], shelf: str) -> Job:
    texts = url_for("texts.index")
    return Job(title, draft, task, partial(_shelved, g.case, shelf), texts, texts)


def _upload(name: str) -> Upload:
    if (upload := state().uploads.get(g.case.folder / name)) is None:
        raise InputError("app.error.upload-gone")
    return upload


def _shelved(case: Case, shelf: str, batch: Batch) -> Notice:
    added, nameless, remarks = take_in(case, batch, shelf)
    details = [*([Message("app.intake.nameless", count=nameless)] if nameless else []), *remarks]
    if not added:
        return Notice("error", Message("app.intake.nothing"), details)
    return Notice(
        "warning" if details else "done", Message("app.intake.added", count=added), details
    )
