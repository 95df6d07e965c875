"""Refusing, before any work, a file that cannot or must not be written."""

import os
from collections.abc import Sequence
from pathlib import Path

from authorship.errors import InputError
from authorship.files import check_writable, writing
from authorship.reading.names import TABLE_SUFFIXES, TEXT_SUFFIXES, suffix_of


def check_destinations(destinations: Sequence[str], inputs: Sequence[str]) -> None:
    """Each destination must be writable, and neither an input nor another destination."""
    for destination in destinations:
        check_writable(destination)
        with writing(destination):
            _check(Path(destination), inputs)
    if len({os.path.normcase(os.path.realpath(each)) for each in destinations}) < len(destinations):
        raise InputError("files.same-file", paths=destinations)


def _check(target: Path, inputs: Sequence[str]) -> None:
    if not os.access(target.resolve().parent, os.W_OK):
        raise InputError("files.read-only", path=target)
    if target.exists() and any(_is_read(target, Path(source)) for source in inputs):
        raise InputError("files.is-input", path=target)
    _try_opening(target.resolve())


def _try_opening(target: Path) -> None:
    """Only opening a file shows that Windows forbids its name, or that Excel holds it open."""
    if target.exists():
        target.open("r+b").close()
    else:
        target.open("xb").close()
        target.unlink()


def _is_read(target: Path, source: Path) -> bool:
    if not source.is_dir():
        return source.exists() and source.samefile(target)
    folders = [*target.resolve().parents, *target.parent.resolve().joinpath(target.name).parents]
    is_readable = suffix_of(target.name) in {*TEXT_SUFFIXES, *TABLE_SUFFIXES, ".zip"}
    return is_readable and any(map(source.samefile, folders))
