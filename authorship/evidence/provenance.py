"""What it takes to repeat a run: the versions of the software, and the hashes of the files."""

import hashlib
import platform
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from authorship import __version__
from authorship.errors import InputError
from authorship.files import StrPath, expand_home
from authorship.reading.sources import find_sources

_LIBRARIES = ("fugashi", "unidic-lite", "numpy", "scipy", "scikit-learn", "numba")


class FileHash(NamedTuple):
    """`sha256` is None for standard input or a pipe, which cannot be read again."""

    name: str
    sha256: str | None


def versions() -> dict[str, str]:
    """Of everything that an answer depends on."""
    own = {"authorship": __version__, "Python": platform.python_version()}
    return own | {name: version(name) for name in _LIBRARIES}


def hash_inputs(paths: Iterable[StrPath]) -> dict[str, list[FileHash]]:
    """For each path, the file's own hash, or those of the texts and tables in the folder."""
    return {str(path): list(_hashes(path)) for path in paths}


def _hashes(given: StrPath) -> Iterator[FileHash]:
    path = Path(expand_home(given))
    if str(given) == "-" or (path.exists() and not path.is_dir() and not path.is_file()):
        yield FileHash(str(given), None)
    elif path.is_dir():
        for source in find_sources(path, skip_damaged=True)[0]:
            with suppress(InputError):  # a file that cannot be read took no part; `check` lists it
                yield FileHash(source.name, hashlib.sha256(source.read()).hexdigest())
    else:
        yield FileHash(path.name, _digest(path))


def _digest(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError as error:
        raise InputError("dossier.cannot-hash", path=str(path), reason=error.strerror) from error
