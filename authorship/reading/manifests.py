"""Manifests: lists of files to download, each with its checksum."""

import os
import re
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from authorship.errors import InputError, unknown_name
from authorship.files import StrPath
from authorship.reading.bundled import corpora_folder
from authorship.reading.decoding import decode
from authorship.reading.sources import read_file

BUNDLED = ("novels", "novels-old-spelling", "writers", "background")

_SOURCE = re.compile(r"^# source: *(\S+)", re.M)
_ENTRY = re.compile(r"([^\t\0]+)\t([^\t]+)\t([0-9a-fA-F]{64})\s*")


class Entry(NamedTuple):
    file: str  # within the folder
    path: str  # below the source
    sha256: str


class Manifest(NamedTuple):
    source: str | None
    entries: list[Entry]


def read_manifest(name_or_path: StrPath) -> Manifest:
    """A bundled manifest by its name, or any other by its path."""
    name = os.fspath(name_or_path)
    path = corpora_folder() / f"{name}.tsv" if name in BUNDLED else Path(name)
    if not path.is_file():
        raise unknown_name("downloads.corpus", name, ["aozora", *BUNDLED])
    text = decode(read_file(path), str(path))
    entries = [
        _entry(line, number, path)
        for number, line in enumerate(text.splitlines(), 1)
        if line.strip() and not line.startswith(("#", "file\t"))
    ]
    if not entries:
        raise InputError("downloads.empty-manifest", path=path)
    source = _SOURCE.search(text)
    return Manifest(source[1] if source else None, entries)


def _entry(line: str, number: int, manifest: Path) -> Entry:
    fields = _ENTRY.fullmatch(line)
    if not fields:
        raise InputError("downloads.bad-line", number=number, path=manifest)
    file = PureWindowsPath(fields[1])  # knows the roots and separators of every system
    if file.anchor or ".." in file.parts or not file.parts:
        raise InputError("downloads.outside", number=number, path=manifest, file=fields[1])
    return Entry(fields[1], fields[2], fields[3].lower())
