"""Turning what users call things into names that every file system takes."""

import re
import unicodedata
from collections.abc import Iterator
from hashlib import sha256
from itertools import count
from pathlib import Path

_LONGEST = 40  # characters; a case, author, work and file together fit Windows' 260
_FULL_WIDTH = str.maketrans('\\/:*?"<>|', "＼／：＊？”＜＞｜")
_SUFFIX = re.compile(r"\.[A-Za-z0-9]{1,10}$")
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d|conin\$|conout\$) *(\.|$)", re.I)
_NEVER_READ = re.compile(r"[.]|~\$|(readme|licen[sc]e|__MACOSX)(\.\w+)?$", re.I)


def folder_name(name: str) -> str:
    """A name that cannot lead out of its folder, and that reading will not skip: A/B → A／B"""
    return _readable(_portable(name))


def file_name(name: str) -> str:
    """The same for a file, which keeps its suffix however long the rest is."""
    return _readable(upload_name(name))


def upload_name(name: str) -> str:
    """One part of an uploaded path. A hidden file stays hidden, so that reading skips it."""
    suffix = found[0] if (found := _SUFFIX.search(name, 1)) else ""
    return _portable(name.removesuffix(suffix)) + suffix


def told_apart(name: str, original: str) -> str:
    """`name` with a few letters that differ for every `original`."""
    return f"{name}~{sha256(original.encode(errors='replace')).hexdigest()[:6]}"


def numbered(folder: Path, stem: str, suffix: str = "") -> Iterator[Path]:
    """雨.txt, 雨 (2).txt, 雨 (3).txt..."""
    yield folder / f"{stem}{suffix}"
    yield from (folder / f"{stem} ({number}){suffix}" for number in count(2))


def _portable(name: str) -> str:
    letters = unicodedata.normalize("NFC", name).translate(_FULL_WIDTH)
    visible = "".join(each for each in letters if each.isprintable() or each.isspace())
    tidy = re.sub(r"\.$", "．", " ".join(visible.split())) or "＿"  # Windows drops a last dot
    ends = f"{tidy[:22]}…{tidy[-10:]}"  # the end is where a chapter's number is
    short = tidy if len(tidy) <= _LONGEST else told_apart(ends, tidy)
    return f"＿{short}" if _DEVICE.match(short) else short


def _readable(name: str) -> str:
    return f"＿{name}" if _NEVER_READ.match(name) else name
