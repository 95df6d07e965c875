"""Paths as users type them, and writing a file so that a failed run leaves the old one whole."""

import errno
import os
import re
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import BinaryIO, cast

from authorship.errors import InputError
from authorship.messages import Message, has_phrase

StrPath = str | os.PathLike[str]

_KEPT_IN_MEMORY = 32 * 2**20  # bytes; a larger file is spooled to disk while it is written
_ABANDONED = 600  # seconds after which nobody can still be writing a draft


def expand_home(path: StrPath) -> str:
    """The path with a leading ~/ written out. A name such as ~draft.txt stays as it is."""
    return re.sub(r"^~(?=$|[/\\])", lambda _: str(Path.home()), os.fspath(path))


def check_writable(path: StrPath) -> None:
    """Refuse an impossible output path, so that commands can do so before any long work."""
    target = Path(expand_home(path))
    with writing(path):
        if target.is_dir():
            raise InputError("files.is-folder", path=path)
        if not target.parent.is_dir():
            raise InputError("files.no-folder", path=path, folder=target.parent)
        if target.exists() and not target.is_file():
            raise InputError("files.not-regular", path=path)


@contextmanager
def writing(path: StrPath) -> Iterator[None]:
    """Within the block, a refusal by the system becomes an error that names `path`."""
    try:
        yield
    except OSError as error:
        raise InputError("files.cannot-write", path=path, why=system_reason(error)) from error


@contextmanager
def atomic_write(path: StrPath) -> Iterator[BinaryIO]:
    """A binary file that takes the place of `path` only once the block has ended well.

    While the block runs the file has no name, so even a killed process leaves nothing behind.
    """
    check_writable(path)
    with writing(path):
        target = Path(expand_home(path)).resolve()
        with SpooledTemporaryFile(_KEPT_IN_MEMORY, dir=str(target.parent)) as content:
            yield cast(BinaryIO, content)
            content.seek(0)
            _replace(target, cast(BinaryIO, content))
    _remove_abandoned_drafts(target.parent)


def _replace(target: Path, content: BinaryIO) -> None:
    draft = target.with_name(f".authorship-{os.urandom(8).hex()}.part")
    try:
        with draft.open("xb") as file:
            if target.exists():
                shutil.copymode(target, draft)
            shutil.copyfileobj(content, file)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()


def _remove_abandoned_drafts(folder: Path) -> None:
    """A process that is killed during `_replace` leaves its draft behind."""
    for draft in folder.glob(f".authorship-{'[0-9a-f]' * 16}.part"):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > _ABANDONED:
                draft.unlink()


def system_reason(error: OSError) -> Message | str:
    """Why the system refused: in the user's language if it is a common cause."""
    key = f"files.{errno.errorcode.get(error.errno or 0)}"
    return Message(key) if has_phrase(key) else error.strerror or str(error)
