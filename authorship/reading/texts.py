"""Taking texts in every form that users have them: strings, paths, Documents and pandas."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any, TypeAlias, Union

from authorship.errors import InputError
from authorship.reading.document import Document
from authorship.reading.documents import only_document, read_disputed
from authorship.reading.names import TEXT_SUFFIXES, suffix_of

if TYPE_CHECKING:
    import pandas

Text: TypeAlias = str | os.PathLike[str] | Document  # a str is the text itself
Texts: TypeAlias = Union[Text, Iterable[Text], "pandas.DataFrame"]

_LONGEST_PATH = 260


class TextOfWork(str):
    """A text of `Corpus.texts`. It knows its work, which GridSearchCV would not pass on."""

    work: str = ""


def as_documents(texts: Texts, encoding: str | None = None) -> list[Document]:
    """One text or several. A Path is read, and a text without a name is "text 1", "text 2"..."""
    found = _documents(texts, encoding)
    return [each if each.name else _named(each, number) for number, each in enumerate(found, 1)]


def as_document(text: Text, encoding: str | None = None) -> Document:
    """Exactly one text."""
    return only_document(as_documents([text], encoding), str(text))


def as_rows(texts: Texts) -> list[Document]:
    """A document for each entry, as scikit-learn's methods need. A lone str is a mistake there."""
    if isinstance(texts, str | bytes):
        raise InputError("cases.not-a-list", kind=type(texts).__name__)
    return list(_documents(texts, None))


def index_of(texts: Any, n_answers: int) -> Any:
    """The index of a pandas Series or DataFrame that has a row for each answer, or else None."""
    return texts.index if hasattr(texts, "iloc") and len(texts) == n_answers else None


def _documents(texts: Any, encoding: str | None) -> Iterator[Document]:
    if hasattr(texts, "columns"):
        yield from _frame_rows(texts)
        return
    if isinstance(texts, Mapping):  # its keys would be taken for the texts
        raise InputError("cases.a-mapping")
    if getattr(texts, "ndim", 1) > 1:
        raise InputError("cases.not-a-column")
    is_one = isinstance(texts, str | bytes) or not isinstance(texts, Iterable)
    for number, text in enumerate([texts] if is_one else texts, 1):
        if isinstance(text, os.PathLike):
            yield from read_disputed([text], encoding=encoding)
        else:
            yield text if isinstance(text, Document) else _from_string(text, number)


def _from_string(text: object, number: int) -> Document:
    if not isinstance(text, str):
        raise InputError("cases.not-a-text", number=number, kind=type(text).__name__)
    if len(text) < _LONGEST_PATH and names_a_file(text) and os.path.isfile(text):  # noqa: PTH113
        raise InputError("cases.path-as-text", text=text)
    return Document(text, work=getattr(text, "work", ""))


def names_a_file(text: str) -> bool:
    return "." in text[-10:] and suffix_of(text) in TEXT_SUFFIXES


def given_name(document: Document) -> str:
    """Its name, or "" if `as_documents` made that up."""
    return "" if re.fullmatch(r"text \d+", document.name) else document.name


def _named(document: Document, number: int) -> Document:
    return replace(document, name=f"text {number}")


def _frame_rows(frame: "pandas.DataFrame") -> Iterator[Document]:
    """The columns are found by the same headers as in a table on disk."""
    from authorship.reading.tables import find_columns

    headers = list(map(str, frame.columns))
    places = find_columns(headers)
    if "text" not in places:
        raise InputError("cases.no-text-column", columns=headers)
    others = {header: at for at, header in enumerate(headers) if at not in places.values()}
    cells = frame.astype(object).where(frame.notna(), "")
    for number, values in enumerate(cells.to_numpy().tolist(), 1):
        row = {column: values[at] for column, at in places.items()}
        yield Document(
            _from_string(row["text"], number).text,
            author=row.get("author", ""),
            name=str(row.get("name") or row.get("title", "")),
            work=str(row.get("work", "")),
            metadata={header: str(values[at]) for header, at in others.items()},
        )
