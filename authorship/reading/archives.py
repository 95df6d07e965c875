"""Zip files, which are read in memory and never unpacked to disk."""

import posixpath
import re
import struct
from collections.abc import Callable
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo
from zlib import crc32

from authorship.errors import InputError
from authorship.reading.characters import clean_characters
from authorship.reading.file import parsing
from authorship.reading.limits import FILE_BYTES, check_size
from authorship.reading.names import readable_name

_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_UNICODE_PATH = 0x7075


class Member(NamedTuple):
    parts: tuple[str, ...]
    size: int
    read: Callable[[], bytes]


def list_members(file: Path | bytes, path: str, kind: str = "zip") -> list[Member]:
    """The files in a zip. None is unpacked until it is read."""
    with parsing(path, kind):
        # A small zip is held in memory, so that thousands of them need no open files.
        small = isinstance(file, Path) and file.stat().st_size < FILE_BYTES // 10
        content = file.read_bytes() if isinstance(file, Path) and small else file
        archive = ZipFile(BytesIO(content) if isinstance(content, bytes) else content)
        return [
            Member(parts, entry.file_size, partial(_read, archive, entry, "/".join([path, *parts])))
            for entry in archive.infolist()
            if (parts := _parts(entry))
        ]


def open_package(data: bytes, path: str, kind: str) -> dict[str, Member]:
    """The parts of a Word, Excel or EPUB file, which is a zip, by their paths within it."""
    members = list_members(data, path, kind)
    check_size(path, sum(member.size for member in members), FILE_BYTES, "unpacked")
    return {"/".join(member.parts): member for member in members}


def linked_part(origin: str, link: str) -> str:
    """The part that a link leads to: from word/document.xml, chunk.html is word/chunk.html."""
    target = posixpath.join(posixpath.dirname(origin), unquote(link.partition("#")[0]))
    return clean_characters(posixpath.normpath(target).lstrip("/"))


def _parts(entry: ZipInfo) -> tuple[str, ...]:
    """The folders and the name of a file; nothing for a folder."""
    parts = re.split(r"[/\\]", _name(entry))
    return tuple(part for part in parts if part not in ("", ".", "..")) if parts[-1] else ()


def _name(entry: ZipInfo) -> str:
    if entry.flag_bits & _UTF8_NAME:
        return clean_characters(entry.orig_filename)
    stored = entry.orig_filename.encode("cp437")
    return readable_name(_unicode_path(entry.extra, stored) or stored)


def _unicode_path(extra: bytes, stored: bytes) -> bytes | None:
    """The true name, which some programs add where cp932 lacks a character: 森鷗外 for 森_外."""
    prefix = struct.pack("<BI", 1, crc32(stored))  # the field's version, and the name it is for
    start = 0
    while start + 4 <= len(extra):
        tag, size = struct.unpack_from("<HH", extra, start)
        field = extra[start + 4 : start + 4 + size]
        if tag == _UNICODE_PATH and field.startswith(prefix):
            return field.removeprefix(prefix)
        start += 4 + size
    return None


def _read(archive: ZipFile, entry: ZipInfo, path: str) -> bytes:
    check_size(path, entry.file_size, FILE_BYTES, "file")
    if entry.flag_bits & _ENCRYPTED or entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise InputError("reading.locked-zip", path=path)
    with parsing(path, "zip"), archive.open(entry) as member:
        return member.read(entry.file_size + 1)
