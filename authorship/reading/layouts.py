"""Reading a corpus, however it is laid out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from authorship.errors import InputError
from authorship.files import StrPath
from authorship.progress import track
from authorship.reading.document import Document, Skipped
from authorship.reading.documents import read_document, split_tables, warn_of
from authorship.reading.folders import author_in_name, leads_to_author, work_folders
from authorship.reading.names import suffix_of
from authorship.reading.sources import Source, find_sources

_LAYOUTS = (
    "Give a folder with one folder of texts per author, a folder of files named "
    "author_title.txt, a zip of either, or a table with author and text columns."
)


def read_documents(
    path: StrPath, *, encoding: str | None = None, anonymous: bool = False
) -> tuple[list[Document], list[Skipped]]:
    """The texts at `path` with their authors and declared works, and what was left out.

    With `anonymous`, a path that names no authors is read too, and its texts have the author "".
    """
    sources, skipped = find_sources(path)
    if (
        anonymous
        and not any(leads_to_author(each.place) for each in sources)
        and not split_tables(sources)[1]
    ):
        return _read_all(sources, encoding), skipped
    found = list(_read_sources(_unwrap(sources, path), path, encoding))
    documents = [item for item in found if isinstance(item, Document)]
    skipped += [item for item in found if isinstance(item, Skipped)]
    if not documents:
        example = f" {skipped[0]}" if skipped else ""
        raise InputError(f"{path} holds no texts.{example} {_LAYOUTS}")
    warn_of(skipped)
    return _name_apart(documents), skipped


def _unwrap(sources: list[Source], path: StrPath) -> list[Source]:
    """Look through the one folder that zipping or unzipping puts around a corpus."""
    inside = [source for source in sources if len(source.place) > 1]
    folders = {source.place[0] for source in inside}
    if len(folders) != 1 or len(sources) - len(inside) >= len(inside):
        return sources
    is_corpus = any(leads_to_author(source.place[1:]) for source in inside)
    if is_corpus and (suffix_of(str(path)) == ".zip" or Path(path).name in folders):
        return [replace(source, place=source.place[1:] or source.place) for source in sources]
    return sources


def _read_sources(
    sources: list[Source], path: StrPath, encoding: str | None
) -> Iterator[Document | Skipped]:
    texts, tables = split_tables(sources)
    if tables and not texts:
        from authorship.reading.tables import read_table

        for table in tables:
            yield from read_table(table, encoding)
        return
    for table in tables:
        yield Skipped(table.name, "a table among texts is not read; give its own path to read it")
    nested = [source for source in texts if len(source.place) > 1]
    loose = [source for source in texts if len(source.place) == 1]
    if nested and len(nested) >= sum(bool(author_in_name(each.place[0])) for each in loose):
        yield from (Skipped(each.name, "it lies outside the authors' folders") for each in loose)
        found = _read_nested(nested, encoding)
    else:
        yield from (Skipped(each.name, "it lies in a folder of a flat corpus") for each in nested)
        found = _read_flat(loose, path, encoding)
    yield from map(_if_usable, found)


def _read_all(sources: Sequence[Source], encoding: str | None) -> list[Document]:
    steps = track(sources, "Reading", len(sources))
    return [read_document(source, source.name, encoding) for source in steps]


def _read_nested(sources: list[Source], encoding: str | None) -> list[Document]:
    works = work_folders([source.place for source in sources])
    return [
        replace(document, author=work[0], work="/".join(work))
        for document, work in zip(_read_all(sources, encoding), works, strict=True)
    ]


def _read_flat(sources: list[Source], path: StrPath, encoding: str | None) -> list[Document]:
    documents = _read_all(sources, encoding)
    named = [author_in_name(source.place[0]) or "" for source in sources]
    credited = [document.metadata.get("author", "") for document in documents]
    authors = _flat_authors(named, credited)
    if 2 * authors.count("") > len(authors):
        example = sources[authors.index("")].name
        raise InputError(f"Cannot tell who wrote {example} in {path}. {_LAYOUTS}")
    return [
        replace(document, author=author, work=source.place[0])
        for document, author, source in zip(documents, authors, sources, strict=True)
    ]


def _flat_authors(named: list[str], credited: list[str]) -> list[str]:
    """The authors in the files' names, unless their Aozora headers know better.

    They do where more files have one than have an author in their name, as straight from Aozora
    Bunko, and where all name one author: then the _ is part of a title.
    """
    one_author = all(credited) and len(set(credited)) == 1
    return credited if one_author or credited.count("") < named.count("") else named


def _if_usable(document: Document) -> Document | Skipped:
    if not document.text:
        return Skipped(document.name, "it holds no prose")
    if not document.author:
        return Skipped(document.name, "its name gives no author; rename it author_title")
    return document


def _name_apart(documents: list[Document]) -> list[Document]:
    """Number the names that recur, as when one is in NFD or a zip repeats it."""
    seen: Counter[str] = Counter()
    named = []
    for document in documents:
        seen[document.name] += 1
        copy = seen[document.name]
        named.append(replace(document, name=f"{document.name} #{copy}") if copy > 1 else document)
    return named


def read_texts(path: StrPath, *, encoding: str | None = None) -> list[Document]:
    """The documents of a folder, zip or table that names no authors."""
    return read_documents(path, encoding=encoding, anonymous=True)[0]
