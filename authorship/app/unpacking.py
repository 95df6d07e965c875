"""From received files to one file for each text, with its author and work. This runs in a worker.

A file that is one text is kept byte for byte. A table, mail or chat becomes a plain file for each
of its texts, so that it no longer states an author, and moving the file can correct one.
"""

import warnings
from collections.abc import Iterator, Sequence
from contextlib import chdir, suppress
from dataclasses import replace
from itertools import takewhile
from pathlib import Path, PurePosixPath

from authorship.app.intake import Arrival, Batch, check_room
from authorship.app.shelves import KNOWN, work_title
from authorship.app.uploads import RECEIVED
from authorship.errors import InputError
from authorship.messages import say
from authorship.progress import track
from authorship.reading.authors import assign_authors
from authorship.reading.contents import Contents, read_contents, warn, warn_of
from authorship.reading.document import Document, skip
from authorship.reading.file import ReadingOptions
from authorship.reading.folders import Place
from authorship.reading.sources import Source, find_sources

Credits = dict[tuple[str, str], Document]  # by a text's name and its file's checksum


def unpack(draft: Path, shelf: str, author: str = "") -> Batch:
    """Read every received file, going on past those that fail. `author` is one the user named."""
    with chdir(draft / RECEIVED), warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", UserWarning)
        files = list(_read_files())
        placed = _under(author, files) if author and shelf == KNOWN else _unwrapped(files, shelf)
        credits = _credits(placed) if shelf == KNOWN else None
        arrivals = list(_arrivals(placed, credits, draft))
    return Batch(arrivals, [str(each.message) for each in caught])


def _read_files() -> Iterator[Contents]:
    """Those of the current folder, so that messages name them as the user knows them."""
    sources, skipped = find_sources(".", skip_damaged=True)
    warn_of(skipped)
    count = 0
    for source in track(sources, say("app.job.reading"), len(sources)):
        try:
            file = _with_prose(read_contents(source, ReadingOptions()))
        except InputError as error:
            warn(error.cause, **error.fields)
        else:
            check_room(count := count + len(file.documents))
            yield from [file] if file.documents else []


def _with_prose(file: Contents) -> Contents:
    warn_of(
        [*file.skipped, *(skip(each.name, "no-prose") for each in file.documents if not each.text)]
    )
    return file._replace(documents=[each for each in file.documents if each.text])


def _credits(files: Sequence[Contents]) -> Credits:
    """The texts whose authors the library can tell, as it would in a corpus."""
    credits = {}
    with suppress(InputError):  # it stops if most files name no author
        for each in assign_authors(files, ".", anonymous=False):
            if isinstance(each, Document):
                credits[each.name, each.sha256] = each
    return credits


def _under(author: str, files: Sequence[Contents]) -> list[Contents]:
    """The files as if they lay in this author's folder, unless they already do."""
    if _shared_folders(files)[:1] == (author,):
        return list(files)
    return [_moved(file, (author, *file.source.place)) for file in files]


def _unwrapped(files: Sequence[Contents], shelf: str) -> list[Contents]:
    """The files without the outer folders that they all share: 資料/known/漱石/猫 → 漱石/猫

    A folder stays if the authors could not be told without it.
    """
    for depth in range(len(_shared_folders(files)), 0, -1):
        within = [_moved(file, file.source.place[depth:]) for file in files]
        if shelf != KNOWN or _is_corpus(within):
            return within
    return list(files)


def _is_corpus(files: Sequence[Contents]) -> bool:
    with warnings.catch_warnings(action="ignore"):
        authors = [each.author for each in _credits(files).values()]
    return len(set(authors)) > 1 and 2 * len(authors) > sum(len(file.documents) for file in files)


def _shared_folders(files: Sequence[Contents]) -> Place:
    levels = zip(*(file.source.place[:-1] for file in files), strict=False)
    return tuple(names[0] for names in takewhile(lambda names: len(set(names)) == 1, levels))


def _moved(file: Contents, place: Place) -> Contents:
    return file._replace(source=replace(file.source, place=place))


def _arrivals(files: Sequence[Contents], credits: Credits | None, draft: Path) -> Iterator[Arrival]:
    texts = ((file.source, document) for file in files for document in file.documents)
    for number, (source, document) in enumerate(texts):
        name = _write(source, document, file := draft / str(number))
        if known := (credits or {}).get((document.name, document.sha256)):
            yield Arrival(file, name, known.author, _work(known, source))
        else:  # its folders go into its name, to tell it from others: 一組／作文.txt
            parts = [*source.place[:-1], document.author, name]
            yield Arrival(file, "/".join(filter(None, parts)))


def _write(source: Source, document: Document, file: Path) -> str:
    """Write the text's own file, and return a name for it."""
    name = PurePosixPath(source.name).name
    if document.name == source.name and not document.author:
        file.write_bytes(source.read())
        return name
    file.write_bytes(document.text.encode())
    return f"{name}{document.name.removeprefix(source.name)}.txt"


def _work(document: Document, source: Source) -> str:
    is_by_itself = document.work in (document.name, "/".join(source.place))
    return "" if is_by_itself else work_title(document.work.removeprefix(f"{document.author}/"))
