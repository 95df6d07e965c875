"""Adding a batch of texts to a case. A worker makes the batch, and the server shelves it."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from authorship.app.case import Case
from authorship.app.shelves import (
    ASIDE,
    KNOWN,
    SHELVES,
    holds_copy,
    list_texts,
    shelf_folder,
    shelve,
)
from authorship.app.uploads import LIMITS, MOST_TEXTS, RECEIVED
from authorship.errors import InputError
from authorship.messages import say

if TYPE_CHECKING:
    from authorship.reading.aozora_catalogue import Work


class Arrival(NamedTuple):
    """One text, ready in a draft."""

    file: Path
    name: str
    author: str = ""
    work: str = ""


class Batch(NamedTuple):
    arrivals: list[Arrival]
    remarks: list[str]  # sentences on what was left out, or is in doubt


class Intake(NamedTuple):
    added: int
    nameless: int  # of those added, the known texts that wait aside for an author
    remarks: list[str]


def uploaded_batch(draft: Path, shelf: str, author: str) -> Batch:
    from authorship.app.unpacking import unpack  # the readers are loaded only in a worker

    return unpack(draft, shelf, author)


def downloaded_batch(draft: Path, works: Sequence["Work"], mirror: str | None) -> Batch:
    """One author's works from Aozora Bunko. Those that came before a failure are kept."""
    from authorship.reading.aozora_catalogue import download_works

    (draft / RECEIVED).mkdir()
    failures = []
    try:
        download_works(works, draft / RECEIVED, mirror=mirror)
    except InputError as error:
        failures.append(str(error))
    arrivals, remarks = uploaded_batch(draft, KNOWN, works[0].entry.file.partition("/")[0])
    return Batch(arrivals, failures + remarks)


def take_in(case: Case, batch: Batch, shelf: str) -> Intake:
    check_room(len(batch.arrivals) + sum(len(list_texts(case, each)) for each in SHELVES))
    folders, remarks = [], list(batch.remarks)
    for text in batch.arrivals:
        folder = shelf_folder(case, shelf, text.author, text.work)
        if holds_copy(folder, text.file, text.name):
            remarks.append(say("app.intake.already-there", name=text.name))
        else:
            shelve(text.file, folder, text.name)
            folders.append(folder)
    return Intake(len(folders), folders.count(case.folder / ASIDE), remarks)


def check_room(texts: int) -> None:
    if texts > MOST_TEXTS:
        raise InputError("app.error.too-much", **LIMITS)
