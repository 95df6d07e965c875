"""The first step: seeing what was read, and correcting authors and works."""

from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path

from flask import g, render_template, request
from flask.typing import ResponseReturnValue

from authorship.app.case import Case
from authorship.app.notices import Notice
from authorship.app.previews import Preview, preview
from authorship.app.questions import QUESTIONS
from authorship.app.readiness import what_is_missing
from authorship.app.shelves import (
    ASIDE,
    DISPUTED,
    KNOWN,
    ShelvedText,
    delete_text,
    find_texts,
    list_texts,
    move_text,
    shelf_folder,
    version_of,
)
from authorship.app.state import state
from authorship.app.uploads import LIMITS
from authorship.app.views.navigation import case_pages, confirmation, go
from authorship.errors import AuthorshipError, InputError
from authorship.messages import Message, current_language, say
from authorship.reading.names import TABLE_SUFFIXES, TEXT_SUFFIXES

_READING = 120  # seconds allowed for one file
_OPENING, _SHOWN = 60, 200_000  # characters of a text in the list, and on its own page

pages = case_pages("texts")


@pages.get("/texts")
def index() -> str:
    authors: dict[str, list[ShelvedText]] = {}
    for text in list_texts(g.case, KNOWN):
        authors.setdefault(text.author, []).append(text)
    return render_template(
        "texts.html",
        question=QUESTIONS[g.question],
        authors=authors,
        disputed=list_texts(g.case, DISPUTED),
        aside=list_texts(g.case, ASIDE),
        missing=what_is_missing(g.case, g.question),
        suffixes=[*TEXT_SUFFIXES, *TABLE_SUFFIXES, ".zip"],
        limits=LIMITS,
    )


@pages.post("/openings")
def openings() -> ResponseReturnValue:
    """The length and first words of the rows that have come into view."""
    texts = find_texts(g.case, request.form.getlist("text"))
    return {text.path: _opening(version_of(g.case, text), current_language()) for text in texts}


@pages.get("/texts/<path:path>")
def show(path: str) -> str:
    [text] = find_texts(g.case, [path])
    return render_template("text.html", text=text, read=_read(g.case.folder / text.path, _SHOWN))


@pages.post("/texts/author")
def set_author() -> ResponseReturnValue:
    if not (author := request.form["author"].strip()):
        raise InputError("app.error.no-author")
    return _move(lambda case, text: shelf_folder(case, KNOWN, author, text.work))


@pages.post("/texts/work")
def set_work() -> ResponseReturnValue:
    if not all(text.author for text in _selected()):
        raise InputError("app.error.work-needs-author")
    work = request.form["work"].strip()
    return _move(lambda case, text: shelf_folder(case, KNOWN, text.author, work))


@pages.post(f"/texts/<any({DISPUTED},{ASIDE}):shelf>")
def set_shelf(shelf: str) -> ResponseReturnValue:
    return _move(lambda case, _: shelf_folder(case, shelf))


@pages.post("/texts/delete")
def delete() -> ResponseReturnValue:
    texts = _selected()
    question = Message("app.delete.texts", count=len(texts))
    if page := confirmation(question, [text.path for text in texts]):
        return page
    with state().jobs.changing(g.case):
        for text in texts:
            delete_text(g.case, text)
    return go("texts.index", Notice("done", Message("app.delete.texts-done", count=len(texts))))


def _selected() -> list[ShelvedText]:
    if not (texts := find_texts(g.case, request.form.getlist("text"))):
        raise InputError("app.error.none-selected")
    return texts


def _move(destination: Callable[[Case, ShelvedText], Path]) -> ResponseReturnValue:
    with state().jobs.changing(g.case):
        for text in (texts := _selected()):
            move_text(g.case, text, destination(g.case, text))
    return go("texts.index", Notice("done", Message("app.texts.moved", count=len(texts))))


@lru_cache(maxsize=20_000)
def _opening(version: tuple[Path, int, int], _language: str) -> dict[str, str]:
    try:
        read = _read(version[0], _OPENING)
    except AuthorshipError as error:
        return {"length": say("app.texts.unreadable"), "opening": str(error)}
    title = f"『{read.title}』 " if read.title else ""
    length = say("app.texts.length", count=read.length)
    return {"length": length, "opening": title + " ".join(read.text.split())}


def _read(file: Path, most: int) -> Preview:
    return state().workers.run(partial(preview, file, most), _READING)
