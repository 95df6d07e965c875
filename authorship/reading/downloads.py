"""Downloading files whose checksums are known."""

import math
import warnings
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from urllib.parse import quote

import requests
from requests.adapters import HTTPAdapter
from urllib3 import BaseHTTPResponse, Retry

from authorship.errors import InputError, OptionError
from authorship.files import StrPath, atomic_write, expand_home, writing
from authorship.messages import say
from authorship.progress import notify, track
from authorship.reading.manifests import Entry, read_manifest

_TIMEOUT = 30  # seconds of silence from the server
_LONGEST_WAIT = 600  # seconds; if the server asks for more, the user is told when to come back
_BACKOFF = 0.5  # without Retry-After, the waits are 0, 1, 2, 4 and 8 seconds


def fetch(manifest: StrPath, folder: StrPath, *, mirror: str | None = None) -> list[Path]:
    """Download what a manifest lists, and return the files. `mirror` replaces its source."""
    source, entries = read_manifest(manifest)
    return download(entries, mirror or source or "", folder, overwrite=True)


def download(
    entries: Sequence[Entry], source: str, folder: StrPath, *, overwrite: bool
) -> list[Path]:
    """Download from below the URL `source` into `folder`, over one connection.

    A file that is there with the right checksum is kept, so a broken run resumes. One that differs
    is replaced only with `overwrite`.
    """
    if not source.startswith(("http://", "https://")):
        raise OptionError("downloads.not-http", source=source)
    root = Path(expand_home(folder))
    with _retrying_session() as session:
        for entry in track(entries, say("downloads.downloading"), len(entries)):
            if _is_wanted(root / entry.file, entry, overwrite):
                url = f"{source.rstrip('/')}/{quote(entry.path)}"
                _save(_verified(_get(session, url), entry, url), root / entry.file)
    return [root / entry.file for entry in entries]


class _ToldRetry(Retry):
    """Says why nothing is happening while it waits as the server asked."""

    def get_retry_after(self, response: BaseHTTPResponse) -> float | None:
        seconds = super().get_retry_after(response)
        if seconds and seconds > _LONGEST_WAIT:
            raise InputError("downloads.come-back", minutes=math.ceil(seconds / 60))
        if seconds:
            notify(say("downloads.waiting", seconds=math.ceil(seconds)))
        return seconds


def _retrying_session() -> requests.Session:
    busy = (429, 500, 502, 503, 504)
    retry = _ToldRetry(5, backoff_factor=_BACKOFF, status_forcelist=busy, raise_on_status=False)
    session = requests.Session()
    for scheme in ("http://", "https://"):
        session.mount(scheme, HTTPAdapter(max_retries=retry))
    return session


def _is_wanted(target: Path, entry: Entry, overwrite: bool) -> bool:
    with writing(target):
        if not target.is_file():
            return True
        differs = sha256(target.read_bytes()).hexdigest() != entry.sha256
    if differs and not overwrite:
        warnings.warn(say("downloads.kept", path=target), stacklevel=2)
    return differs and overwrite


def _get(session: requests.Session, url: str) -> bytes:
    try:
        response = session.get(url, timeout=_TIMEOUT)
    except requests.RequestException as error:
        raise InputError("downloads.no-answer", url=url) from error
    if not response.ok:
        raise InputError("downloads.refused", url=url, status=response.status_code)
    return response.content


def _verified(data: bytes, entry: Entry, url: str) -> bytes:
    if sha256(data).hexdigest() != entry.sha256:
        raise InputError("downloads.wrong-checksum", url=url, file=entry.file)
    return data


def _save(data: bytes, target: Path) -> None:
    with writing(target):
        target.parent.mkdir(parents=True, exist_ok=True)
    with atomic_write(target) as file:
        file.write(data)
