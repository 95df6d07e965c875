"""Zip files, which are read in memory and never unpacked to disk."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from authorship.errors import AuthorshipError, InputError
from authorship.reading.characters import clean_characters
from authorship.reading.limits import FILE_BYTES, check_size
from authorship.reading.names import readable_name

_ENCRYPTED, _UTF8_NAME = 0x1, 0x800


class Member(NamedTuple):
    parts: tuple[str, ...]
    size: int
    read: Callable[[], bytes]


@contextmanager
def parsing(name: str, kind: str) -> Iterator[None]:
    """Blame the file for whatever a library raises on it: each has its own many errors."""
    try:
        yield
    except AuthorshipError:
        raise
    except Exception as error:
        raise InputError(
            f"Cannot open {name}: it is damaged, locked by a password, or not {kind}. "
            "Save or download it again."
        ) from error


def list_members(file: Path | bytes, name: str) -> list[Member]:
    """The files in a zip. None is unpacked until it is read."""
    with parsing(name, "a zip file"):
        # A small zip is held in memory, so that thousands of them need no open files.
        small = isinstance(file, Path) and file.stat().st_size < FILE_BYTES // 10
        content = file.read_bytes() if isinstance(file, Path) and small else file
        archive = ZipFile(BytesIO(content) if isinstance(content, bytes) else content)
        return [
            Member(parts, entry.file_size, partial(_read, archive, entry, "/".join([name, *parts])))
            for entry in archive.infolist()
            if (parts := _parts(entry))
        ]


def check_office_file(data: bytes, name: str, kind: str) -> list[Member]:
    """The members of a Word or Excel file, which is a zip, once they are known to fit the limit."""
    with parsing(name, kind):
        ZipFile(BytesIO(data)).close()
    members = list_members(data, name)
    check_size(name, sum(member.size for member in members), FILE_BYTES, "one file, unpacked")
    return members


def _parts(entry: ZipInfo) -> tuple[str, ...]:
    """The folders and the name of a file; nothing for a folder."""
    stored = entry.orig_filename
    is_utf8 = entry.flag_bits & _UTF8_NAME
    name = clean_characters(stored) if is_utf8 else readable_name(stored.encode("cp437"))
    parts = re.split(r"[/\\]", name)
    return tuple(part for part in parts if part not in ("", ".", "..")) if parts[-1] else ()


def _read(archive: ZipFile, entry: ZipInfo, name: str) -> bytes:
    check_size(name, entry.file_size, FILE_BYTES, "one file")
    if entry.flag_bits & _ENCRYPTED or entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise InputError(
            f"{name} is locked by a password or compressed in an unusual way. "
            "Unpack the zip, and give the folder."
        )
    with parsing(name, "a zip file"), archive.open(entry) as member:
        return member.read(entry.file_size + 1)
