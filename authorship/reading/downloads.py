"""Downloading the corpus that a manifest lists."""

import logging
import os
import re
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path, PureWindowsPath
from typing import NamedTuple
from urllib.parse import quote

import pooch
import requests

from authorship.errors import InputError, OptionError, unknown_name
from authorship.files import StrPath
from authorship.progress import track
from authorship.reading.bundled import corpora_folder
from authorship.reading.decoding import decode
from authorship.reading.sources import read_file

_CONNECTIONS = 4
_SOURCE = re.compile(r"^# source: *(\S+)", re.M)
_ENTRY = re.compile(r"([^\t\0]+)\t([^\t]+)\t([0-9a-fA-F]{64})\s*")


class Entry(NamedTuple):
    file: str  # within the folder
    path: str  # below the source
    sha256: str


class Manifest(NamedTuple):
    source: str | None
    entries: list[Entry]


def fetch(
    name_or_manifest_path: StrPath, folder: StrPath, *, mirror: str | None = None
) -> list[Path]:
    """Download a corpus into `folder`, and return its files.

    A file that is already there with the right checksum is kept, so a broken run resumes.
    `mirror` is a URL that stands in for the manifest's source.
    """
    manifest = read_manifest(name_or_manifest_path)
    source = mirror or manifest.source or ""
    if not source.startswith(("http://", "https://")):
        raise OptionError(f"Cannot download from {source!r}. Give an http(s) URL with --mirror.")
    download = partial(_download, source=source.rstrip("/"), folder=Path(folder))
    with _quiet_pooch(), _connections() as pool:
        files = pool.map(download, manifest.entries)
        return list(track(files, "Downloading", len(manifest.entries)))


def read_manifest(name_or_path: StrPath) -> Manifest:
    """A bundled manifest by its name, or any other by its path."""
    bundled = {path.stem: path for path in sorted(corpora_folder().glob("*.tsv"))}
    path = bundled.get(os.fspath(name_or_path), Path(name_or_path))
    if not path.is_file():
        raise unknown_name("corpus or manifest", os.fspath(name_or_path), bundled)
    text = decode(read_file(path), str(path))
    lines = [
        (number, line)
        for number, line in enumerate(text.splitlines(), 1)
        if line.strip() and not line.startswith(("#", "file\t"))
    ]
    if not lines:
        raise InputError(f"{path} lists no files. Add a line for each: file, path and sha256.")
    source = _SOURCE.search(text)
    return Manifest(source[1] if source else None, [_entry(*line, path) for line in lines])


def _entry(number: int, line: str, manifest: Path) -> Entry:
    fields = _ENTRY.fullmatch(line)
    if not fields:
        raise InputError(
            f"Line {number} of {manifest} is not a file, a path and a SHA-256 checksum. "
            "Give these three, separated by tabs."
        )
    file = PureWindowsPath(fields[1])  # knows the roots and separators of every system
    if file.anchor or ".." in file.parts or not file.parts:
        raise InputError(
            f"Line {number} of {manifest} would write {fields[1]} outside the folder. "
            "Give a relative path without '..'."
        )
    return Entry(fields[1], fields[2], fields[3].lower())


def _download(entry: Entry, source: str, folder: Path) -> Path:
    url, target = f"{source}/{quote(entry.path)}", folder / entry.file
    try:
        target.parent.mkdir(parents=True, exist_ok=True)  # pooch's own way races between threads
        pooch.retrieve(url, f"sha256:{entry.sha256}", entry.file, folder)
    except requests.RequestException as error:
        cause = getattr(error.response, "status_code", None) or "no answer"
        raise InputError(
            f"Cannot download {url} ({cause}). Check the connection and run the command again: "
            "it resumes. Or name another server with --mirror."
        ) from error
    except ValueError as error:
        raise InputError(
            f"{url} does not have the checksum listed for {entry.file}, and was not kept. "
            "Run the command again, or name another server with --mirror."
        ) from error
    except OSError as error:
        raise InputError(
            f"Cannot write {target}: {error.strerror or error}. Choose another folder."
        ) from error
    return target


@contextmanager
def _connections() -> Iterator[ThreadPoolExecutor]:
    """A pool that starts no further download once one has failed or the user has interrupted."""
    pool = ThreadPoolExecutor(_CONNECTIONS)
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _quiet_pooch() -> Iterator[None]:
    """Pooch logs every file to standard error."""
    logger = pooch.get_logger()
    level = logger.level
    logger.setLevel(logging.ERROR)
    try:
        yield
    finally:
        logger.setLevel(level)
