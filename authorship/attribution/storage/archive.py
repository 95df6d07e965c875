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
from authorship.errors import ModelError, OptionError
from authorship.files import StrPath, atomic_write, expand_home
from authorship.messages import Message
from authorship.records import Record, field, require

T = TypeVar("T")

FORMAT_VERSION = 2
LARGEST_ARCHIVE = 2 << 30  # bytes, unpacked
LARGEST_MANIFEST = 64 << 20
MANIFEST = "authorship.json"
SEAL = "authorship.sha256"
_ARRAY = "$array"
# What zipfile, zlib, json and NumPy raise on bytes that are not what they claim to be.
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, RuntimeError, ValueError, OSError)


class Refusal(ModelError):
    """The file is whole, but not one that we can open."""


def write_archive(path: StrPath, kind: str, record: Record, *, compress: bool = False) -> None:
    """Save atomically. The same record always gives the same bytes."""
    members: dict[str, bytes] = {}

    def set_aside(array: np.ndarray) -> Record:
        name, buffer = f"{len(members)}.npy", io.BytesIO()
        npy.write_array(buffer, np.ascontiguousarray(array), version=(1, 0), allow_pickle=False)
        members[name] = buffer.getvalue()
        return {_ARRAY: name, "crc32": zlib.crc32(members[name])}

    header = {"kind": kind, "format": FORMAT_VERSION, "written_by": __version__}
    manifest = json.dumps(header | {kind: record}, default=set_aside, allow_nan=False).encode()
    members = {MANIFEST: manifest, SEAL: _digest(manifest), **members}
    if len(manifest) > LARGEST_MANIFEST or sum(map(len, members.values())) > LARGEST_ARCHIVE:
        raise ModelError("storage.too-large", path=str(path), limit=LARGEST_ARCHIVE >> 30)
    with atomic_write(path) as file, zipfile.ZipFile(file, "w") as archive:
        for name, data in members.items():
            archive.writestr(
                zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED if compress else None
            )


def read_archive(path: StrPath, kind: str, restore: Callable[[Record], T]) -> T:
    """What `restore` makes of the record in the file, or a `ModelError` that names the file."""
    names = {"path": str(path), "kind": Message(f"storage.kind.{kind}")}
    if not Path(expand_home(path)).is_file():
        raise ModelError("storage.missing", **names)
    try:
        with zipfile.ZipFile(expand_home(path)) as archive:
            return restore(_record(archive, kind))
    except (Refusal, OptionError, PermissionError) as error:
        raise ModelError("storage.refused", path=str(path), reason=error) from error
    except (ModelError, *_DAMAGE) as error:
        raise ModelError("storage.damaged", **names, detail=error) from error


def is_archive(path: StrPath) -> bool:
    """Whether the file starts as ours do, even if the rest is lost."""
    try:
        with Path(expand_home(path)).open("rb") as file:
            return MANIFEST.encode() in file.read(64)
    except OSError:
        return False


def _record(archive: zipfile.ZipFile, kind: str) -> Record:
    members = {member.filename: member for member in archive.infolist()}
    if sum(member.file_size for member in members.values()) > LARGEST_ARCHIVE:
        raise Refusal("storage.unpacks-large", limit=LARGEST_ARCHIVE >> 30)
    require(MANIFEST in members, MANIFEST)
    require(members[MANIFEST].file_size <= LARGEST_MANIFEST, MANIFEST)
    methods = {member.compress_type for member in members.values()}
    require(methods <= {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}, "compression")

    def take(name: str) -> bytes:  # each member once, and no more than it declares
        with archive.open(member := members.pop(name)) as file:
            return file.read(member.file_size + 1)

    def fill_in(value: Record) -> Any:
        if _ARRAY not in value:
            return value
        name = field(value, _ARRAY, str)
        require(field(value, "crc32", int) == members[name].CRC, name)
        return _array(take(name))

    manifest = take(MANIFEST)
    version = _format_of(json.loads(manifest), kind)
    require(take(SEAL) == _digest(manifest), SEAL)
    record = field(json.loads(manifest, object_hook=fill_in), kind, dict)
    if version == FORMAT_VERSION:
        return record
    from authorship.attribution.storage.migrations import migrate

    return migrate(kind, version, record)


def _format_of(header: Record, kind: str) -> int:
    if (version := field(header, "format", int)) > FORMAT_VERSION:
        raise Refusal("storage.newer", version=version, supported=FORMAT_VERSION)
    if (found := field(header, "kind", str)) != kind:
        raise Refusal("storage.other-kind", found=found[:20], wanted=kind)
    require(version >= 1, "format")
    return version


def _array(data: bytes) -> np.ndarray:
    """The array in these bytes, uncopied. A header cannot make it allocate, nor unpickle."""
    header = io.BytesIO(data[:1024])
    require(npy.read_magic(header) == (1, 0), "npy")
    try:
        shape, fortran_order, dtype = npy.read_array_header_1_0(header)
    except Exception as error:  # NumPy lets the errors of Python's own parser through
        raise ModelError("storage.bad-part", part="npy") from error
    require(dtype.kind in "biuf" and not fortran_order, "dtype")
    values = np.frombuffer(data, dtype, offset=header.tell())
    require(len(values) == math.prod(shape), "shape")
    return values.reshape(shape)


def _digest(data: bytes) -> bytes:
    return hashlib.sha256(data).hexdigest().encode()
