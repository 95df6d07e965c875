"""Reading single texts, whose authors are not known."""

import os
import sys
import warnings
from collections.abc import Iterable, Sequence
from hashlib import sha256
from pathlib import Path

from authorship.errors import InputError
from authorship.files import StrPath
from authorship.reading.document import Document, Skipped
from authorship.reading.names import TABLE_SUFFIXES, suffix_of
from authorship.reading.prose import extract_prose
from authorship.reading.sources import Source, find_sources, read_stream

_STANDARD_INPUT = "standard input"


def read_text(path: StrPath, *, encoding: str | None = None) -> str:
    """The clean prose of one file, of a zip that holds one, or of standard input ("-")."""
    if Path(path).is_dir() and os.fspath(path):
        raise InputError(f"{path} is a folder. Give one of the files in it.")
    documents = read_disputed([path], encoding=encoding)
    if len(documents) > 1:
        raise InputError(f"{path} holds {len(documents)} texts. Unpack it, and give one of them.")
    return documents[0].text


def read_disputed(
    paths: StrPath | Iterable[StrPath], *, encoding: str | None = None
) -> list[Document]:
    """The texts in these files, folders and zips, in the order given; "-" is standard input."""
    given = [paths] if isinstance(paths, str | os.PathLike) else paths
    return [
        read_document(source, name, encoding)
        for path in given
        for name, source in _named_sources(os.fspath(path))
    ]


def read_document(source: Source, name: str, encoding: str | None) -> Document:
    """One source as a document that has no author yet."""
    data = source.read()
    text, metadata = extract_prose(data, source.location, encoding)
    return Document(text, "", name, name, sha256(data).hexdigest(), metadata)


def split_tables(sources: Sequence[Source]) -> tuple[list[Source], list[Source]]:
    """The texts, and the tables."""
    tables = [source for source in sources if source.suffix in TABLE_SUFFIXES]
    return [source for source in sources if source.suffix not in TABLE_SUFFIXES], tables


def warn_of(skipped: Iterable[Skipped]) -> None:
    for file in skipped:
        warnings.warn(str(file), stacklevel=3)


def _named_sources(path: str) -> list[tuple[str, Source]]:
    if path == "-":
        return [(path, Source(path, (path,), _STANDARD_INPUT, _read_standard_input))]
    sources, skipped = find_sources(path)
    is_folder = Path(path).is_dir()
    if not is_folder and suffix_of(path) != ".zip":
        return [(path, sources[0])]
    texts, tables = split_tables(sources)
    if not texts:
        raise InputError(f"{path} holds no texts. Put .txt, .md, .html or .docx files in it.")
    skipped += [Skipped(table.name, "it is a table, not a text") for table in tables]
    warn_of(Skipped(str(Path(path, name)), reason) for name, reason in skipped)
    if len(texts) == 1 and not is_folder:
        return [(path, texts[0])]
    return [(str(Path(path, source.name)), source) for source in texts]


def _read_standard_input() -> bytes:
    return read_stream(sys.stdin.buffer, _STANDARD_INPUT)
