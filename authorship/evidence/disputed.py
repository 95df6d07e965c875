"""Taking disputed texts as strings or documents."""

from collections.abc import Iterable

from authorship.errors import InputError
from authorship.reading.corpus import Document

Disputed = str | Document  # a str is the text itself


def as_documents(texts: Disputed | Iterable[Disputed]) -> list[Document]:
    """One text or several, as documents. Strings are named "text 1", "text 2" and so on."""
    if isinstance(texts, str | bytes) or not isinstance(texts, Iterable):
        return [as_document(texts)]
    return [as_document(text, number) for number, text in enumerate(texts, 1)]


def as_document(text: object, number: int = 1) -> Document:
    if isinstance(text, str):
        return Document(text, name=f"text {number}")
    if isinstance(text, Document):
        return text
    raise InputError(
        f"Text {number} is a {type(text).__name__}. "
        "Give a str, such as read_text(path), or a Document."
    )
