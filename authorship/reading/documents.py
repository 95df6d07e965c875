"""Reading the texts that are asked about, whose authors are not known."""

import os
import sys
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from authorship.errors import InputError, unknown_name
from authorship.files import StrPath, expand_home
from authorship.messages import say
from authorship.reading.contents import no_texts, read_each, warn_of, without_stray_tables
from authorship.reading.document import Document, Skipped
from authorship.reading.file import Columns, ReadingOptions
from authorship.reading.names import suffix_of
from authorship.reading.sources import Source, find_sources, read_stream

_SENDERS_NAMED = 10


def read_text(path: StrPath, *, encoding: str | None = None) -> str:
    """Read one text as clean prose, without ruby, notes, markup or quoted mail.

    Parameters
    ----------
    path : str or Path
        A file, a zip that holds one, or "-" for standard input. A table, mailbox or chat that holds
        several texts is refused: `read_texts` reads those.
    encoding : str, optional
        The file's encoding, where it is not detected.

    Returns
    -------
    str

    Examples
    --------
    >>> from pathlib import Path
    >>> _ = Path("ruby.txt").write_bytes("｜吾輩《わがはい》は猫である。".encode("cp932"))
    >>> authorship.read_text("ruby.txt")
    '吾輩は猫である。'
    """
    if Path(path).is_dir() and os.fspath(path):
        raise InputError("reading.is-folder", path=str(path))
    return only_document(read_disputed([path], encoding=encoding), path).text


def read_disputed(
    paths: StrPath | Iterable[StrPath],
    *,
    encoding: str | None = None,
    text_column: str | None = None,
    author_column: str | None = None,
    name_column: str | None = None,
    sender: str | None = None,
    skip_damaged: bool = False,
) -> list[Document]:
    """The texts in these files, folders and zips, in the order given; "-" is standard input.

    Each row, mail or message is a text, with the author that its file states. With `sender`, only
    that person's are kept.
    """
    columns = Columns(text_column, author_column, name_column)
    options = ReadingOptions(encoding, columns)
    given = [paths] if isinstance(paths, str | os.PathLike) else paths
    documents = [
        each for path in given for each in _read_path(os.fspath(path), options, skip_damaged)
    ]
    return documents if sender is None else _sent_by(sender, documents)


def only_document(documents: Sequence[Document], path: object) -> Document:
    """The one text that was read from `path`."""
    check_one_sender(documents, path)
    if len(documents) > 1:
        raise InputError("reading.several-texts", path=str(path), count=len(documents))
    return documents[0]


def check_one_sender(documents: Sequence[Document], path: object) -> None:
    """Refuse to take several people's messages for one person's."""
    if len(senders := _senders(documents)) > 1:
        named = senders[:_SENDERS_NAMED] + ["…"] * (len(senders) > _SENDERS_NAMED)
        raise InputError("reading.several-senders", path=str(path), senders=named)


def _senders(documents: Sequence[Document]) -> list[str]:
    return list(dict.fromkeys(each.author for each in documents if each.author))


def _sent_by(sender: str, documents: list[Document]) -> list[Document]:
    if not (senders := _senders(documents)):
        raise InputError("reading.no-senders", sender=sender)
    if sender not in senders:
        raise unknown_name("reading.sender", sender, senders)
    return [each for each in documents if each.author == sender]


def _read_path(path: str, options: ReadingOptions, skip_damaged: bool) -> list[Document]:
    sources, skipped = _named_sources(path, skip_damaged)
    files = read_each(sources, options, sources if skip_damaged else ())
    skipped += [each for file in files for each in file.skipped]
    if not (documents := [each for file in files for each in file.documents]):
        raise no_texts(path, skipped, "reading.formats")
    warn_of(skipped)
    return documents


def _named_sources(path: str, skip_damaged: bool) -> tuple[list[Source], list[Skipped]]:
    """The files at `path` and those left out, named as the user would type them."""
    if path == "-":
        return [Source(path, (path,), say("reading.standard-input"), _read_standard_input)], []
    found, unread = find_sources(path, skip_damaged)
    sources, tables = without_stray_tables(found)
    skipped = [Skipped(str(Path(path, name)), reason) for name, reason in unread + tables]
    is_archive = suffix_of(path) == ".zip" and len(sources) > 1
    if not is_archive and not Path(expand_home(path)).is_dir():
        return [replace(source, name=path) for source in sources], skipped
    return [replace(source, name=str(Path(path, source.name))) for source in sources], skipped


def _read_standard_input() -> bytes:
    return read_stream(sys.stdin.buffer, say("reading.standard-input"))
