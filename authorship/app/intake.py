"""From a batch of received files to texts on a case's shelves, one file for each text.

A file that is one text is kept byte for byte. A table, mailbox or chat becomes a plain file for
each of its texts, so that every text's author and work can be corrected by moving it.
"""

from collections.abc import Iterator, Sequence
from contextlib import chdir
from dataclasses import dataclass, replace
from itertools import takewhile
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, NamedTuple

import authorship
from authorship.app.case import Case
from authorship.app.names import file_name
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
from authorship.errors import AuthorshipError, InputError
from authorship.messages import say
from authorship.progress import track
from authorship.reading.document import Document
from authorship.reading.folders import Place, work_folders
from authorship.reading.names import TEXT_SUFFIXES

if TYPE_CHECKING:
    from authorship.reading.aozora_catalogue import Work
    from authorship.reading.sources import Source


@dataclass(frozen=True)
class Arrival:
    """One text, ready in the draft. `author` and `work` are what its file says of it."""

    file: Path
    name: str
    place: Place  # the folders that it came in, then its name without suffix
    author: str = ""
    work: str = ""
    is_part: bool = False  # of a table, mailbox or chat


class Batch(NamedTuple):
    arrivals: list[Arrival]
    left_out: list[str]  # a sentence for each file that could not be read


class Intake(NamedTuple):
    added: int
    nameless: int  # of those added, the known texts that wait aside for an author
    left_out: list[str]


def unpack(draft: Path) -> Batch:
    """Read every received file, going on past those that fail. This runs in a worker."""
    from authorship.reading.sources import find_sources

    with chdir(draft / RECEIVED):  # so that messages name files as the user knows them
        sources, skipped = find_sources(".")
        batch = Batch([], list(map(str, skipped)))
        for number, source in enumerate(track(sources, say("app.job.reading"), len(sources))):
            try:
                batch.arrivals.extend(_arrivals(source, draft / str(number)))
            except AuthorshipError as error:
                batch.left_out.append(str(error))
            _check_room(len(batch.arrivals))
    return batch


def download(works: Sequence["Work"], mirror: str | None, draft: Path) -> Batch:
    """The same for works of Aozora Bunko. Those that came before a failure are kept."""
    from authorship.reading.aozora_catalogue import download_works

    try:
        download_works(works, draft / RECEIVED, mirror=mirror)
    except InputError as error:
        arrivals = unpack(draft).arrivals if (draft / RECEIVED).is_dir() else []
        return Batch(arrivals, [str(error)])
    return unpack(draft)


def take_in(case: Case, batch: Batch, shelf: str, author: str = "") -> Intake:
    """Put the texts on a shelf. `author` is the one whom the user named, if any."""
    _check_room(len(batch.arrivals) + sum(len(list_texts(case, each)) for each in SHELVES))
    named = _credited(batch.arrivals, author) if shelf == KNOWN else _flattened(batch.arrivals)
    folders, left_out = [], list(batch.left_out)
    for text in named:
        folder = shelf_folder(case, shelf, text.author, text.work)
        if holds_copy(folder, text.file, text.name):
            left_out.append(say("app.intake.already-there", name=text.name))
        else:
            shelve(text.file, folder, text.name)
            folders.append(folder)
    return Intake(len(folders), folders.count(case.folder / ASIDE), left_out)


def _arrivals(source: "Source", folder: Path) -> list[Arrival]:
    name = file_name(PurePosixPath(source.name).name)
    folder.mkdir()
    (folder / name).write_bytes(source.read())
    with chdir(folder):
        documents = [each for each in authorship.read_texts(Path(name)) if each.text.strip()]
    if not documents:
        raise InputError("app.error.no-prose", name=source.name)
    if len(documents) == 1 and source.suffix in TEXT_SUFFIXES:
        author = documents[0].author or documents[0].metadata.get("author", "")
        return [Arrival(folder / name, name, source.place, author)]
    _check_room(len(documents))
    return [_part(each, folder / str(at), source.place) for at, each in enumerate(documents)]


def _part(document: Document, file: Path, place: Place) -> Arrival:
    file.write_bytes(document.text.encode())
    work = "" if document.work == document.name else document.work
    work = work.removeprefix(f"{document.author}/")
    return Arrival(file, f"{document.name}.txt", place, document.author, work, is_part=True)


def _check_room(texts: int) -> None:
    if texts > MOST_TEXTS:
        raise InputError("app.error.too-much", **LIMITS)


def _credited(texts: Sequence[Arrival], author: str) -> Iterator[Arrival]:
    """Each text under its author and work. A row's own author outranks one named for its table."""
    places = _under(author, texts) if author else _unwrapped(texts)
    for text, place, work in zip(texts, places, work_folders(places), strict=True):
        if text.is_part:
            yield replace(text, author=text.author or _author_at(place, text))
        else:
            title = "" if work == place else work[-1].removeprefix("『").removesuffix("』")
            yield replace(text, author=_author_at(place, text), work=title)


def _author_at(place: Place, text: Arrival) -> str:
    return place[0] if len(place) > 1 else text.author


def _under(author: str, texts: Sequence[Arrival]) -> list[Place]:
    """The places within this author's folder. A folder of the author's name is no work."""
    is_own = all(text.place[:-1][:1] == (author,) for text in texts)
    return [text.place if is_own else (author, *text.place) for text in texts]


def _unwrapped(texts: Sequence[Arrival]) -> list[Place]:
    """The places without the folders around a whole corpus: 資料/known/漱石/猫 → 漱石/猫"""
    for depth in range(_shared_folders(texts), 0, -1):
        authors = [_author_at(text.place[depth:], text) for text in texts]
        if len(set(authors) - {""}) > 1 and 2 * authors.count("") < len(authors):
            return [text.place[depth:] for text in texts]
    return [text.place for text in texts]


def _flattened(texts: Sequence[Arrival]) -> Iterator[Arrival]:
    """Folders that tell texts apart become part of their names: 一組/作文.txt → 一組／作文.txt"""
    depth = _shared_folders(texts)
    return (replace(text, name="/".join([*text.place[depth:-1], text.name])) for text in texts)


def _shared_folders(texts: Sequence[Arrival]) -> int:
    levels = zip(*(text.place[:-1] for text in texts), strict=False)
    return len(list(takewhile(lambda names: len(set(names)) == 1, levels)))
