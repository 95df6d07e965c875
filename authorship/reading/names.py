"""File names: reading them, ordering them, and knowing those that hold no text."""

import re
from posixpath import splitext

from authorship.reading.characters import clean_characters

# For each suffix, its parser in formats/.
_TEXT_FORMATS = {
    **dict.fromkeys([".txt", ".text"], "plain"),
    **dict.fromkeys([".md", ".markdown"], "markdown"),
    **dict.fromkeys([".html", ".htm", ".xhtml"], "html"),
    **dict.fromkeys([".xml", ".tei"], "tei"),
    **dict.fromkeys([".mbox", ".mbx"], "mailbox"),
    **{".eml": "mail", ".docx": "word", ".epub": "epub", ".pdf": "pdf"},
}
_TABLE_FORMATS = {
    ".csv": "separated",
    ".tsv": "separated",
    ".xlsx": "excel",
    ".jsonl": "json_lines",
}
FORMATS = _TEXT_FORMATS | _TABLE_FORMATS
TEXT_SUFFIXES, TABLE_SUFFIXES = tuple(_TEXT_FORMATS), tuple(_TABLE_FORMATS)

_CLUTTER = re.compile(r"\.DS_Store$|__MACOSX$|Thumbs\.db$|desktop\.ini$|~\$|\._|\.~lock", re.I)
_KANJI_DIGITS = {digit: value for value, digit in enumerate("〇一二三四五六七八九")}
_KANJI_UNITS = {"十": 10, "百": 100}
_VOLUMES = {"上": 1, "前": 1, "中": 2, "下": 3, "後": 3}
_NUMBER = re.compile(
    r"(\d{1,18}|[〇一二三四五六七八九十百]{1,9}|[上中下前後](?=[巻編篇.）)]|の巻|$))"
)


def readable_name(raw: bytes) -> str:
    """A name as stored on disk or in a zip: UTF-8, perhaps in NFD, or cp932 from Windows."""
    try:
        return clean_characters(raw.decode())
    except UnicodeDecodeError:
        return clean_characters(raw.decode("cp932", "backslashreplace"))


def suffix_of(name: str) -> str:
    return splitext(name)[1].lower()


def is_clutter(name: str) -> bool:
    """Whether a system or an editor, not the user, made this file or folder."""
    return _CLUTTER.match(name) is not None


def is_numbered(name: str) -> bool:
    """Whether the name could be that of a chapter: 03, 第三回, 下巻."""
    return _NUMBER.search(name) is not None


def natural_order(name: str) -> tuple[list[str | int], str]:
    """A sort key by which 2 precedes 10, 第二回 precedes 第三回, and 上 precedes 中 and 下."""
    pieces = _NUMBER.split(name.casefold())
    return [_value(piece) if index % 2 else piece for index, piece in enumerate(pieces)], name


def _value(number: str) -> int:
    if number.isdecimal():
        return int(number)
    total = digits = 0
    for character in number:
        if character in _KANJI_UNITS:
            total, digits = total + (digits or 1) * _KANJI_UNITS[character], 0
        else:
            digits = 10 * digits + (_KANJI_DIGITS | _VOLUMES)[character]
    return total + digits
