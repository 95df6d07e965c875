"""The texts of a case, on three shelves: its folders known/, disputed/ and aside/.

As in any corpus, a file's path alone gives its author and its work.
"""

import filecmp
import hashlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path, PurePosixPath

from authorship.app.case import Case
from authorship.app.names import file_name, folder_name, numbered, told_apart
from authorship.errors import InputError
from authorship.reading.folders import work_folders
from authorship.reading.names import is_clutter, natural_order

KNOWN, DISPUTED, ASIDE = SHELVES = ("known", "disputed", "aside")


@dataclass(frozen=True)
class ShelvedText:
    path: str  # within the case: known/夏目漱石/『こころ』/上.txt
    author: str = ""
    work: str = ""  # empty where the text is a work by itself

    @property
    def name(self) -> str:
        return PurePosixPath(self.path).name


def list_texts(case: Case, shelf: str) -> list[ShelvedText]:
    """A shelf's files in natural order, with the authors and works that their folders give."""
    places = list(_places(case.folder / shelf))
    if shelf != KNOWN:
        return [ShelvedText("/".join([shelf, *place])) for place in places]
    return [
        ShelvedText(
            "/".join([shelf, *place]),
            author=place[0] if len(place) > 1 else "",
            work="" if work == place else work_title(work[-1]),
        )
        for place, work in zip(places, work_folders(places), strict=True)
    ]


def find_texts(
    case: Case, paths: Iterable[str], shelves: Iterable[str] = SHELVES
) -> list[ShelvedText]:
    """The texts at these paths. Only a path that the case itself lists is ever opened."""
    listed = {text.path: text for shelf in shelves for text in list_texts(case, shelf)}
    try:
        return [listed[path] for path in dict.fromkeys(paths)]
    except KeyError as error:
        raise InputError("app.error.text-gone", name=error.args[0]) from None


def shelf_folder(case: Case, shelf: str, author: str = "", work: str = "") -> Path:
    """Where such a text belongs. A known text that has no author yet waits aside."""
    if shelf != KNOWN or not author:
        return case.folder / (ASIDE if shelf == KNOWN else shelf)
    folder = _author_folder(case.folder / KNOWN, folder_name(author))
    return folder / f"『{folder_name(work)}』" if work else folder


def work_title(folder: str) -> str:
    """『こころ』 → こころ. The brackets tell reading that a folder is a work, and not a genre."""
    return folder.removeprefix("『").removesuffix("』")


def holds_copy(folder: Path, file: Path, name: str) -> bool:
    """Whether the folder already has these very bytes under this name."""
    target = folder / file_name(name)
    return target.is_file() and filecmp.cmp(file, target, shallow=False)


def shelve(file: Path, folder: Path, name: str) -> None:
    """Move a file into the folder, under another name if its own is taken."""
    wanted = Path(file_name(name))
    folder.mkdir(parents=True, exist_ok=True)
    choices = numbered(folder, wanted.stem, wanted.suffix)
    file.rename(next(path for path in choices if not path.exists()))


def move_text(case: Case, text: ShelvedText, folder: Path) -> None:
    file = case.folder / text.path
    if file.parent != folder:
        shelve(file, folder, text.name)
        _prune(case, text)


def delete_text(case: Case, text: ShelvedText) -> None:
    (case.folder / text.path).unlink()
    _prune(case, text)


def fingerprint(case: Case, inputs: Iterable[str]) -> str:
    """A digest of the names and bytes of the texts that these paths stand for."""
    wanted, digest = set(inputs), hashlib.sha256()
    for shelf in (KNOWN, DISPUTED):
        for text in sorted(list_texts(case, shelf), key=lambda text: text.path):
            if shelf in wanted or text.path in wanted:
                digest.update(text.path.encode(errors="replace"))
                digest.update(_digest(*version_of(case, text)))
    return digest.hexdigest()


def version_of(case: Case, text: ShelvedText) -> tuple[Path, int, int]:
    """A key for what is remembered of a file, which changes when the file does."""
    status = (file := case.folder / text.path).stat()
    return file, status.st_size, status.st_mtime_ns


@lru_cache(maxsize=50_000)
def _digest(file: Path, _size: int, _changed: int) -> bytes:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").digest()


def _places(folder: Path) -> Iterator[tuple[str, ...]]:
    found = (path.relative_to(folder).parts for path in folder.rglob("*") if path.is_file())
    for place in sorted(found, key=lambda parts: [natural_order(part) for part in parts]):
        if not any(part.startswith(".") or is_clutter(part) for part in place):
            yield place


def _author_folder(known: Path, name: str) -> Path:
    """Tom and tom stay two people, though Windows and macOS would give them one folder."""
    taken = {path.name.casefold(): path.name for path in known.iterdir()} if known.is_dir() else {}
    return known / (name if taken.get(name.casefold(), name) == name else told_apart(name, name))


def _prune(case: Case, text: ShelvedText) -> None:
    """Remove the folders of a work and an author that the text has left empty."""
    with suppress(OSError):  # raised by the first folder that is not empty
        for folder in PurePosixPath(text.path).parents[:-2]:
            (case.folder / folder).rmdir()
