"""The container of models and backgrounds: a zip of a JSON manifest and numeric `.npy` members.

Nothing in it is ever run. docs/model-format.md describes it.
"""

import hashlib
import io
import json
import math
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from numpy.lib import format as npy

from authorship import __version__
from authorship.errors import ModelError
from authorship.files import StrPath, atomic_write
from authorship.records import Record, field, require

T = TypeVar("T")

FORMAT_VERSION = 1
LARGEST_ARCHIVE = 2 << 30  # bytes, unpacked
LARGEST_MANIFEST = 64 << 20
MANIFEST = "authorship.json"
_SEAL = "authorship.sha256"
_ARRAY = "$array"
# What zipfile, zlib, json and NumPy raise on bytes that are not what they claim to be.
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, RuntimeError, ValueError, OSError)


class Refusal(Exception):
    """The file is whole, but not one that we can open."""


def write_archive(path: StrPath, kind: str, record: Record) -> None:
    """Save atomically. The same record always gives the same bytes."""
    members: dict[str, bytes] = {}

    def set_aside(array: np.ndarray) -> Record:
        name, buffer = f"{len(members)}.npy", io.BytesIO()
        npy.write_array(buffer, np.ascontiguousarray(array), version=(1, 0), allow_pickle=False)
        members[name] = buffer.getvalue()
        return {_ARRAY: name, "crc32": zlib.crc32(members[name])}

    header = {"kind": kind, "format": FORMAT_VERSION, "written_by": __version__}
    manifest = json.dumps(header | {kind: record}, default=set_aside, allow_nan=False).encode()
    members = {MANIFEST: manifest, _SEAL: _digest(manifest), **members}
    if len(manifest) > LARGEST_MANIFEST or sum(map(len, members.values())) > LARGEST_ARCHIVE:
        raise ModelError(
            f"Cannot save {path}: the {kind} is larger than {LARGEST_ARCHIVE >> 30} GiB. "
            "Use fewer authors, columns or trees."
        )
    with atomic_write(path) as file, zipfile.ZipFile(file, "w") as archive:
        for name, data in members.items():
            archive.writestr(zipfile.ZipInfo(name), data)


def read_archive(path: StrPath, kind: str, restore: Callable[[Record], T]) -> T:
    """What `restore` makes of the record in the file, or a `ModelError` that names the file."""
    if not Path(path).is_file():
        raise ModelError(f"There is no {kind} file {path}. Check the path.")
    try:
        with zipfile.ZipFile(path) as archive:
            return restore(_record(archive, kind))
    except (Refusal, PermissionError) as error:
        raise ModelError(f"Cannot open {path}: {error}.") from error
    except (ModelError, *_DAMAGE) as error:
        raise ModelError(
            f"{path} is damaged, or is not a {kind} file: {error}. Copy or make it again."
        ) from error


def is_archive(path: StrPath) -> bool:
    """Whether the file starts as ours do, even if the rest is lost."""
    try:
        with Path(path).open("rb") as file:
            return MANIFEST.encode() in file.read(64)
    except OSError:
        return False


def _record(archive: zipfile.ZipFile, kind: str) -> Record:
    members = {member.filename: member for member in archive.infolist()}
    if sum(member.file_size for member in members.values()) > LARGEST_ARCHIVE:
        raise Refusal(f"it unpacks to more than the limit of {LARGEST_ARCHIVE >> 30} GiB")
    require(MANIFEST in members, "it has no manifest")
    require(members[MANIFEST].file_size <= LARGEST_MANIFEST, "its manifest is too large")
    methods = {member.compress_type for member in members.values()}
    require(methods <= {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}, "it is packed in another way")

    def take(name: str) -> bytes:  # each member once, and no more than it declares
        with archive.open(member := members.pop(name)) as file:
            return file.read(member.file_size + 1)

    def fill_in(value: Record) -> Any:
        if _ARRAY not in value:
            return value
        name = field(value, _ARRAY, str)
        require(field(value, "crc32", int) == members[name].CRC, f"{name} has been altered")
        return _array(take(name))

    manifest = take(MANIFEST)
    _check_header(json.loads(manifest), kind)
    require(take(_SEAL) == _digest(manifest), "its manifest has been altered")
    return field(json.loads(manifest, object_hook=fill_in), kind, dict)


def _check_header(header: Record, kind: str) -> None:
    if (version := field(header, "format", int)) > FORMAT_VERSION:
        raise Refusal(
            f"it has format {version}, newer than this release's {FORMAT_VERSION}. "
            "Upgrade authorship"
        )
    if (found := field(header, "kind", str)) != kind:
        raise Refusal(f"it holds a {found[:20]}, not a {kind}. Give a {kind} file")


def _array(data: bytes) -> np.ndarray:
    """The array in these bytes, uncopied. A header cannot make it allocate, nor unpickle."""
    header = io.BytesIO(data[:1024])
    require(npy.read_magic(header) == (1, 0), "an array has an unknown layout")
    try:
        shape, fortran_order, dtype = npy.read_array_header_1_0(header)
    except Exception as error:  # NumPy lets the errors of Python's own parser through
        raise ModelError("an array has no valid header") from error
    require(dtype.kind in "biuf" and not fortran_order, "an array does not hold plain numbers")
    values = np.frombuffer(data, dtype, offset=header.tell())
    require(len(values) == math.prod(shape), "an array is not the size that it declares")
    return values.reshape(shape)


def _digest(data: bytes) -> bytes:
    return hashlib.sha256(data).hexdigest().encode()
