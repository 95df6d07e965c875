"""Adding a candidate's works from Aozora Bunko. The catalogue is loaded when it is first used."""

from functools import partial
from typing import Any

from flask import g, render_template, request
from flask.typing import ResponseReturnValue

from authorship.app.intake import downloaded_batch
from authorship.app.shelves import KNOWN
from authorship.app.state import state
from authorship.app.views.adding import adding_job
from authorship.app.views.navigation import case_pages, start
from authorship.errors import InputError
from authorship.messages import Message

pages = case_pages("aozora")


@pages.get("/aozora")
def index() -> str:
    from authorship.reading.aozora_catalogue import search_authors

    name = request.args.get("name", "").strip()
    return render_template("aozora.html", name=name, authors=search_authors(name) if name else [])


@pages.get("/aozora/<path:author>")
def works(author: str) -> str:
    from authorship.reading.aozora_catalogue import SPELLINGS, list_works

    found = list_works(author, **(filters := _filters()))
    return render_template(
        "aozora_works.html", author=author, works=found, filters=filters, spellings=SPELLINGS
    )


@pages.post("/aozora/<path:author>")
def add(author: str) -> ResponseReturnValue:
    from authorship.reading.aozora_catalogue import list_works

    ticked = set(request.form.getlist("text"))
    chosen = [each for each in list_works(author, translations=True) if each.entry.file in ticked]
    if not chosen:
        raise InputError("app.error.none-selected")
    with state().jobs.changing(g.case):
        task = partial(downloaded_batch, draft := g.case.draft(), chosen, state().mirror)
        return start(adding_job(Message("app.aozora.working"), draft, task, KNOWN))


def _filters() -> dict[str, Any]:
    asked = request.args
    return {
        "title": asked.get("title") or None,
        "spelling": asked.get("spelling") or None,
        "min_length": asked.get("min_length", type=int),
        "max_length": asked.get("max_length", type=int),
        "translations": "translations" in asked,
    }
