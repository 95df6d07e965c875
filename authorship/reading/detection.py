"""Telling a file's format by its first bytes, its suffix, or its first lines."""

import re

from authorship.messages import Message
from authorship.reading.characters import without_trailing_spaces
from authorship.reading.document import UnreadFormatError
from authorship.reading.file import File
from authorship.reading.names import FORMATS, suffix_of

_OPENING = 2_000  # bytes or characters
_LONGEST_HEADERS = 100_000
_PACKAGES = ("word", "excel", "epub")

_MAILBOX = re.compile(rb"From \S.*\d{4}.*\n[!-9;-~]+:")
_MAIL_HEADERS = re.compile(rb"(?:\xef\xbb\xbf)?((?:[!-9;-~]+:.*\n(?:[ \t].*\n)*)+)")
_SENDER = re.compile(rb"^From:", re.I | re.M)
_TRANSPORT = re.compile(rb"^(?:MIME-Version|Content-Type|Message-ID|Received):", re.I | re.M)
# A talk has a title; or a day, and then a time and a speaker, from a phone or from a computer.
_TALK = re.compile(
    r"\[LINE\] ?.*(?:トーク|[Cc]hat).*\n"
    r"|(?:.*\n){0,4}?\d{4}/\d\d?/\d\d?.{0,6}\n(?:午[前後] ?)?\d\d?:\d\d\t.*\t"
    r"|\d{4}\.\d\d\.\d\d \w+\n\d\d?:\d\d "
)
_OPENINGS = {
    "movable_type": r"(?:-{8}\n)?(?:[A-Z][A-Z ]+:.*\n){2,}\n*-----\n",
    "html": r"(?is:(?:<\?xml[^>]*>\s*)?(?:<!--[^>]*>\s*)*<(?:!DOCTYPE html|html|body|head)\b)",
    "tei": r"<\?xml\s|<(?:TEI|teiCorpus)\b",
}

# Formats that are not read, each under its name in `reading.format`.
_UNREAD_SIGNATURES = {
    "rtf": (b"{\\rtf",),
    "packed": (b"PK\x03\x04", b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!\x1a"),
    "old-office": (b"\xd0\xcf\x11\xe0",),
    "picture": (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\x00", b"MM\x00*"),
}
_UNREAD_SUFFIX = re.compile(
    r"\.(?:doc|docm|dotx?|rtf|od[tsp]|fodt|pages|jtdc?|xls[mb]?|pptx?|xps|ps|mobi|azw3?|fb2|mht(?:ml)?"
    r"|msg|pst|ost|emlx|json|js|ipynb|ya?ml|toml|tex|rst|org|adoc|srt|vtt|ass|ics|vcf|vmg|svg|rss|sql)"
)
_UNREAD_OPENINGS = {
    "json": r'(?:window\.\S+ = )?(?:\[\s*)?\{\s*"[^"\n]*"\s*:|\[\s*"[^"\n]*"\s*,',
    "latex": r"(?:%.*\n+)*\\documentclass",
    "subtitles": r"WEBVTT\b|\d+\n\d\d:\d\d:\d\d,\d+ --> ",
    "chat": r"\[?\d+/\d+/\d+,? \d+:\d\d(?::\d\d)?(?: [AP]M)?(?:\] | - ).*\n\[?\d+/\d+/\d+,? \d+:",
}


def detect_format(file: File) -> str:
    """The name of the file's parser in formats/. A format that has none is refused."""
    suffix = suffix_of(file.location)
    named = FORMATS.get(suffix, "plain")
    if named in _PACKAGES:
        return named
    if file.data.startswith(b"%PDF-"):
        return "pdf"
    _refuse_unread(file, suffix)
    return _by_content(file) if named == "plain" else named


def unread_format(file: File, kind: str, **fields: object) -> UnreadFormatError:
    """The refusal of a file. `kind` is the name of its format in `reading.format`."""
    return UnreadFormatError(path=file.location, kind=Message(f"reading.format.{kind}", **fields))


def _refuse_unread(file: File, suffix: str) -> None:
    if _UNREAD_SUFFIX.fullmatch(suffix):
        raise unread_format(file, "suffix", suffix=suffix)
    for kind, signatures in _UNREAD_SIGNATURES.items():
        if file.data.startswith(signatures):
            raise unread_format(file, kind)


def _by_content(file: File) -> str:
    """Exports and saved mail often have the suffix .txt, and standard input has none."""
    if _MAILBOX.match(file.data, 0, _OPENING):
        return "mailbox"
    headers = _MAIL_HEADERS.match(file.data, 0, _LONGEST_HEADERS)
    if headers and _SENDER.search(headers[1]) and _TRANSPORT.search(headers[1]):
        return "mail"
    return _by_opening(file)


def _by_opening(file: File) -> str:
    opening = file.text[:_OPENING].lstrip("\ufeff \t\r\n").replace("\r\n", "\n").replace("\r", "\n")
    opening = without_trailing_spaces(opening)
    if _TALK.match(opening):
        return "line"
    if not opening[:1].isascii():  # as in none of the other formats
        return "plain"
    if kind := _opened_by(opening, _UNREAD_OPENINGS):
        raise unread_format(file, kind)
    return _opened_by(opening, _OPENINGS) or "plain"


def _opened_by(opening: str, patterns: dict[str, str]) -> str | None:
    return next((kind for kind, pattern in patterns.items() if re.match(pattern, opening)), None)
