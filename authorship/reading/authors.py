"""Who wrote each text of a corpus: a column or sender says so, or a folder, a name or a header."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from authorship.errors import InputError
from authorship.messages import Message
from authorship.reading.contents import Contents, warn
from authorship.reading.document import Document, skip
from authorship.reading.file import Entry
from authorship.reading.folders import (
    Place,
    author_in_name,
    could_be_authors,
    is_category,
    is_serial_name,
    work_folders,
)
from authorship.reading.names import TABLE_SUFFIXES


def assign_authors(files: Sequence[Contents], path: str, anonymous: bool) -> Iterator[Entry]:
    """Each document with its author and work, or the reason why it has none.

    With `anonymous`, files that name no authors give documents with the author "".
    """
    stating, rest = _split_by_stated_authors(files)
    nested = [file for file in rest if len(file.source.place) > 1]
    loose = [file for file in rest if len(file.source.place) == 1]
    by_folder = bool(nested) and len(nested) >= sum(bool(_named_author(file)) for file in loose)
    if anonymous and len(stating) < len(rest) and not _names_authors(nested, loose, by_folder):
        yield from _without_authors(files)
        return
    yield from (_if_attributed(each) for file in stating for each in file.documents)
    if by_folder:
        yield from (skip(file.source.name, "outside-folders") for file in loose)
        yield from _by_folder(nested)
    else:
        yield from (skip(file.source.name, "inside-folder") for file in nested)
        yield from _by_name(loose, path, must_tell=len(stating) < len(loose))


def _split_by_stated_authors(files: Sequence[Contents]) -> tuple[list[Contents], list[Contents]]:
    """The files whose own word on their authors holds, and the others.

    An author column always holds. So do senders, unless all in a folder is from one sender: then
    the folder is that author's, and gives the better name.
    """
    shared = _folders_of_several_senders(files)
    stating: list[Contents] = []
    rest: list[Contents] = []
    for file in files:
        folder, *within = file.source.place
        holds = not within or folder in shared or file.source.suffix in TABLE_SUFFIXES
        (stating if holds and _senders(file) and not _is_renamed(file) else rest).append(file)
    return stating, rest


def _senders(file: Contents) -> set[str]:
    return {each.author for each in file.documents} - {""}


def _is_renamed(file: Contents) -> bool:
    """A mail that was saved as 甲_返信.txt is 甲's, like the other texts beside it."""
    is_loose_text = len(file.source.place) == 1 and file.source.suffix == ".txt"
    return is_loose_text and len(file.documents) == 1 and _is_person(_named_author(file))


def _is_person(name: str) -> bool:
    return bool(name) and could_be_authors([name])


def _folders_of_several_senders(files: Sequence[Contents]) -> set[str]:
    """These are mailboxes, not authors. So is a folder with a name such as Sent or 2020."""
    senders: defaultdict[str, set[str]] = defaultdict(set)
    for file in files:
        if len(file.source.place) > 1 and file.source.suffix not in TABLE_SUFFIXES:
            senders[file.source.place[0]] |= _senders(file)
    for folder, names in senders.items():
        if len(names) > 1 and not is_category(folder):
            warn("reading.senders-not-folder", folder=folder, count=len(names))
    return {folder for folder, names in senders.items() if len(names) > 1 or is_category(folder)}


def _if_attributed(document: Document) -> Entry:
    return document if document.author else skip(document.name, "no-author")


def _by_folder(files: Sequence[Contents]) -> Iterator[Document]:
    works = work_folders([file.source.place for file in files])
    for file, work in zip(files, works, strict=True):
        yield from _labelled(file, work[0], work)


def _by_name(files: Sequence[Contents], path: str, must_tell: bool) -> Iterator[Entry]:
    authors = _flat_authors(files)
    if must_tell and 2 * authors.count("") > len(authors):
        raise _unknown_author(files[authors.index("")], path)
    for file, author in zip(files, authors, strict=True):
        if author:
            yield from _labelled(file, author, file.source.place)
        else:
            yield skip(file.source.name, "unnamed")


def _labelled(file: Contents, author: str, work: Place) -> Iterator[Document]:
    """Rows and messages remain works of their own, which a whole file's place would join."""
    for each in file.documents:
        is_whole_file = each.name == file.source.name
        yield replace(each, author=author, work="/".join(work) if is_whole_file else each.work)


def _unknown_author(file: Contents, path: str) -> InputError:
    if file.source.suffix in TABLE_SUFFIXES:
        return InputError("reading.no-author-column", path=file.source.location)
    advice = Message("reading.layouts")
    return InputError("reading.unknown-author", name=file.source.name, path=path, advice=advice)


def _named_author(file: Contents) -> str:
    return author_in_name(file.source.place[0]) or ""


def _credited_author(file: Contents) -> str:
    return file.documents[0].metadata.get("author", "")


def _flat_authors(files: Sequence[Contents]) -> list[str]:
    """The authors in the files' names, unless the files' own credits know better.

    They do where more files have one than have an author in their name, as straight from Aozora
    Bunko, and where all name one author: then the _ is part of a title. That does not hold
    for EPUBs, which converters all credit to "Unknown".
    """
    named, credited = list(map(_named_author, files)), list(map(_credited_author, files))
    is_book = any(file.source.suffix == ".epub" for file in files)
    one_author = all(credited) and len(set(credited)) == 1 and not is_book
    return credited if one_author or credited.count("") < named.count("") else named


def _names_authors(nested: Sequence[Contents], loose: Sequence[Contents], by_folder: bool) -> bool:
    """Whether files that need not name authors do so. Where it is doubtful, a warning says how."""
    if by_folder:
        folders = {file.source.place[0] for file in nested}
        few_outside = len(loose) < len(nested) if len(folders) > 1 else not loose
        return few_outside and could_be_authors(folders)
    authors = _flat_authors(loose)
    if not loose or 4 * (authors.count("") + len(nested)) > len(authors):
        return False
    return authors != list(map(_named_author, loose)) or _prefixes_are_authors(loose, authors)


def _prefixes_are_authors(files: Sequence[Contents], prefixes: list[str]) -> bool:
    """漱石_猫 has an author; column_01, 2020_03 and 01_春 have none; spring_01 is doubtful."""
    names = set(prefixes) - {""}
    is_serial = all(is_serial_name(file.source.place[0]) for file in files)
    recur = len(names) < len(files)
    if not could_be_authors(names) or (len(names) == 1 and (is_serial or not recur)):
        return False
    if not recur and all(map(str.isdecimal, names)):
        return False
    if is_serial or not recur:
        warn("reading.prefixes-as-authors", example=files[0].source.name, count=len(names))
    return True


def _without_authors(files: Sequence[Contents]) -> Iterator[Document]:
    """As in one author's folder, a sub-folder is a work or a category. Maps can colour by it."""
    works = work_folders([("", *file.source.place) for file in files])
    for file, work in zip(files, works, strict=True):
        folder = {"folder": file.source.place[0]} if len(file.source.place) > 1 else {}
        for each in _labelled(file, "", work[1:]):
            yield replace(each, metadata={**folder, **each.metadata}) if folder else each
