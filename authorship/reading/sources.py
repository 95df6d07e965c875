"""The files that a path stands for: itself, or what a folder or a zip holds."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from posixpath import splitext
from typing import IO

from authorship.errors import InputError
from authorship.files import StrPath, expand_home
from authorship.reading.document import Skipped, skip, skip_damaged_file
from authorship.reading.limits import ARCHIVE_BYTES, ARCHIVE_DEPTH, FILE_BYTES, MEGABYTE, check_size
from authorship.reading.names import (
    FORMATS,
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

    @cached_property
    def suffix(self) -> str:
        return suffix_of(self.name)


def find_sources(path: StrPath, skip_damaged: bool = False) -> tuple[list[Source], list[Skipped]]:
    """The texts and tables at `path` in natural order, and every other file with a reason.

    With `skip_damaged`, a zip inside `path` that cannot be opened is one of those other files.
    """
    root = Path(expand_home(path))
    with _reading(path):
        if not os.fspath(path) or not root.exists():
            raise InputError("reading.no-path", path=os.fspath(path))
        if root.is_dir():
            found = list(_walk(root, (), frozenset(), skip_damaged))
        elif suffix_of(root.name) == ".zip":
            found = list(
                _Unpacking(skip_damaged).members(root, Source("", (), str(root), bytes), 1)
            )
        else:
            found = [_file(root, (readable_name(os.fsencode(root.name)),))]
    sources = [item for item in found if isinstance(item, Source)]
    sources.sort(key=lambda source: [natural_order(part) for part in source.place])
    skipped = (item for item in found if isinstance(item, Skipped))
    return sources, sorted(skipped, key=lambda file: file.name)


def read_stream(stream: IO[bytes], name: str) -> bytes:
    """All of a stream whose length is unknown, unless it passes the limit."""
    data = bytearray()
    while block := stream.read(MEGABYTE):
        data += block
        check_size(name, len(data), FILE_BYTES, "file")
    return bytes(data)


@contextmanager
def _reading(path: StrPath) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        name, problem = str(error.filename or path), error.strerror or str(error)
        raise InputError("reading.cannot-read", path=name, problem=problem) from error


def _file(path: Path, parts: tuple[str, ...]) -> Source:
    return Source("/".join(parts), _place(parts), str(path), partial(read_file, path))


def _place(parts: tuple[str, ...]) -> tuple[str, ...]:
    return (*parts[:-1], splitext(parts[-1])[0])


def read_file(path: Path) -> bytes:
    """A file's bytes, unless they pass the limit."""
    with _reading(path), path.open("rb") as file:
        size = os.fstat(file.fileno()).st_size  # 0 for a pipe
        check_size(str(path), size, FILE_BYTES, "file")
        return file.read() if size else read_stream(file, str(path))


def _reason_to_skip(parts: tuple[str, ...], is_folder: bool = False) -> str | None:
    if any(part.startswith(".") for part in parts):
        return "hidden"
    if not is_folder and splitext(parts[-1])[0].lower() in ("readme", "license", "licence"):
        return "readme"
    is_read = suffix_of(parts[-1]) in (*FORMATS, ".zip") or parts[-1] == "mbox"  # Apple Mail's
    return None if is_folder or is_read else "suffix"


def _walk(
    folder: Path, above: tuple[str, ...], seen: frozenset[Path], skip_damaged: bool
) -> Iterator[Source | Skipped]:
    seen |= {folder.resolve()}
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        path, parts = folder / entry.name, (*above, readable_name(os.fsencode(entry.name)))
        is_folder = path.is_dir() if entry.is_symlink() else entry.is_dir()
        if is_clutter(parts[-1]):
            continue
        if reason := _reason_to_skip(parts, is_folder):
            yield skip("/".join(parts), reason)
        elif is_folder and path.resolve() not in seen:
            yield from _walk(path, parts, seen, skip_damaged)
        elif not (path if entry.is_symlink() else entry).is_file():
            yield skip("/".join(parts), "link")
        elif suffix_of(entry.name) == ".zip":
            yield from _Unpacking(skip_damaged).as_folder(_file(path, parts), 1, path)
        else:
            yield _file(path, parts)


class _Unpacking:
    """One zip and those inside it, which share one limit on their unpacked size."""

    def __init__(self, skip_damaged: bool) -> None:
        self.size, self.skip_damaged = 0, skip_damaged

    def members(
        self, file: Path | bytes, archive: Source, depth: int
    ) -> Iterator[Source | Skipped]:
        from authorship.reading.archives import list_members

        if depth > ARCHIVE_DEPTH:
            raise InputError("reading.nested-zips", path=archive.location, limit=ARCHIVE_DEPTH)
        members = list_members(file, archive.location)
        self.size += sum(member.size for member in members)
        check_size(archive.location, self.size, ARCHIVE_BYTES, "archive")
        for parts, _, read in members:
            if any(map(is_clutter, parts)):
                continue
            name = "/".join(filter(None, [archive.name, *parts]))
            source = Source(name, _place(parts), "/".join([archive.location, *parts]), read)
            if reason := _reason_to_skip(parts):
                yield skip(name, reason)
            elif source.suffix == ".zip":
                yield from self.as_folder(source, depth + 1)
            else:
                yield source

    def as_folder(
        self, archive: Source, depth: int, on_disk: Path | None = None
    ) -> Iterator[Source | Skipped]:
        """A zip among other files is a folder of its name, or the one text that it holds."""
        try:
            found = list(self.members(on_disk or archive.read(), archive, depth))
        except InputError as error:
            if not self.skip_damaged or self.size > ARCHIVE_BYTES:
                raise
            found = [skip_damaged_file(archive.name, error)]
        sources = [item for item in found if isinstance(item, Source)]
        wrapped = len({source.place[0] for source in sources}) == 1
        for source in sources:
            within = source.place[1:] if wrapped and len(source.place) > 1 else source.place
            yield replace(source, place=archive.place + (within if len(sources) > 1 else ()))
        yield from (item for item in found if isinstance(item, Skipped))
