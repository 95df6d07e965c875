"""From a file of any kind to its prose. Each parser is imported only for a file that needs it."""

from unicodedata import normalize

from authorship.errors import InputError
from authorship.reading.aozora import clean_aozora, is_aozora
from authorship.reading.characters import clean_characters
from authorship.reading.decoding import decode
from authorship.reading.limits import MARKUP_BYTES, check_size
from authorship.reading.names import TABLE_SUFFIXES, suffix_of
from authorship.reading.ruby import strip_web_ruby

Prose = tuple[str, dict[str, str]]  # the text, and what the file says about it

_MARKDOWN = (".md", ".markdown")
_HTML = (".html", ".htm", ".xhtml")
_OTHER_FORMATS = {
    b"%PDF-": "a PDF file",
    b"{\\rtf": "an RTF file",
    b"PK\x03\x04": "a zip or an office file",
    b"\xd0\xcf\x11\xe0": "an old or locked office file",
}


def extract_prose(data: bytes, name: str, encoding: str | None = None) -> Prose:
    """The prose in the bytes of the file `name`, whose suffix tells its kind."""
    suffix = suffix_of(name)
    if suffix == ".docx" and data:
        from authorship.reading.word import word_prose

        return clean_prose(word_prose(data, name))
    _refuse_other_formats(data, name)
    if suffix not in _MARKDOWN + _HTML:
        return clean_prose(decode(data, name, encoding))
    check_size(name, len(data), MARKUP_BYTES, "a Markdown or HTML file")
    text, metadata = _strip_markup(clean_characters(decode(data, name, encoding)), name)
    text, further = clean_prose(text)
    return text, metadata | further


def clean_prose(text: str) -> Prose:
    """Plain text without odd characters, ruby, or Aozora Bunko's notation, header and colophon."""
    text = clean_characters(text)
    text, metadata = clean_aozora(text) if is_aozora(text) else (strip_web_ruby(text), {})
    first_line = text.rfind("\n", 0, len(text) - len(text.lstrip())) + 1
    return normalize("NFC", text[first_line:].rstrip()), metadata  # markup may part か from ゙


def _strip_markup(source: str, name: str) -> Prose:
    if suffix_of(name) in _MARKDOWN:
        from authorship.reading.markdown import markdown_prose

        return markdown_prose(source, name)
    from authorship.reading.html import html_prose

    return html_prose(source, name)


def _refuse_other_formats(data: bytes, name: str) -> None:
    kind = "a table" if suffix_of(name) in TABLE_SUFFIXES else None
    for signature, other in _OTHER_FORMATS.items():
        kind = kind or (other if data.startswith(signature) else None)
    if kind:
        raise InputError(f"{name} is {kind}, not a text. Save the text as .txt or .docx.")
