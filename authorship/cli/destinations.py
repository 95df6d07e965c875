"""Refusing, before any work, a file that cannot or must not be written."""

import os
from collections.abc import Sequence
from pathlib import Path

from authorship.errors import InputError
from authorship.files import check_writable
from authorship.reading.names import TABLE_SUFFIXES, TEXT_SUFFIXES, suffix_of


def check_destinations(destinations: Sequence[str], inputs: Sequence[str]) -> None:
    """Each destination must be writable, and neither an input nor another destination."""
    for destination in destinations:
        try:
            _check(destination, inputs)
        except OSError as error:
            raise InputError(
                f"Cannot write {destination}: {error.strerror}. Choose another name."
            ) from error
    if len(set(map(os.path.realpath, destinations))) < len(destinations):
        raise InputError(f"{' and '.join(destinations)} are one file. Give each its own name.")


def _check(destination: str, inputs: Sequence[str]) -> None:
    check_writable(destination)
    target = Path(os.path.realpath(destination))
    if target.exists() and not target.is_file():
        raise InputError(f"{destination} is not a regular file. Give the name of a file to write.")
    if not os.access(target.parent, os.W_OK):
        raise InputError(f"Cannot write {destination}: its folder is read-only. Choose another.")
    if target.exists() and any(_is_read(Path(destination), Path(source)) for source in inputs):
        raise InputError(
            f"{destination} is among the files to be read, and would be lost. "
            "Write to another place."
        )


def _is_read(target: Path, source: Path) -> bool:
    if not source.is_dir():
        return source.exists() and source.samefile(target)
    folders = [*target.resolve().parents, *target.parent.resolve().joinpath(target.name).parents]
    is_readable = suffix_of(target.name) in {*TEXT_SUFFIXES, *TABLE_SUFFIXES, ".zip"}
    return is_readable and any(map(source.samefile, folders))
