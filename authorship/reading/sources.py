"""The files that a path stands for: itself, or what a folder or a zip holds."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO

from authorship.errors import InputError
from authorship.files import StrPath
from authorship.reading.document import Skipped
from authorship.reading.limits import ARCHIVE_BYTES, ARCHIVE_DEPTH, FILE_BYTES, MEGABYTE, check_size
from authorship.reading.names import (
    TABLE_SUFFIXES,
    TEXT_SUFFIXES,
    is_clutter,
    natural_order,
    readable_name,
    suffix_of,
)


@dataclass(frozen=True)
class Source:
    """A file that is yet to be read."""

    name: str  # within the path that the user gave: 夏目漱石/作品.zip/こころ.txt
    place: tuple[str, ...]  # the same, as it bears on author and work: 夏目漱石, 作品, こころ
    location: str  # in full, for messages
    read: Callable[[], bytes]

    @property
    def suffix(self) -> str:
        return suffix_of(self.name)


def find_sources(path: StrPath) -> tuple[list[Source], list[Skipped]]:
    """The texts and tables at `path` in natural order, and every other file with a reason."""
    root = Path(path).expanduser() if os.fspath(path).startswith("~/") else Path(path)
    with _reading(path):
        if not os.fspath(path) or not root.exists():
            raise InputError(f"There is no file or folder {os.fspath(path)!r}. Check the path.")
        if root.is_dir():
            found = list(_walk(root, (), frozenset()))
        elif suffix_of(root.name) == ".zip":
            found = list(_Unpacking().members(root, Source("", (), str(root), bytes), 1))
        else:
            found = [_file(root, (readable_name(os.fsencode(root.name)),))]
    sources = [item for item in found if isinstance(item, Source)]
    sources.sort(key=lambda source: [natural_order(part) for part in source.place])
    return sources, sorted(item for item in found if isinstance(item, Skipped))


def read_stream(stream: IO[bytes], name: str) -> bytes:
    """All of a stream whose length is unknown, unless it passes the limit."""
    data = bytearray()
    while block := stream.read(MEGABYTE):
        data += block
        check_size(name, len(data), FILE_BYTES, "one file")
    return bytes(data)


@contextmanager
def _reading(path: StrPath) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(
            f"Cannot read {error.filename or path}: {error.strerror or error}. "
            "Check the path and its permissions."
        ) from error


def _file(path: Path, parts: tuple[str, ...]) -> Source:
    return Source("/".join(parts), _place(parts), str(path), partial(read_file, path))


def _place(parts: tuple[str, ...]) -> tuple[str, ...]:
    return (*parts[:-1], PurePosixPath(parts[-1]).stem)


def read_file(path: Path) -> bytes:
    """A file's bytes, unless they pass the limit."""
    with _reading(path), path.open("rb") as file:
        check_size(str(path), os.fstat(file.fileno()).st_size, FILE_BYTES, "one file")
        return read_stream(file, str(path))


def _reason_to_skip(parts: tuple[str, ...], is_folder: bool = False) -> str | None:
    if any(part.startswith(".") for part in parts):
        return "it is hidden"
    if not is_folder and PurePosixPath(parts[-1]).stem.lower() in ("readme", "license", "licence"):
        return "by its name it describes the texts; rename it if it is one of them"
    if is_folder or suffix_of(parts[-1]) in (*TEXT_SUFFIXES, *TABLE_SUFFIXES, ".zip"):
        return None
    return "only .txt, .md, .html, .docx, tables and zips are read; save it as one of them"


def _walk(
    folder: Path, above: tuple[str, ...], seen: frozenset[Path]
) -> Iterator[Source | Skipped]:
    seen |= {folder.resolve()}
    for path in sorted(folder.iterdir()):
        parts = (*above, readable_name(os.fsencode(path.name)))
        if is_clutter(parts[-1]):
            continue
        if reason := _reason_to_skip(parts, path.is_dir()):
            yield Skipped("/".join(parts), reason)
        elif path.is_dir() and path.resolve() not in seen:
            yield from _walk(path, parts, seen)
        elif not path.is_file():
            yield Skipped("/".join(parts), "it is a broken or circular link, or a device")
        elif suffix_of(path.name) == ".zip":
            yield from _Unpacking().as_folder(path, _file(path, parts), 1)
        else:
            yield _file(path, parts)


class _Unpacking:
    """One zip and those inside it, which share one limit on their unpacked size."""

    def __init__(self) -> None:
        self.size = 0

    def members(
        self, file: Path | bytes, archive: Source, depth: int
    ) -> Iterator[Source | Skipped]:
        from authorship.reading.archives import list_members

        if depth > ARCHIVE_DEPTH:
            raise InputError(f"{archive.location} lies within {ARCHIVE_DEPTH} zips. Unpack them.")
        members = list_members(file, archive.location)
        self.size += sum(member.size for member in members)
        check_size(archive.location, self.size, ARCHIVE_BYTES, "an unpacked zip")
        for parts, _, read in members:
            if any(map(is_clutter, parts)):
                continue
            name = "/".join(filter(None, [archive.name, *parts]))
            source = Source(name, _place(parts), "/".join([archive.location, *parts]), read)
            if reason := _reason_to_skip(parts):
                yield Skipped(name, reason)
            elif source.suffix == ".zip":
                yield from self.as_folder(read(), source, depth + 1)
            else:
                yield source

    def as_folder(
        self, file: Path | bytes, archive: Source, depth: int
    ) -> Iterator[Source | Skipped]:
        """A zip among other files is a folder of its name, or the one text that it holds."""
        found = list(self.members(file, archive, depth))
        sources = [item for item in found if isinstance(item, Source)]
        wrapped = len({source.place[0] for source in sources}) == 1
        for source in sources:
            within = source.place[1:] if wrapped and len(source.place) > 1 else source.place
            yield replace(source, place=archive.place + (within if len(sources) > 1 else ()))
        yield from (item for item in found if isinstance(item, Skipped))
