"""Reading a corpus, however it is laid out."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from authorship.files import StrPath
from authorship.reading.authors import assign_authors
from authorship.reading.contents import no_texts, read_each, warn_of, without_stray_tables
from authorship.reading.document import Document, Skipped, skip
from authorship.reading.file import Columns, Entry, ReadingOptions
from authorship.reading.folders import leads_to_author
from authorship.reading.names import natural_order, suffix_of
from authorship.reading.sources import Source, find_sources


def read_texts(
    path: StrPath,
    *,
    encoding: str | None = None,
    text_column: str | None = None,
    name_column: str | None = None,
) -> list[Document]:
    """Read texts whose authors are not known, as clean prose.

    Parameters
    ----------
    path : str or Path
        A file, a folder, a zip, a table with one text to a row, or an export of mail or chat.
    encoding : str, optional
        The files' encoding, where it is not detected.
    text_column, name_column : str, optional
        The headers of a table's columns of texts and of their names, where they are not the usual.

    Returns
    -------
    list of Document
        In natural order. Names of files and folders are never taken for authors, so `author` is ""
        unless an author column or a sender states it. Whatever was left out is warned of.

    Examples
    --------
    >>> texts = authorship.read_texts("corpora/sample/known")
    >>> len(texts), texts[0].author
    (15, '')
    """
    sources, skipped = _find_texts(path)
    files = read_each(sources, ReadingOptions(encoding, Columns(text_column, name=name_column)))
    skipped += [each for file in files for each in file.skipped]
    documents = [each for file in files for each in file.documents]
    return _sort_out([*skipped, *documents], path, "reading.formats")[0]


def read_documents(
    path: StrPath,
    *,
    encoding: str | None = None,
    text_column: str | None = None,
    author_column: str | None = None,
    name_column: str | None = None,
    work_column: str | None = None,
    anonymous: bool = False,
    skip_damaged: bool = False,
) -> tuple[list[Document], list[Skipped]]:
    """The texts at `path` with their authors and declared works, and what was left out.

    With `anonymous`, a path that names no authors is read too, and its texts have the author "".
    With `skip_damaged`, a file that cannot be read is left out, and does not stop the others.
    """
    columns = Columns(text_column, author_column, name_column, work_column)
    sources, skipped = _find_texts(path, skip_damaged)
    sources = _unwrap(sources, path)
    dispensable = sources if skip_damaged else _strays(sources)
    files = read_each(sources, ReadingOptions(encoding, columns), dispensable)
    skipped += [each for file in files for each in file.skipped]
    entries = assign_authors([file for file in files if file.documents], str(path), anonymous)
    advice = "reading.formats" if anonymous else "reading.layouts"
    return _sort_out([*skipped, *entries], path, advice)


def _find_texts(path: StrPath, skip_damaged: bool = False) -> tuple[list[Source], list[Skipped]]:
    found, skipped = find_sources(path, skip_damaged)
    sources, tables = without_stray_tables(found)
    return sources, skipped + tables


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


def _strays(sources: list[Source]) -> list[Source]:
    """The few files that lie beside the authors' folders, and are no part of the corpus."""
    loose = [source for source in sources if len(source.place) == 1]
    return loose if 2 * len(loose) < len(sources) else []


def _sort_out(
    entries: Iterable[Entry], path: StrPath, advice: str
) -> tuple[list[Document], list[Skipped]]:
    """The documents that hold prose, of which there must be one, and the rest, with a warning."""
    found = [
        skip(each.name, "no-prose") if isinstance(each, Document) and not each.text else each
        for each in entries
    ]
    documents = [each for each in found if isinstance(each, Document)]
    skipped = [each for each in found if isinstance(each, Skipped)]
    skipped.sort(key=lambda each: natural_order(each.name))
    if not documents:
        raise no_texts(path, skipped, advice)
    warn_of(skipped)
    return _name_apart(documents), skipped


def _name_apart(documents: list[Document]) -> list[Document]:
    """Number the names that recur, as when one is in NFD or a zip repeats it."""
    seen: Counter[str] = Counter()
    named = []
    for document in documents:
        seen[document.name] += 1
        copy = seen[document.name]
        named.append(replace(document, name=f"{document.name} #{copy}") if copy > 1 else document)
    return named
